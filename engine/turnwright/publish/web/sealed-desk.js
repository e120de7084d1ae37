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
    if (envelope.merged === null) return [];
    const text = await opened(envelope.merged);
    if (text !== null && !/^rulings/im.test(text)) return [];
    const rulings = text?.match(/^rulings:\n( {2}- .*\n(?: .*\n|\n)*)/m)?.[1];
    reveal(rulings ? "earlier" : "unopened");
    return rulings?.split(/^(?= {2}- )/m).map(offered) ?? [];
  }

  /**
   * A box that keeps a ruling in the file for as long as it is ticked.
   * @param {string} ruling
   */
  function offered(ruling) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox", checked: true });
    const words = Object.assign(document.createElement("code"), { className: "tw-orders", textContent: ruling });
    const label = Object.assign(document.createElement("label"), { className: "tw-kept" });
    label.append(box, words);
    document.getElementById("tw-earlier")?.append(label);
    box.addEventListener("change", () => {
      for (const deed of document.querySelectorAll(".tw-desk > *")) deed.dispatchEvent(new Event("input"));
    });
    return { box, ruling };
  }

  const earlier = earlierRulings();

  window.twBuilder.sealDeed = async (text) => {
    const [top, own = ""] = text.split(new RegExp(`^${HEADING}`, "m"));
    const rulings = (await earlier).map(({ box, ruling }) => (box.checked ? ruling : "")).join("") + own;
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
