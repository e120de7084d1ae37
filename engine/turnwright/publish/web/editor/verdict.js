// The check's verdict as a whole: mistakes, then notes, the ledger and the forecast.
import { badge, button, element, note, worded } from "./elements.js";
import { inFormWords } from "./slots.js";

/** @type {(count: number, thing: string) => string} */
const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/**
 * In a few words.
 * @type {(status: Status, verdict: Verdict | null) => string}
 */
export function summary(status, verdict) {
  const problems = verdict?.problems ?? [];
  const mistakes = problems.filter((problem) => problem.severity === "error").length;
  return {
    checking: "Checking…",
    unchecked: "Not checked",
    refused: `Refused: ${counted(mistakes, "mistake")}`,
    pass: problems.length ? `Passes, with ${counted(problems.length, "note")}` : "Passes",
  }[status];
}

/** @type {(slot: Slot) => string[]} */
const titles = (slot) => (slot.parent ? [...titles(slot.parent), slot.title] : []);

/** @type {(problem: Problem, cause: Slot | undefined, typed: boolean, show: (slot: Slot) => void) => Child} */
function problemItem({ severity, message, rule, line }, cause, typed, show) {
  const link = cause?.parent && button(".tw-cause", undefined, () => show(cause), {}, titles(cause).join(" › "));
  const place = typed && line ? element("b", {}, `Line ${line}: `) : link;
  const words = element("span.tw-message", {}, worded(message, (scrap) => (typed ? scrap : inFormWords(cause, scrap))));
  return element(`li.tw-${severity}`, {}, place, words, rule && [" ", element("small", {}, rule)]);
}

/** @type {(verdict: Verdict) => Child} */
function ledgerTable({ ledger, ledgerHeading }) {
  /** @type {(tag: string, cells: string[]) => Child} */
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  const rows = ledger.map(([name, [gain, loss]]) => row("td", [name, gain ? `+${gain}` : "", loss ? `−${loss}` : ""]));
  const table = element("table.tw-ledger", {}, row("th", ["Account", "In", "Out"]), rows);
  return rows.length && [element("h3", {}, ledgerHeading), table];
}

/** @type {(verdict: Verdict) => Child} */
function forecast({ events, heading }) {
  const items = events.map(({ event: { text, when, sides = [] }, doubt }, at) => {
    const odds = sides.map(({ player, force, percent }) => {
      const chance = percent !== null && element("b", {}, `${percent}% `);
      return element("span.tw-odds-of", {}, badge(player), " ", chance, element("bdi", {}, force));
    });
    const moment = when !== events[at - 1]?.event.when && when && element("b.tw-moment", {}, when);
    const words = element("span.tw-foreseen", {}, worded(text));
    return element("li", {}, moment, words, doubt && [" ", element("small", {}, doubt)], odds);
  });
  return items.length && [element("h3", {}, heading), element("ul.tw-forecast", {}, items)];
}

/**
 * While a change is being checked, the verdict before it stays, so that the page does not jump.
 * @param {Status} status
 * @param {Verdict | null} verdict
 * @param {{causes: Slot[], typed: boolean, show: (slot: Slot) => void}} where
 */
export function verdictBox(status, verdict, { causes, typed, show }) {
  const problems = verdict?.problems.map((each, at) => problemItem(each, causes[at], typed, show)) ?? [];
  const advice = {
    checking: !verdict && "The rules are loading, which takes a moment the first time. You can carry on.",
    unchecked: "This page cannot run the rules here, so this file is unchecked. It is checked when you send it.",
    refused: "Nothing in this file will count until every mistake is put right.",
    pass: problems.length > 0 && "The notes do not stop this file from counting.",
  }[status];
  return element(
    "div",
    {},
    element("p.tw-outcome", { role: "status" }, summary(status, verdict)),
    note(advice),
    problems.length && element("ul.tw-problems", {}, problems),
    verdict && [ledgerTable(verdict), forecast(verdict)],
  );
}
