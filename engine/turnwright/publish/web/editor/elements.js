// The small pieces that the form is made of. Text only ever enters the page as text nodes.

/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @type {(name: string) => HTMLElement} */
export const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`tw-${name}`));

/** @type {(children: Child[]) => (Node | string)[]} */
const nodes = (children) => children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child || []));

/**
 * `name` is a tag and its classes, as in `p.tw-note`. Children that are false or empty are left out.
 * @type {(name: string, attributes: Attributes, ...children: Child[]) => HTMLElement}
 */
export function element(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(made, { [`on${key}`]: value });
    else if (value !== undefined && value !== false) made.setAttribute(key, value === true ? "" : String(value));
  }
  made.append(...nodes(children));
  return made;
}

/**
 * `key` lets it stay the same button when the form is redrawn.
 * @type {(style: string, key: string | undefined, click: () => unknown, attributes: Attributes, ...children: Child[]) => HTMLElement}
 */
export const button = (style, key, click, attributes, ...children) =>
  element(`button${style}`, { type: "button", "data-key": key, click, ...attributes }, children);

/**
 * The engine puts the words of a file in backticks. `rename` may have the form's own word for one,
 * and the file's is then its tooltip.
 * @type {(text: string, rename?: (word: string) => string | undefined) => Child[]}
 */
export const worded = (text, rename) =>
  text.split(/`([^`\n]+)`/).map((words, at) => {
    if (at % 2 === 0) return words;
    const own = rename?.(words) ?? words;
    return element("em", own === words ? {} : { title: words }, own);
  });

/** @type {(text: string | false | undefined) => Child} */
export const note = (text) => text && element("p.tw-note", {}, worded(text));

/** @type {Editable["players"]} */
let players = {};

/**
 * Whose names and badges are drawn.
 * @type {(known: Editable["players"]) => void}
 */
export const knowPlayers = (known) => void (players = known);

/** @type {(id: string | null | undefined) => Editable["players"][string] | undefined} */
export const playerOf = (id) => (id && Object.hasOwn(players, id) ? players[id] : undefined);

/** @type {(id: string | null | undefined) => Child} */
export function badge(id) {
  const player = playerOf(id);
  const look = { "aria-hidden": "true", style: `background: ${player?.colour}; color: ${player?.ink}` };
  return player && element("span.tw-badge", look, player.initials);
}

/** @type {(choice: Choice) => string} */
export function nameOf({ label, player, value }) {
  const name = label || (player === value && playerOf(player)?.name);
  return name || (typeof value === "string" ? value : window.twBuilder.inline(value));
}

/**
 * A name in one line, and any notes in a smaller one below.
 * @type {(choice: Choice, ...more: (string | false | undefined)[]) => HTMLElement}
 */
export function caption(choice, ...more) {
  const notes = [choice.note, choice.detail, ...more].filter(Boolean).join(" · ");
  const words = [element("bdi", {}, nameOf(choice)), notes && element("small", {}, worded(notes))];
  return element("span.tw-caption", {}, badge(choice.player), element("span", {}, words));
}

/** @type {(budget: Budget) => boolean} */
export const isOver = ({ spent = 0, amount = Infinity }) => spent > amount;

/**
 * Without the engine, nothing knows how much is spent.
 * @type {(budget: Budget, live: boolean) => Child}
 */
export function meter(budget, live) {
  const { unit, amount, spent } = budget;
  if (!live || spent === undefined) return amount && element("span.tw-meter", {}, `${amount} ${unit} to use`);
  const filled = `--filled: ${spent && Math.min(100, (100 * spent) / (amount ?? 1))}%`;
  const bar = amount !== undefined && element("span.tw-meter-bar", { style: filled });
  const words = element("span", {}, element("b", {}, String(spent)), bar ? ` of ${amount} ${unit}` : ` ${unit}`);
  return element(isOver(budget) ? "span.tw-meter.tw-over" : "span.tw-meter", {}, words, bar);
}
