// The sheet that offers choices, as a list and, where they are places, on the map.
(tw => {
  const { button, caption, element } = tw;
  const LONG_LIST = 16;
  const holder = document.getElementById("tw-picker-map");
  const map = holder.querySelector(".tw-map");
  const title = element("h2", { id: "tw-picker-title" });
  const list = element("div.tw-picker-list", {});
  const body = element("div.tw-picker-body", {}, holder, list);
  const close = button(".tw-icon", undefined, () => dialog.close(), { "aria-label": "Close" }, "×");
  const header = element("header", {}, title, close);
  const dialog = element("dialog.tw-picker", { "aria-labelledby": title.id }, header, body);
  document.getElementById("tw-builder").append(dialog);

  let onMap = [];
  let choose;
  dialog.addEventListener("click", event => event.target === dialog && dialog.close());
  dialog.addEventListener("tw-place", event => {
    const choice = onMap.find(each => each.place === event.detail.id);
    if (!choice) return;
    event.preventDefault();
    choose(choice);
  });

  function sift({ target }) {
    const words = target.value.toLowerCase().split(/\s+/);
    for (const option of list.querySelectorAll(".tw-option")) {
      option.hidden = !words.every(word => option.textContent.toLowerCase().includes(word));
    }
    for (const group of list.querySelectorAll("section")) group.hidden = !group.querySelector("button:not([hidden])");
  }

  /** `groups` are headings with their choices. `then` hears of the one that is picked, if any is. */
  tw.pick = (heading, groups, then, unit = "") => {
    const filled = groups.filter(group => group[1].length);
    const row = choice => {
      const price = choice.cost !== undefined && `${choice.cost - (choice.paid ?? 0)} ${unit}`;
      const tag = price && element("span.tw-price", {}, price);
      return button(".tw-option", undefined, () => choose(choice), {}, caption(choice), tag);
    };
    choose = choice => {
      dialog.close();
      then(choice);
    };
    title.textContent = heading;
    list.replaceChildren(
      ...filled.map(([name, choices]) =>
        element("section", {}, name && filled.length > 1 && element("h3", {}, name), choices.map(row)),
      ),
    );
    if (filled.flatMap(group => group[1]).length > LONG_LIST) {
      list.prepend(element("input", { type: "search", placeholder: "Find", "aria-label": "Find", input: sift }));
    }
    if (!filled.length) list.append(tw.note("There is nothing to choose from."));
    onMap = map ? filled.flatMap(group => group[1]).filter(choice => choice.place) : [];
    holder.hidden = !onMap.length;
    dialog.classList.toggle("tw-with-map", onMap.length > 0);
    dialog.showModal();
    body.scrollTop = list.scrollTop = 0;
    const places = onMap.length ? onMap.map(choice => choice.place) : null;
    map?.dispatchEvent(new CustomEvent("tw-offer", { detail: { places } }));
  };
})((window.twBuilder ??= {}));
