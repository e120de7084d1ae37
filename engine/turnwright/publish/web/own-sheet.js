// Under fog, puts a player's own sheet in place of the outline that everybody may see.
(() => {
  const { twSeal: campaign, twSealing: sealing } = window;
  const typesetter = document.currentScript?.dataset.then ?? "";
  // A sheet that has no outline is named after the #, as `player/file`.
  const [player, named] = location.hash.slice(1).split("/");
  const file = `turnwright/${named ?? location.pathname.split("/").at(-1)}`;

  /** From any dossier that a key in this browser opens. */
  async function ownSheet() {
    for (const { id, dossier } of campaign.people) {
      if (!dossier || (player && id !== player)) continue;
      const opened = await sealing.readDossier(dossier).catch(() => null);
      const markup = opened?.files[file];
      if (markup) return new DOMParser().parseFromString(markup, "text/html");
    }
    return null;
  }

  async function show() {
    const notice = /** @type {HTMLElement} */ (document.getElementById("tw-outline"));
    const sheet = /** @type {HTMLElement} */ (document.querySelector("article"));
    notice.hidden = sheet.hidden = true;
    const own = await ownSheet();
    notice.hidden = Boolean(own);
    sheet.hidden = false;
    if (own) {
      document.title = own.title;
      for (const name of ["header", ".tw-columns"]) {
        sheet.querySelector(name)?.replaceWith(own.querySelector(`article ${name}`) ?? "");
      }
      await sealing.run(typesetter);
    }
  }

  addEventListener("hashchange", () => location.reload());
  show();
})();
