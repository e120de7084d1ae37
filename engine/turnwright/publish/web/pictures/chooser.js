// The control for choosing a picture, and the list of those that must go with a file when it is sent.
import { element } from "../editor/elements.js";
import { shrink } from "./shrink.js";

/** @typedef {import("./shrink.js").Picture} Picture */

/**
 * All that have been chosen since the page was opened, by name.
 * @type {Map<string, Picture>}
 */
export const chosen = new Map();

/**
 * `name` is the picture that the file names now. `published` is its address, if the site has it already.
 * It keeps no state of its own: draw it again when `choose` is called.
 * @param {{label: string, name?: string, published?: string, longest?: number, choose: (picture: Picture) => void}} about
 */
export function pictureChooser({ label, name, published, longest, choose }) {
  /**
   * A form may hand this listener on to an older control that is still in the page.
   * @type {(event: {target: HTMLInputElement}) => Promise<void>}
   */
  const change = async ({ target: box }) => {
    const [file, said] = [box.files?.[0], box.parentElement?.nextElementSibling];
    if (!file || !said) return;
    said.textContent = "Making a small copy…";
    try {
      const picture = await shrink(file, longest);
      chosen.set(picture.name, picture);
      said.textContent = "";
      choose(picture);
    } catch (error) {
      said.textContent = /** @type {Error} */ (error).message;
    }
    box.value = "";
  };
  const src = chosen.get(name ?? "")?.address ?? published;
  const input = element("input", { type: "file", accept: "image/*", "aria-label": `${label}: choose a picture`, change });
  const button = element("label.tw-choose", {}, name ? "Choose another…" : "Choose a picture…", input);
  const status = element("span.tw-note", { role: "status" });
  return element("div.tw-picture", {}, src && element("img", { src, alt: "" }), button, status);
}

/**
 * A link can carry a file's text but not its pictures, so this has the sender save each and attach it.
 * @type {(text: string) => HTMLElement | undefined}
 */
export function picturesToSend(text) {
  const named = [...chosen.values()].filter(({ name }) => text.includes(name));
  if (!named.length) return undefined;
  const [it, copy] = named.length > 1 ? ["them", "copies hold"] : ["it", "copy holds"];
  const advice =
    `A link cannot carry a picture. Save ${it} here, then attach ${it} to the issue before you press ` +
    `Create, or add ${it} to the pull request. The saved ${copy} no location.`;
  const links = named.map(({ name, address }) =>
    element("a", { href: address, download: name }, element("img", { src: address, alt: "" }), `Save ${name}`),
  );
  return element("div.tw-to-attach", {}, element("p", {}, advice), links);
}
