// Taps at random through the open order form, and gives what the page said of each file that came of it.
async ({ seed, wanted, known, botOrders }) => {
  const MOST_TAPS = 40 * wanted;
  const MOST_REFUSALS = 3;
  const NUMBERS = ["", 0, 1, 1, 2, 3, 5, 12, 100, 1000, -1, 1.5];
  const WORDS = ["", "Hope", "Second Fleet", "no", "12", "a: b # c", 'The "Bold"', "Ærø 🚀"];
  const [form, verdict, file] = ["form", "verdict", "file"].map((name) => document.getElementById(`tw-${name}`));
  const picker = document.querySelector("dialog.tw-picker");

  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const any = (items) => items[Math.floor(random() * items.length)];
  // The dice that a form rolls are seeded from here.
  const unseeded = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint32Array ? array.fill(seed) : unseeded(array));

  const usable = (holder, kinds) =>
    [...holder.querySelectorAll(kinds)].filter((each) => !each.matches(":disabled") && each.checkVisibility());
  const controls = (holder) => usable(holder, "button, input:not([type=file]), textarea, summary");
  const texts = (kind) => [...verdict.querySelectorAll(kind)].map((each) => each.textContent);

  const settled = () =>
    new Promise((resolve) => {
      const look = () => form.ariaBusy === "false" && (watcher.disconnect(), resolve());
      const watcher = new MutationObserver(look);
      watcher.observe(form, { attributeFilter: ["aria-busy"] });
      look();
    });

  const backticks = new Set();
  function noteBackticks(holder) {
    for (const [words] of holder.outerHTML.matchAll(/[^<>]*`[^<>]*/g)) backticks.add(words);
  }

  function type(box, text) {
    box.value = text;
    for (const kind of ["input", "focusout"]) box.dispatchEvent(new Event(kind, { bubbles: true }));
  }

  function tap(control) {
    if (control.matches("button, summary, [type=checkbox]")) control.click();
    else type(control, any(control.type === "number" ? NUMBERS : WORDS));
    if (control.matches("input")) control.form?.requestSubmit();
    while (picker.open) {
      noteBackticks(picker);
      (any(usable(picker, ".tw-option")) ?? picker.querySelector("header button")).click();
    }
  }

  let section;
  /** Staying a while in one section leads deep into it, and a long section gets no more than its share. */
  function nextControl() {
    const sections = [...form.children].filter((each) => controls(each).length);
    if (!sections.includes(section) || random() < 0.25) {
      const open = sections.filter((each) => !each.matches("details:not([open])"));
      section = any(open.length && random() < 0.6 ? open : sections);
    }
    return section && any(controls(section));
  }

  await settled();
  const [seen, files] = [new Set(known), []];
  let [retreat, refusals] = [file.value, 0];
  for (let taps = 0; files.length < wanted && taps < MOST_TAPS; taps++) {
    // The second half starts from a bot's orders, whose forecast is fuller than taps alone would make it.
    if (botOrders && files.length >= wanted / 2) [retreat, botOrders, refusals] = [botOrders, null, MOST_REFUSALS];
    // Or else one early mistake would spoil every file after it.
    if (refusals >= MOST_REFUSALS || !controls(form).length) {
      type(file, retreat);
      refusals = 0;
      await settled();
    }
    const [before, control] = [file.value, nextControl()];
    if (control) tap(control);
    if (control?.matches(".tw-throw")) {
      for (let waits = 0; file.value === before && waits < 250; waits++) await new Promise((go) => setTimeout(go, 20));
    }
    await settled();
    if (file.value === before) continue;
    [form, verdict].forEach(noteBackticks);
    const messages = [...verdict.querySelectorAll(".tw-message")].map(({ childNodes }) =>
      [...childNodes].map((part) => part.title || part.textContent).join(""),
    );
    const said = { verdict: verdict.dataset.verdict, messages, forecast: texts(".tw-foreseen") };
    if (said.verdict === "pass") [retreat, refusals] = [file.value, 0];
    else refusals++;
    if (!seen.has(file.value) || said.verdict === "unchecked") files.push([file.value, said]);
    seen.add(file.value);
  }
  return { files, backticks: [...backticks] };
}
