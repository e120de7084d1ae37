// Makes the key of a new campaign. Nothing keeps it: the GM copies it to the forge, and saves a file.
(() => {
  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`tw-${name}`));

  async function make() {
    const secret = await window.twAge?.generateX25519Identity().catch(() => null);
    part("no-key").hidden = Boolean(secret);
    if (!secret) return;
    const file = `# The key of a Turnwright campaign. Keep it secret.\n${secret}\n`;
    part("secret").textContent = secret;
    part("backup").setAttribute("href", `data:text/plain;charset=utf-8,${encodeURIComponent(file)}`);
    // A second press could leave the GM with one key in a file and another on the forge.
    part("make").remove();
    part("made").hidden = false;
    part("made").focus();
  }

  part("make").addEventListener("click", make);
  part("copy").addEventListener("click", () => window.twBuilder.copy(part("secret"), part("said")));
  part("campaign-key").hidden = false;
})();
