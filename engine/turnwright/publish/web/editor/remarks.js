// What is said beside a control: the check's problems, a total that is too high, and the other side's report.
import { element, isOver, nameOf, worded } from "./elements.js";
import { flat, inFormWords } from "./slots.js";
import { entryOf, PERSONAL, same } from "./values.js";

/** @type {(slot: Slot) => boolean} */
const isWanted = (slot) => slot.required && slot.value === undefined && slot.parent?.value !== undefined;

/** @type {(slot: Slot, value: Value) => string} */
function described(slot, value) {
  const choices = flat([...slot.wholes, ...slot.offers]);
  const entries = [value ?? []].flat().map((each) => entryOf(each, choices));
  const names = entries.map(({ choice, count, written }) => {
    return `${count > 1 ? `${count} ` : ""}${nameOf(choice ?? { value: written })}`;
  });
  return names.sort().join(", ") || "nothing";
}

/** @type {(slot: Slot) => Child} */
function difference(slot) {
  if (slot.children.length || PERSONAL.includes(String(slot.path[0]))) return null;
  const [ours, theirs] = [slot.value, slot.theirs].map((value) =>
    described(slot, value === false || same(value, slot.field.default) ? undefined : value),
  );
  return ours !== theirs && element("p.tw-differs", {}, "The other report has: ", element("bdi", {}, theirs));
}

/** @type {(slot: Slot, editor: Editor) => HTMLElement} */
export function remarks(slot, editor) {
  // A missing key is told at its own control, and not in the words of a file.
  const missing = slot.children.filter(isWanted).map((child) => `needs \`${child.path.at(-1)}\``);
  const problems = slot.problems
    .filter(({ message }) => !missing.some((words) => message.includes(words)))
    .map(({ severity, message }) => element(`p.tw-${severity}`, {}, worded(message, (words) => inFormWords(slot, words))));
  const over = editor.live && !problems.length ? (slot.field.budgets?.filter(isOver) ?? []) : [];
  return element(
    "div.tw-remarks",
    {},
    isWanted(slot) && element("p.tw-error", {}, "This is still to be filled in."),
    problems,
    over.map((budget) => budget.over && element("p.tw-warning", {}, budget.over)),
    editor.hasTheirs && difference(slot),
  );
}
