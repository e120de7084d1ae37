// The GM's desk under fog: seals each deed, and opens the battle reports that the GM may read.
(() => {
  const sealing = window.twSealing;
  /** @type {Envelope} */
  const envelope = JSON.parse(document.querySelector(".tw-desk")?.getAttribute("data-envelope") ?? "");
  const HEADING = "rulings:\n";

  /** @param {string} name */
  const reveal = (name) => document.getElementById(`tw-${name}`)?.removeAttribute("hidden");

  /**
   * Without the lines that bind and pad it. Null if no key in this browser opens it.
   * @param {string} ciphertext
   */
  async function opened(ciphertext) {
    const bytes = await sealing.unlock(sealing.fromBase64(ciphertext)).catch(() => null);
    return bytes && new TextDecoder().decode(bytes).replace(/^#.*\n?/gm, "");
  }

  /** The rulings in the file that is there already, which a new file must carry on so that none is lost. */
  async function earlierRulings() {
    if (envelope.merged === null) return "";
    const text = await opened(envelope.merged);
    if (text !== null && !/^rulings/im.test(text)) return "";
    const rulings = text?.match(/^rulings:\n( {2}- .*\n(?: .*\n|\n)*)/m)?.[1];
    if (!rulings) reveal("unopened");
    return rulings ?? "";
  }

  const earlier = earlierRulings();

  window.twBuilder.sealDeed = async (text) => {
    const [top, own = ""] = text.split(new RegExp(`^${HEADING}`, "m"));
    const rulings = (await earlier) + own;
    try {
      const bytes = await sealing.sealed(rulings ? top + HEADING + rulings : text, envelope, "gm");
      return (await sealing.age()).armor.encode(bytes);
    } catch {
      reveal("no-sealing");
      return null;
    }
  };

  for (const report of document.querySelectorAll("[data-report]")) {
    opened(report.getAttribute("data-report") ?? "").then((text) => {
      if (text) report.querySelector("code")?.replaceChildren(text.trim());
    });
  }
})();
