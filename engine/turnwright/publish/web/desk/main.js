// Runs the GM's desk: an editor of this turn's new deeds, and the ways to send them.
import { record } from "../editor/controls.js";
import { Drafts } from "../editor/drafts.js";
import { FileEditor } from "../editor/editor.js";
import { button, element, note, part } from "../editor/elements.js";
import { startEngine } from "../editor/engine.js";
import { watchForNewer } from "../editor/outdated.js";
import { same } from "../editor/values.js";
import { Sender } from "../send/sender.js";
import { among, caughtUp, movedTo, NO_DEALINGS, wholeFile } from "./deeds.js";
import { opened, ownContents, sealed } from "./secrets.js";

const SENT = "You have sent this. It stays in whatever you send next, and is applied only once.";
const desk = window.twDesk;
const site = new URL("..", location.href);
const contents = (desk.mark && (await ownContents(desk.mark))) || desk.contents;
const { title, exists, ...ways } = desk.sending;
const sender = new Sender(part("ways"), ways);
const replace = /** @type {HTMLInputElement} */ (part("replace"));
const draftKey = `turnwright:${site.pathname}:${desk.campaign}:gm`;
const drafts = new Drafts(() => localStorage, draftKey, { sent: null, theirs: null, mark: null });

let outdated = false;
/** How many deeds were last drawn, so that a new one can be brought into sight. */
let drawn = Infinity;
/** @type {string | null | undefined} */
let offered;

const dealings = () => drafts.read()?.dealings ?? NO_DEALINGS;

/** @type {(answer: Answer) => string} */
const textOf = (answer) => window.twBuilder.yaml(wholeFile(contents.applied, { ...desk.head, ...answer }));

function catchUp() {
  const { rulings = [], advance = contents.advance, ...rest } = drafts.read()?.answer ?? {};
  const mine = movedTo(desk.file, rulings, dealings());
  const now = contents.unread ? mine : caughtUp(mine.deeds, mine.dealings, contents);
  const answer = { ...rest, ...(advance === desk.step && { advance }), ...(now.deeds.length && { rulings: now.deeds }) };
  drafts.keep({ answer, typed: null }, { dealings: now.dealings });
}

/** Whether the campaign's file may hold deeds that are not in this draft, and have not been applied. */
async function wouldLoseDeeds() {
  if (!contents.unread || desk.spent) return false;
  const text = desk.envelope?.merged ? await opened(desk.envelope.merged) : null;
  return !drafts.read()?.handed?.some((answer) => textOf(answer) === text);
}

function offer() {
  const { answer } = editor.orders;
  const idle = same(answer, {}) && !contents.waiting.length && !exposed;
  const text = idle || outdated || (exposed && !replace.checked) ? null : textOf(answer);
  part("sending").hidden = part("review").hidden = part("outcome").hidden = idle;
  if (text === offered) return;
  offered = text;
  /** @type {(text: string | null) => Outgoing | null} */
  const outgoing = (text) => (text === null ? null : { file: desk.file, text, title, exists });
  sender.offer(text && desk.envelope ? sealed(text, desk.envelope).then(outgoing) : outgoing(text));
}

/** @type {(sent: Answer[]) => void} */
function markSent(sent) {
  drafts.keep(editor.orders, { dealings: { ...dealings(), sent } });
  editor.draw();
}

/**
 * A deed that has been sent is locked, since changing it would make a second ruling.
 * @type {(root: Slot) => Child}
 */
function controls(root) {
  const list = root.children.find(({ path }) => path[0] === "rulings");
  const cards = list?.children ?? [];
  if (list && cards.length) {
    const parts = list.field.parts?.map((field) => ({ ...field, folded: true }));
    list.field = { ...list.field, parts, more: "Add another deed…" };
  }
  if (cards.length > drawn) queueMicrotask(() => editor.goTo(cards[cards.length - 1]));
  drawn = cards.length;
  const deeds = cards.map(({ value }) => value);
  const sent = among(deeds, dealings().sent);
  for (const card of cards.filter((_, at) => sent[at])) card.field = { ...card.field, played: true, hint: SENT };
  const unlock = button(".tw-quiet", "unsent", () => markSent([]), {}, "I have not sent them: let me change them");
  const again = among(contents.undone, deeds).map((there, at) => {
    const add = () => editor.set(["rulings", deeds.length], contents.undone[at]);
    return !there && button(".tw-chip", `again${at}`, add, {}, element("bdi", {}, contents.undone[at].reason));
  });
  return [
    sent.includes(true) && element("p.tw-notice", {}, "The deeds that you have sent are locked. ", unlock),
    again.some(Boolean) && [note("These rulings were undone. Tap one to make it again."), element("div.tw-chips", {}, again)],
    record(root, editor),
  ];
}

const runtime = contents.given ? desk.runtime : null;
const engine = startEngine({ runtime, given: contents.given }, site, "turnwright.browser.desk.engine:DeskEngine");
const editor = new FileEditor({ ...desk, fields: contents.fields }, engine, drafts, {
  offer,
  controls,
  judged: (status) => sender.mark(status),
});

watchForNewer(() => {
  outdated = true;
  offer();
});

for (const way of ["click", "auxclick", "contextmenu"]) {
  part("ways").addEventListener(way, ({ target }) => {
    if (!offered || !(target instanceof Element && target.closest("a, button"))) return;
    drafts.handOver(editor.orders);
    if (editor.status !== "refused") markSent(editor.orders.answer.rulings ?? []);
  });
}
replace.addEventListener("change", offer);
part("review").addEventListener("click", () => {
  part("sending").scrollIntoView();
  part("sending-title").focus({ preventScroll: true });
});
// With no forge the GM saves the file, and has nobody to share it with.
if (!ways.forge) for (const each of part("ways").querySelectorAll("[data-way], .tw-label")) each.remove();

catchUp();
const exposed = await wouldLoseDeeds();
part("unopened").hidden = part("replacing").hidden = !exposed;
editor.start();
part("by-hand").remove();
