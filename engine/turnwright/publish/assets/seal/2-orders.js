/* Seals what the order form hands in. */

const SMALLEST_SEALED = 4096;
const COPIES_KEPT = 20;

/** Bound to one request, and padded so that its length says little. */
function letter(orders, binding, replyTo) {
  const text = `${orders}# sealed for: ${binding}\n# reply to: ${replyTo}\n#`;
  const length = new TextEncoder().encode(text).length + 1;
  const size = Math.max(SMALLEST_SEALED, 2 ** Math.ceil(Math.log2(length)));
  return `${text}${" ".repeat(size - length)}\n`;
}

/** The player's own key opens it too. */
async function sealed(orders, { binding, readers }, player) {
  const { Encrypter } = await age();
  const key = await replyKey(player);
  const encrypter = new Encrypter();
  for (const recipient of new Set([campaign.recipient, key.recipient, ...readers])) encrypter.addRecipient(recipient);
  return encrypter.encrypt(letter(orders, binding, key.recipient));
}

/** A sealed file ends in a tag that no other has, which tells which of this browser's copies was merged. */
const copies = shelf("sent");
const markOf = (bytes) => bytes.slice(-16).join();

/** The form starts from its own copy. Orders that were sent from elsewhere can at best be shown. */
async function recall(merged) {
  form.sent = copies.read().find(({ mark }) => mark === markOf(merged))?.answer ?? null;
  if (form.sent || !part("no-copy")) return;
  part("no-copy").hidden = false;
  const opened = await unlock(merged).catch(() => null);
  if (!opened) return;
  const lines = new TextDecoder().decode(opened).split("\n");
  part("merged").querySelector("code").textContent = lines.filter((line) => !line.startsWith("#")).join("\n").trim();
  part("merged").hidden = false;
}

function sealOrders({ head: { player }, envelope }) {
  let latest;

  async function seal(orders, answer) {
    const bytes = await sealed(orders, envelope, player);
    part("no-keeping").hidden = ring.kept && spares.kept;
    return { mark: markOf(bytes), answer, armour: (await age()).armor.encode(bytes) };
  }

  async function keepCopy() {
    const { mark, answer } = (await latest) ?? {};
    const others = copies.read().filter((copy) => copy.mark !== mark);
    if (mark) copies.write([{ mark, answer }, ...others].slice(0, COPIES_KEPT));
  }

  /** Gives the armour or, having said that it failed, nothing. */
  (window.twBuilder ??= {}).seal = async (orders, answer) => {
    latest = seal(orders, answer).catch(() => void (part("no-sealing").hidden = false));
    return (await latest)?.armour;
  };
  for (const way of ["click", "auxclick", "contextmenu", "copy"]) part("sending").addEventListener(way, keepCopy);
  if (envelope.merged !== null) recall(fromBase64(envelope.merged));
}

if (form?.envelope) sealOrders(form);
