// Runs the order form: holds the answer, keeps a draft of it, and redraws when it changes.
(tw => {
  const form = window.twForm;
  const part = name => document.getElementById(`tw-${name}`);
  const draftKey = `turnwright:${new URL("..", location.href).pathname}:${form.campaign}:${form.request}`;
  const isOrder = ([key]) => !Object.hasOwn(form.head, key);
  const sent = form.sent && Object.fromEntries(Object.entries(form.sent).filter(isOrder));
  // A battle report starts from the other side's, so that agreeing takes no typing.
  const begun = sent ?? form.theirs;
  const forget = () => ({ open: new Map(), added: new Map(), types: new Map() });

  function readDraft() {
    try {
      const draft = JSON.parse(localStorage.getItem(draftKey));
      return typeof draft.answer === "object" && draft.answer ? draft : null;
    } catch {
      return null;
    }
  }

  function keepDraft() {
    try {
      localStorage.setItem(draftKey, JSON.stringify({ answer, begun }));
      part("kept").textContent = "Your draft is kept on this device. It counts only once you send it.";
    } catch {
      part("kept").textContent = "This browser cannot keep a draft, so send your orders before you leave.";
    }
  }

  // A draft that is older than the file now in is set aside, since the file is what counts.
  const draft = readDraft();
  const current = draft && tw.same(draft.begun, begun);
  let answer = current ? draft.answer : (begun ?? {});
  let setAside = current ? null : draft?.answer;
  let root;

  function restart(from) {
    [setAside, answer] = [from === setAside ? null : answer, from];
    desk.memory = forget();
    keepDraft();
    desk.draw();
    part("restarts").querySelector("button")?.focus();
  }

  function review() {
    root = tw.addUp(tw.slots(form, answer, desk.memory));
    tw.offer(root);
    part("totals").replaceChildren(...root.meters.map(tw.meter));
    const offered = [
      ["Start again", {}],
      ["Go back to the orders I sent", sent],
      ["Bring back my draft", setAside],
    ];
    part("restarts").replaceChildren(
      ...offered
        .filter(([, from]) => from && !tw.same(from, answer))
        .map(([label, from]) => tw.button(".tw-quiet", label, () => restart(from), {}, label)),
    );
  }

  const desk = {
    memory: forget(),
    /** The places that are chosen anywhere in the answer. */
    places: new Set(),

    slots: () => tw.everySlot(root),

    /** Changes the answer but leaves the controls alone, so that typing is not disturbed. */
    put(path, value) {
      answer = tw.changed(answer, path, value) ?? {};
      keepDraft();
      review();
    },

    set(path, value, focus) {
      desk.put(path, value);
      desk.draw(focus);
    },

    draw(focus = document.activeElement?.dataset?.key) {
      const keyed = () => [...part("form").querySelectorAll("[data-key]:enabled, summary[data-key]")];
      const find = () => keyed().find(each => each.dataset.key === focus);
      const position = keyed().indexOf(document.activeElement);
      const top = find()?.getBoundingClientRect().top;
      review();
      desk.places = new Set(desk.slots().map(slot => slot.chosen?.place).filter(Boolean));
      part("form").replaceChildren(tw.controls(root, desk));
      // Keeps a stepper under the thumb when something above it grows.
      if (top !== undefined && find()?.closest(".tw-stepper")) scrollBy(0, find().getBoundingClientRect().top - top);
      (find() ?? keyed()[position] ?? (position < 0 ? null : keyed().at(-1)))?.focus({ preventScroll: true });
    },
  };

  const agree = part("agree");
  if (agree) agree.hidden = false;
  agree?.addEventListener("click", () => {
    restart({ ...form.theirs, ...(answer.story && { story: answer.story }) });
    part("review").click();
  });

  desk.draw();
  part("by-hand").remove();
  part("builder").hidden = false;
})((window.twBuilder ??= {}));
