// Edits one file through controls: holds its answer, has the engine judge each change, and redraws.
//
// It draws into the page's #tw-form and #tw-verdict, within #tw-builder. A page may also have #tw-totals,
// #tw-attach, #tw-outcome, #tw-restarts, #tw-kept, #tw-unkept, #tw-overtaken, #tw-out-of-step, #tw-picker-map, and a box
// #tw-file in which the file can be typed.
import { picturesToSend } from "../pictures/chooser.js";
import { meters, record } from "./controls.js";
import { BLANK } from "./drafts.js";
import { button, knowPlayers, part } from "./elements.js";
import { judgeLatest } from "./engine.js";
import { fill, redraw } from "./redraw.js";
import { emptyMemory, everySlot, nearest, slotsOf, tidied } from "./slots.js";
import { changed, same } from "./values.js";
import { summary, verdictBox } from "./verdict.js";

const PAUSE_MS = 400;

/**
 * What a page may add to the editor, or hear from it.
 * @typedef {object} Hooks
 * @property {(text: string, answer: Answer) => void} offer Hears of the file whenever it changes.
 * @property {(status: Status, verdict: Verdict | null) => void} [judged] Hears whenever the status is drawn.
 * @property {(root: Slot, editor: Editor) => Child} [controls] Draws the form, in place of a section for each key.
 * @property {[string, Orders | null][]} [restarts] The label of each other answer that one may start from.
 */

/** @type {(name: string, hidden: boolean) => void} */
const hide = (name, hidden) => void part(name)?.toggleAttribute("hidden", hidden);

/** @type {(key: string) => HTMLElement | null} */
const keyed = (key) => part("form").querySelector(`[data-key="${CSS.escape(key)}"]`);

const toldLines = () => [...part("form").querySelectorAll(".tw-section > .tw-told li")];

/** @type {(head: Answer, answer: Answer) => Answer} */
export const headless = (head, answer) =>
  Object.fromEntries(Object.entries(answer).filter(([key]) => !Object.hasOwn(head, key)));

/** @implements {Editor} */
export class FileEditor {
  memory = emptyMemory();
  /** @type {Set<string>} */
  places = new Set();
  live = false;
  canRoll = false;
  /** @type {Orders} */
  orders = BLANK;
  text = "";
  /** @type {Status} */
  status = "checking";
  /** @type {Verdict | null} */
  verdict = null;

  /** @type {Path[]} */
  #causes = [];
  /** Whether the controls show what the file says. They do not until the engine has read what was typed. */
  #inStep = true;
  /** Whether the engine has still to answer for the file as it stands. */
  #busy = true;
  /** @type {number | undefined} */
  #typing;
  /** @type {Element | null} */
  #touched = null;
  /**
   * What had been told before a roll, until the form tells what that roll has brought.
   * @type {string[] | null}
   */
  #heard = null;
  #box = /** @type {HTMLTextAreaElement | null} */ (part("file"));
  #fields;
  #judge;
  #root;

  /**
   * Nothing is drawn until `start`.
   * @param {Editable} form
   * @param {Promise<import("./engine.js").Ask>} engine
   * @param {import("./drafts.js").Drafts} drafts
   * @param {Hooks} hooks
   */
  constructor(form, engine, drafts, hooks) {
    this.form = form;
    this.engine = engine;
    this.drafts = drafts;
    this.hooks = hooks;
    this.hasTheirs = Boolean(form.theirs);
    this.#fields = form.fields;
    this.#root = slotsOf(form, form.fields, {}, this.memory);
    this.#judge = judgeLatest(engine, {
      verdict: (verdict) => this.#onVerdict(verdict),
      reading: (reading) => this.#onReading(reading),
      fault: (error) => this.#onFault(error),
    });
    knowPlayers(form.players);
  }

  /** Goes on from the draft that this device has kept, and shows the form. */
  start() {
    this.#listen();
    const { orders, overtaken } = this.drafts.resume();
    hide("overtaken", !overtaken);
    this.#show(orders);
    part("builder").hidden = false;
  }

  /** @param {Path} path */
  slot = (path) => everySlot(this.#root).find((slot) => same(slot.path, path));

  /** @type {Editor["set"]} */
  set = (path, value) => this.change({ answer: changed(this.orders.answer, path, value) ?? {}, typed: null });

  /** @type {Editor["type"]} */
  type = (path, value) => this.#typeIn({ answer: changed(this.orders.answer, path, value) ?? {}, typed: null });

  /** @type {Editor["draw"]} */
  draw = (focus) => {
    this.#typing = void clearTimeout(this.#typing);
    const top = this.#touched?.getBoundingClientRect().top;
    const root = (this.#root = slotsOf(this.form, this.#fields, this.orders.answer, this.memory));
    this.#causes.forEach((path, at) => this.verdict && nearest(root, path).problems.push(this.verdict.problems[at]));
    this.places = new Set(everySlot(root).flatMap((slot) => slot.chosen?.place ?? []));
    this.canRoll = this.status === "pass" && !this.#busy;
    fill("form", (this.hooks.controls ?? record)(root, this));
    fill("attach", picturesToSend(this.text));
    fill("totals", meters(root, this));
    this.#drawVerdict();
    this.#drawRestarts();
    // Keeps a control under the thumb when something above it grows.
    if (top && this.#touched?.isConnected) scrollBy(0, this.#touched.getBoundingClientRect().top - top);
    if (focus) keyed(focus)?.focus();
  };

  roll = async () => {
    const before = this.orders;
    const { answer } = await (await this.engine)("roll", this.text, this.drafts.seed(before));
    if (this.orders !== before) return;
    this.#heard = toldLines().map((line) => line.textContent ?? "");
    [this.#touched, this.memory] = [null, emptyMemory()];
    this.change({ answer: headless(this.form.head, answer), typed: null });
  };

  /** @param {Orders} to */
  change(to) {
    this.#show(to);
    this.drafts.keep(this.orders);
    this.#drawRestarts();
  }

  /**
   * The same, keeping what was there aside.
   * @param {Orders} from
   */
  restart(from) {
    this.memory = emptyMemory();
    hide("overtaken", true);
    this.drafts.setAside(this.orders);
    this.change(from);
  }

  /** @param {Slot} slot */
  goTo = (slot) => {
    for (let each = slot; each.parent; each = each.parent) this.memory.open.set(each.id, true);
    this.draw();
    keyed(`${slot.id}group`)?.scrollIntoView({ block: "center" });
  };

  #listen() {
    const [builder, box] = [part("builder"), this.#box];
    /** @param {Event} event */
    const touch = ({ target }) => {
      this.#touched = target instanceof Element ? target.closest("#tw-form .tw-row, #tw-form .tw-chip, #tw-file") : null;
    };
    builder.addEventListener("click", touch, { capture: true });
    // A control that was drawn before the typing would write what it knew then.
    for (const way of ["pointerdown", "focusout"]) builder.addEventListener(way, () => this.#typing && this.draw());
    box?.addEventListener("input", () => this.#typeIn({ answer: this.orders.answer, typed: box.value }));
    // Another tab has changed the draft.
    addEventListener("storage", ({ key }) => {
      const kept = key === this.drafts.key ? this.drafts.read() : null;
      const theirs = kept && { answer: kept.answer, typed: kept.typed ?? null };
      if (theirs && !same(theirs, this.orders)) this.#show(theirs);
    });
  }

  /** @param {Verdict} verdict */
  #onVerdict(verdict) {
    [this.verdict, this.status, this.#causes] = [verdict, verdict.passed ? "pass" : "refused", []];
    this.#drawVerdict();
  }

  /** @param {Reading | null} reading */
  #onReading(reading) {
    [this.#busy, this.live] = [false, true];
    if (reading) [this.#fields, this.#causes] = [reading.fields, reading.causes];
    if (reading && !this.#inStep) {
      // This is not kept: in a tab that follows another, it would undo whatever had been typed there since.
      [this.orders, this.#inStep] = [{ ...this.orders, answer: headless(this.form.head, reading.answer) }, true];
      this.hooks.offer(this.text, { ...this.form.head, ...this.orders.answer });
    }
    const old = this.#heard;
    this.#heard = null;
    if (!this.#typing) this.draw();
    if (old) toldLines().find((line) => !old.includes(line.textContent ?? ""))?.scrollIntoView();
  }

  /** @param {unknown} error */
  #onFault(error) {
    console.warn(error);
    // A verdict stands even if the ruleset then fails to make its fields.
    if (this.status === "checking") [this.verdict, this.status] = [null, "unchecked"];
    [this.#causes, this.#fields, this.#busy, this.live, this.#heard] = [[], this.form.fields, false, false, null];
    if (this.#typing) this.#drawVerdict();
    else this.draw();
  }

  /**
   * Has these orders judged, and leaves the controls as they are.
   * @param {Orders} to
   */
  #adopt(to) {
    [this.orders, this.status, this.#busy, this.#inStep] = [to, "checking", true, to.typed === null];
    const answer = { ...this.form.head, ...to.answer };
    const text = (this.text = to.typed ?? window.twBuilder.yaml(answer));
    this.#judge(text);
    if (this.#box && this.#box.value !== text) this.#box.value = text;
    if (this.#box) this.#box.rows = Math.min(24, text.split("\n").length + 1);
    this.hooks.offer(text, answer);
    this.#drawStatus();
  }

  /** @param {Orders} to */
  #show({ answer, typed }) {
    this.#adopt({ answer: tidied(slotsOf(this.form, this.#fields, answer, this.memory)), typed });
    this.draw();
  }

  /**
   * The form is redrawn only once the typing pauses, so that it never holds up a key.
   * @param {Orders} to
   */
  #typeIn(to) {
    this.#adopt(to);
    this.drafts.keep(to);
    clearTimeout(this.#typing);
    this.#typing = setTimeout(this.draw, PAUSE_MS);
  }

  #drawVerdict() {
    const causes = this.#causes.map((path) => nearest(this.#root, path));
    const where = { causes, typed: this.orders.typed !== null, show: this.goTo };
    redraw(part("verdict"), verdictBox(this.status, this.verdict, where));
    this.#drawStatus();
  }

  #drawStatus() {
    const { status, verdict, orders } = this;
    part("verdict").dataset.verdict = status;
    part("outcome")?.setAttribute("data-status", status);
    part("outcome")?.replaceChildren(summary(status, verdict));
    // Only the engine knows which parts have been played, and must no longer be changed.
    const underWay = this.#fields.some(({ key, played }) => played && Object.hasOwn(orders.answer, key ?? ""));
    part("form").inert = !this.#inStep || this.#heard !== null || (underWay && this.#busy && !this.live);
    part("form").ariaBusy = String(this.#busy || Boolean(this.#typing));
    hide("out-of-step", this.#inStep || this.#busy);
    this.hooks.judged?.(status, verdict);
  }

  #drawRestarts() {
    /** @type {[string, Orders | null | undefined][]} */
    const offered = [...(this.hooks.restarts ?? []), ["Bring back my draft", this.drafts.read()?.aside]];
    const buttons = offered.map(
      ([label, from]) => from && !same(from, this.orders) && button(".tw-quiet", label, () => this.restart(from), {}, label),
    );
    fill("restarts", buttons);
    hide("kept", Boolean(this.drafts.unkept));
    hide("unkept", !this.drafts.unkept);
  }
}
