// The small pieces that the form is made of. Text only ever enters the page as text nodes.
(tw => {
  const { players } = window.twForm;

  /** `name` is a tag and its classes, as in `p.tw-note`. Children that are false or empty are left out. */
  function element(name, attributes, ...children) {
    const [tag, ...classes] = name.split(".");
    const made = document.createElement(tag);
    made.classList.add(...classes);
    for (const [key, value] of Object.entries(attributes)) {
      if (typeof value === "function") made.addEventListener(key, value);
      else if (value !== undefined && value !== false) made.setAttribute(key, value === true ? "" : value);
    }
    made.append(...children.flat(Infinity).filter(Boolean));
    return made;
  }

  /** `key` lets the focus find the same button again once the form is redrawn. */
  const button = (style, key, click, attributes, ...children) =>
    element(`button${style}`, { type: "button", "data-key": key, click, ...attributes }, children);

  const note = text => text && element("p.tw-note", {}, text);

  function badge(id) {
    if (!Object.hasOwn(players, id ?? "")) return null;
    const made = element("span.tw-badge", { "aria-hidden": "true" }, players[id].initials);
    made.style.background = players[id].colour;
    return made;
  }

  function nameOf({ label, player, value }) {
    if (label) return label;
    if (player === value && Object.hasOwn(players, player)) return players[player].name;
    return typeof value === "string" ? value : tw.inline(value);
  }

  /** A name in one line, and any notes in a smaller one below. */
  function caption(choice, ...more) {
    const notes = [choice.note, choice.detail, ...more].filter(Boolean).join(" · ");
    const words = [element("bdi", {}, nameOf(choice)), notes && element("small", {}, notes)];
    return element("span.tw-caption", {}, badge(choice.player), element("span", {}, words));
  }

  function meter({ unit, spent, limit, over }) {
    const bar = Number.isFinite(limit) && element("span.tw-meter-bar", {});
    if (bar) bar.style.setProperty("--filled", `${spent && Math.min(100, (100 * spent) / limit)}%`);
    const words = element("span", {}, element("b", {}, String(spent)), bar ? ` of ${limit} ${unit}` : ` ${unit}`);
    return element(over ? "span.tw-meter.tw-over" : "span.tw-meter", {}, words, bar);
  }

  const warnings = slot => slot.meters.map(each => each.over && element("p.tw-warning", {}, each.over));

  Object.assign(tw, { badge, button, caption, element, meter, nameOf, note, warnings });
})((window.twBuilder ??= {}));
