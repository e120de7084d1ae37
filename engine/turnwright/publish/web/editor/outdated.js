// Notices when the site has a newer form than the one that is open, as it has once newer orders are in.
import { part } from "./elements.js";

const EVERY_MS = 120_000;

/**
 * Tells the player, and has the page `withhold` its file. Gives a function that looks at once.
 * @type {(withhold: () => void) => () => Promise<void>}
 */
export function watchForNewer(withhold) {
  // The name of the form's data changes with its contents.
  const address = part("builder").dataset.form ?? "";
  async function look() {
    if (document.hidden || location.protocol === "file:") return;
    const page = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
    if (page?.status === 404 || (page?.ok && !(await page.text()).includes(address))) {
      withhold();
      part("outdated").hidden = false;
    }
  }
  part("reload").addEventListener("click", () => location.reload());
  part("review").addEventListener("click", look);
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  setInterval(look, EVERY_MS);
  return look;
}
