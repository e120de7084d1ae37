// Makes part of the page match a fresh drawing of it. The engine answers while a player types or taps,
// so whatever is under their thumb has to stay the same element.
import { element, part } from "./elements.js";

const HANDLERS = /** @type {const} */ (["onclick", "oninput", "onchange", "onsubmit"]);

/** @type {(node: Node) => string} */
const identity = (node) =>
  node instanceof HTMLElement ? `${node.nodeName} ${node.dataset.key ?? node.classList[0]}` : node.nodeName;

/**
 * Whether a box says this already, perhaps with a space or a zero that its player is still to follow up.
 * @type {(box: HTMLInputElement, value: string) => boolean}
 */
const says = (box, value) =>
  box.type === "number" && box.value && value ? Number(box.value) === Number(value) : box.value.trim() === value.trim();

/** @type {(old: HTMLElement, fresh: HTMLElement) => void} */
function update(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) Object.assign(old, { [name]: fresh[name] });
  if (!(fresh instanceof HTMLInputElement || fresh instanceof HTMLTextAreaElement)) return redraw(old, fresh);
  if (fresh.type === "checkbox") Object.assign(old, { checked: fresh.hasAttribute("checked") });
  else if (old !== document.activeElement || !says(/** @type {HTMLInputElement} */ (old), fresh.value)) {
    Object.assign(old, { value: fresh.value });
  }
}

/**
 * Gives `holder` the children of `drawing`.
 * @type {(holder: Element, drawing: Element) => void}
 */
export function redraw(holder, drawing) {
  const left = [...holder.childNodes];
  for (const fresh of [...drawing.childNodes]) {
    const wanted = identity(fresh);
    const at = left.findIndex((node) => identity(node) === wanted);
    if (at < 0) {
      holder.insertBefore(fresh, left[0] ?? null);
      continue;
    }
    for (const gone of left.splice(0, at)) gone.remove();
    const old = left.shift();
    if (old instanceof HTMLElement && fresh instanceof HTMLElement) update(old, fresh);
    else if (old && old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  }
  for (const gone of left) gone.remove();
}

/**
 * Redraws one of the page's parts, if it has that one.
 * @type {(name: string, ...children: Child[]) => void}
 */
export const fill = (name, ...children) => part(name) && redraw(part(name), element("div", {}, children));
