// Runs the order form: an editor of the player's file, its moves on the map, and the ways to send it.
import { BLANK, Drafts } from "../editor/drafts.js";
import { FileEditor, headless } from "../editor/editor.js";
import { part } from "../editor/elements.js";
import { startEngine } from "../editor/engine.js";
import { watchForNewer } from "../editor/outdated.js";
import { PERSONAL } from "../editor/values.js";
import { showMoves } from "./moves.js";
import { offer, sender, withhold } from "./sending.js";

const form = window.twForm;
const site = new URL("..", location.href);
const sent = form.sent || form.typed ? { answer: headless(form.head, form.sent ?? {}), typed: form.typed } : null;
const draftKey = `turnwright:${site.pathname}:${form.campaign}:${form.request}`;
const drafts = new Drafts(() => localStorage, draftKey, { sent, theirs: form.theirs, mark: form.mark });
const engine = startEngine(form, site, "turnwright.browser.form.engine:FormEngine");

const editor = new FileEditor(form, engine, drafts, {
  offer,
  judged(status, verdict) {
    sender.mark(status);
    if (status !== "checking") showMoves(verdict?.events.map(({ event }) => event) ?? []);
  },
  restarts: [
    ["Start again", BLANK],
    ["Go back to the orders I sent", sent],
  ],
});

const lookForNewer = watchForNewer(withhold);

for (const way of ["click", "auxclick", "contextmenu", "copy"]) {
  for (const name of ["ways", "file"]) part(name).addEventListener(way, () => drafts.handOver(editor.orders));
}
addEventListener("storage", ({ key }) => {
  const kept = key === draftKey ? drafts.read() : null;
  if (kept && kept.mark !== form.mark) lookForNewer();
});
part("review").addEventListener("click", () => {
  part("sending").scrollIntoView();
  part("sending-title").focus({ preventScroll: true });
});
part("agree-at-once")?.remove();
part("agree")?.removeAttribute("hidden");
part("agree")?.addEventListener("click", () => {
  const own = Object.entries(editor.orders.answer).filter(([key]) => PERSONAL.includes(key));
  editor.restart({ answer: { ...form.theirs, ...Object.fromEntries(own) }, typed: null });
  part("review").click();
});

editor.start();
part("by-hand").remove();
