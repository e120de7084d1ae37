// The GM's desk: writes what is typed into each deed's file, and into its link.
(tw => {
  const desk = document.querySelector(".tw-desk");

  function lineOf({ value, dataset }) {
    const before = JSON.parse(dataset.before);
    const typed = "asTyped" in dataset ? value.trim().replaceAll("\n", "\n    ") : tw.inline(value.trim());
    return `${before}${typed}${dataset.after}\n`;
  }

  for (const slip of desk.children) {
    const [file, link, status] = ["code", "a", "[role=status]"].map(each => slip.querySelector(each));
    const outgoing = slip.querySelector(".tw-cipher") ?? file;
    let mustPaste, sealing;
    const rewrite = () => {
      const lines = [...slip.querySelectorAll("[data-before]")].map(lineOf);
      file.textContent = JSON.parse(slip.dataset.start) + lines.join("") + JSON.parse(slip.dataset.end);
      if (!tw.sealDeed) return handIn(file.textContent);
      outgoing.textContent = "";
      link?.removeAttribute("href");
      const latest = (sealing = tw.sealDeed(file.textContent).then(armour => {
        if (armour && latest === sealing) handIn((outgoing.textContent = armour));
      }));
    };
    const address = link?.href;
    const copy = async () => {
      if (sealing) await sealing;
      if (outgoing.textContent) tw.copy(outgoing, status);
    };
    const handIn = text => {
      const filled = desk.dataset.new + encodeURIComponent(text);
      const tooLong = desk.dataset.new && filled.length > desk.dataset.longest;
      mustPaste = !desk.dataset.new || tooLong;
      if (link) link.href = !desk.dataset.new ? address : tooLong ? desk.dataset.new : filled;
      status.textContent = tooLong ? "This is too long for a link. The button copies it: paste it in." : "";
    };
    slip.addEventListener("input", rewrite);
    slip.querySelector("button").addEventListener("click", copy);
    link?.addEventListener("click", () => mustPaste && copy());
    for (const control of slip.querySelectorAll("[hidden]")) control.hidden = false;
    rewrite();
  }
})(window.twBuilder);
