// Runs the set-up page: starts the engine, opens a draft, and draws one step of it at a time.
import { button, element, part, worded } from "../editor/elements.js";
import { startEngine } from "../editor/engine.js";
import { fill } from "../editor/redraw.js";
import { summary } from "../editor/verdict.js";
import { deadlinesStep } from "./deadlines.js";
import { gameStep } from "./game.js";
import { hand, listenForZoom, mapStep } from "./map.js";
import { Page, seed } from "./page.js";
import { playersStep } from "./players.js";
import { hindrance, needsKey, reviewStep } from "./review.js";
import { rulesStep } from "./rules.js";
import { offer } from "./sending.js";

const FIRST_SEATS = 4;
const TITLES = { game: "Game", players: "Players", map: "Map", rules: "Rules", deadlines: "Deadlines", send: "Send" };
const facts = window.twSetup;
const isNew = new URLSearchParams(location.search).has("new") || (!facts.beingPlayed && !new URLSearchParams(location.search).has("edit"));

/** @type {Page} */
let page;
let step = "game";

const steps = () => Object.entries(TITLES).filter(([key]) => (key !== "map" || page.sketch) && (key !== "rules" || !page.draft.fixed));

/** @param {{step: string, region?: string}} to */
function go(to) {
  step = to.step;
  page.said = { notes: [] };
  if (to.region) Object.assign(hand, { tool: "move", selected: to.region });
  draw();
  part("steps").scrollIntoView();
  part("step-title").focus({ preventScroll: true });
}

function draw() {
  if (!steps().some(([key]) => key === step)) step = "game";
  const [all, map] = [steps(), step === "map" ? mapStep(page) : undefined];
  const at = all.findIndex(([key]) => key === step);
  /** @type {Record<string, (page: Page) => Child>} */
  const bodies = { game: gameStep, players: playersStep, rules: rulesStep, deadlines: deadlinesStep, send: () => reviewStep(page, go) };
  fill("steps", all.map(([key, title]) => button(".tw-step", key, () => go({ step: key }), { "aria-current": key === step && "step" }, title)));
  fill("step-title", all[at][1]);
  fill("form", element("div", { "data-key": step }, map ? map.above : bodies[step](page)));
  fill("below", map?.below);
  const { notes, refusal } = page.said;
  fill("told", refusal && element("p.tw-error", {}, worded(refusal)), notes.map((line) => element("p", {}, line)));
  fill("next", all[at + 1] && button(".tw-button.tw-primary", "next", () => go({ step: all[at + 1][0] }), { "aria-label": `Next: ${all[at + 1][1]}` }, "Next"));
  part("chart").hidden = !map;
  part("sending").hidden = step !== "send";
  part("key").hidden = !needsKey(page) || facts.sealed;
  part("unkept").hidden = page.kept;
  part("undo").toggleAttribute("disabled", !page.history.length || page.working);
  part("work").inert = page.working;
  part("builder").ariaBusy = String(page.working || page.status === "checking");
  part("outcome").dataset.status = page.status;
  part("outcome").textContent = page.working ? "Working…" : summary(page.status, /** @type {any} */ (page.verdict));
  map?.paint();
  if (step === "send") offer(page.verdict?.text ?? "", page.draft.new ? "A new campaign" : "New settings", hindrance(page));
}

/** @type {(ask: import("../editor/engine.js").Ask, kept: string | null) => Promise<import("./page.js").Reply>} */
async function open(ask, kept) {
  // A draft that an older engine kept may no longer be readable.
  const resumed = kept && (await ask(isNew ? "opened" : "resumed", kept).catch(console.warn));
  if (resumed || !isNew) return resumed || ask("resumed", "null");
  const players = Object.fromEntries(Array.from({ length: FIRST_SEATS }, (_, at) => [`player-${at + 1}`, {}]));
  const { ruleset, preset } = facts.games.find((game) => game.ruleset === facts.ruleset) ?? facts.games[0];
  return ask("generated", JSON.stringify({ base: "", new: true, preset, answer: { ruleset, players } }), seed());
}

async function start() {
  part(isNew ? "is-new" : "is-edit").hidden = false;
  part("loading").hidden = false;
  const ask = await startEngine(facts, new URL(".", location.href), "turnwright.browser.setup.engine:SetupEngine");
  facts.games = isNew ? (await ask("games")).games : [];
  page = new Page(facts, ask, await open(ask, Page.keptDraft(isNew)), draw);
  part("undo").onclick = () => {
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    page.undo();
  };
  part("outcome").onclick = () => go({ step: "send" });
  part("restart").onclick = async () => page.work("opened", (await open(ask, null)).draft, [], () => part("zoom-all").click());
  listenForZoom(draw);
  part("builder").hidden = false;
  page.changed();
}

start()
  .catch((error) => {
    console.warn(error);
    part("cannot").hidden = false;
  })
  .finally(() => part("loading").remove());
