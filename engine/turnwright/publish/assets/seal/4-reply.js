/* Opens what a check said of sealed orders. Anyone can lock a text to a player, so it is only ever text. */

async function openReply(page, read) {
  part("reply").textContent = "";
  try {
    if (!(await age().catch(() => null))) return showCase(page, "offline");
    part("reply").textContent = new TextDecoder().decode(await unlock(read())).trimEnd();
    showCase(page, "open");
  } catch (error) {
    showCase(page, error instanceof NotYours ? "locked" : "damaged");
  }
}

/** A comment may indent its armour, or put a fence around it. */
const unarmoured = (text) => fromBase64(text.match(/BEGIN AGE ENCRYPTED FILE-+([^-]*)-/)[1].replace(/[\s>]/g, ""));

function replyPage(page) {
  const fromLink = () =>
    location.hash.length > 1
      ? openReply(page, () => fromBase64(decodeURIComponent(location.hash.slice(1))))
      : showCase(page, "empty");
  addEventListener("hashchange", fromLink);
  // The player may add their key in another tab.
  addEventListener("storage", () => location.hash && fromLink());
  part("open").addEventListener("click", () => openReply(page, () => unarmoured(part("pasted").value)));
  fromLink();
  page.hidden = false;
}

if (part("reply-page")) replyPage(part("reply-page"));
