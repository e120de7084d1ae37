// Lays an answer over its schema and fields. The result is a tree of slots, one for each thing to fill in.
// The answer itself is the only state, so whatever no slot understands stays in it untouched.
import { entryOf, own, same, typeOf } from "./values.js";

/** @type {(key: string) => string} */
export const spoken = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** @type {(groups: Groups) => Choice[]} */
export const flat = (groups) => groups.flatMap((group) => group[1]);

/** @type {(slot: Slot) => Slot[]} */
export const everySlot = (slot) => [slot, ...slot.children.flatMap(everySlot)];

/** @type {() => Memory} */
export const emptyMemory = () => ({ open: new Map(), added: new Map(), types: new Map(), names: new Map() });

/**
 * What a value may be, by JSON type.
 * @type {(schema: Schema) => Record<string, Schema>}
 */
export function formsOf(schema) {
  if (!schema.allOf) return { [schema.type ?? "string"]: schema };
  return Object.fromEntries(schema.allOf.map((/** @type {Schema} */ each) => [each.if.type, each.then]));
}

/**
 * Whether it takes a change such as +5, as well as a number.
 * @type {(forms: Record<string, Schema>) => boolean}
 */
const isAmount = (forms) => Boolean(forms.integer && forms.string?.["x-change"]);

/** @type {(forms: Record<string, Schema>, value: Value) => string | undefined} */
function typeFor(forms, value) {
  const type = typeOf(value) === "integer" && !forms.integer ? "number" : typeOf(value);
  return forms[type] && (!forms[type].enum || forms[type].enum.includes(value)) ? type : undefined;
}

/**
 * Choices by heading: the field's own, those of the mapping that holds it, or those of its schema.
 * @type {(slot: Slot) => Groups}
 */
function groupsOf({ field, parent, form }) {
  const mine = field.choices ?? {};
  const handed = parent?.kind === "mapping" ? (parent.field.choices ?? {}) : {};
  const values = flat(Object.entries(mine)).map((choice) => choice.value);
  /** @type {Groups} */
  const groups = Object.entries(mine);
  for (const [heading, choices] of Object.entries(handed)) {
    const fresh = choices.filter((choice) => !values.some((value) => same(value, choice.value)));
    if (!Object.hasOwn(mine, heading)) groups.push([heading, fresh]);
  }
  if (groups.length) return groups;
  /** @type {string[] | undefined} */
  const words = form.enum ?? form.items?.enum;
  if (words) return [["", words.map((value) => ({ value, label: spoken(String(value)), most: 1 }))]];
  if (form.type !== "boolean") return [];
  return [["", [{ value: true, label: "Yes" }, { value: false, label: "No" }]]];
}

/** @type {(slot: Slot, groups: Groups) => void} */
function fillChoices(slot, groups) {
  const { forms, value, field } = slot;
  /** @type {(whole: boolean) => Groups} */
  const only = (whole) =>
    groups.flatMap(([heading, choices]) => {
      const kept = choices.filter((choice) => whole === (!forms.array || Boolean(typeFor(forms, choice.value))));
      return kept.length ? [[heading, kept]] : [];
    });
  slot.kind = "choice";
  [slot.wholes, slot.offers] = [only(true), only(false)];
  slot.chosen = flat(slot.wholes).find((choice) => same(choice.value, value));
  const listed = Array.isArray(value) && !slot.chosen && forms.array && (slot.offers.length || !slot.wholes.length);
  /** @type {Value[]} */
  const items = slot.unsaid ? (field.implied ?? []) : listed ? value : [];
  slot.entries = items.map((item) => entryOf(item, flat(slot.offers)));
  slot.strange = !slot.unsaid && !slot.chosen && !listed;
}

/** @type {(slot: Slot, memory: Memory) => void} */
function fillRecord(slot, memory) {
  const { field, form } = slot;
  const parts = field.parts ?? [];
  const keys = new Set([...parts.map((part) => part.key), ...Object.keys({ ...(!field.closed && form.properties), ...slot.value })]);
  const fixed = slot.parent?.kind === "mapping" ? {} : (field.preset ?? {});
  slot.kind = "record";
  for (const key of keys) {
    if (typeof key !== "string" || Object.hasOwn(fixed, key)) continue;
    const child = slotOf(own(form.properties, key), parts.find((part) => part.key === key), slot, key, memory);
    child.required = form.required?.includes(key) ?? false;
    child.title = child.field.title ?? spoken(key);
  }
}

/** @type {(slot: Slot, memory: Memory) => void} */
function fillMapping(slot, memory) {
  const parts = new Map(slot.field.parts?.map((part) => [part.key, part]));
  const written = [...Object.keys(slot.value ?? {}), ...(memory.added.get(slot.id) ?? [])];
  slot.kind = "mapping";
  for (const key of new Set([...parts.keys(), ...written])) {
    if (typeof key !== "string") continue;
    const child = slotOf(slot.form.additionalProperties || {}, parts.get(key) ?? parts.get(null), slot, key, memory);
    child.title = child.field.title ?? key;
  }
}

/** @type {(slot: Slot, memory: Memory) => void} */
function fillList(slot, memory) {
  slot.kind = "list";
  for (const [at, item] of (slot.value ?? []).entries()) {
    const fitting = slot.field.parts?.filter((part) =>
      Object.entries(part.preset ?? {}).every(([key, value]) => same(own(item, key), value)),
    );
    const field = fitting?.find((part) => part.item === at) ?? fitting?.find((part) => part.item === undefined);
    const child = slotOf(slot.form.items ?? {}, field, slot, at, memory);
    const kind = slot.form.items?.title === "Photo" ? "Photo" : spoken(String(slot.path.at(-1)));
    child.title = child.field.title ?? `${kind} ${at + 1}`;
  }
}

/** @type {(slot: Slot, memory: Memory) => void} */
function fill(slot, memory) {
  const { field, value } = slot;
  const forms = (slot.forms = formsOf(slot.schema));
  const known = typeFor(forms, value);
  const usual = field.parts?.length && forms.object ? "object" : Object.keys(forms)[0];
  slot.type = known ?? memory.types.get(slot.id) ?? usual;
  const form = (slot.form = forms[slot.type] ?? {});
  // A mapping's choices are for its entries, unless they are mappings themselves.
  const [first] = flat(Object.entries(field.choices ?? {}));
  const handsDown = form.additionalProperties && (field.parts || typeOf(first?.value) !== "object");
  const groups = handsDown ? [] : groupsOf(slot);
  const plain = !["array", "object"].includes(slot.type);
  if (groups.length) fillChoices(slot, groups);
  else if (isAmount(forms) && (value === undefined || known)) slot.kind = "amount";
  else if (value !== undefined && !known && !(plain && value === "")) slot.kind = "strange";
  else if (plain) slot.kind = slot.type === "string" ? "text" : "number";
  else if (slot.type === "array") fillList(slot, memory);
  else (form.properties ? fillRecord : fillMapping)(slot, memory);
}

/** @type {(schema: Schema | undefined, field: Field, path: Path, value: Value, theirs: Value) => Slot} */
const bare = (schema, field, path, value, theirs) => ({
  ...{ kind: "strange", id: JSON.stringify(path), path, children: [], title: "", field, value, theirs },
  ...{ required: false, schema: schema ?? {}, forms: {}, type: "", form: {} },
  ...{ wholes: [], offers: [], entries: [], strange: false, problems: [] },
  unsaid: value === undefined || same(value, field.default),
});

/** @type {(schema: Schema | undefined, field: Field | undefined, parent: Slot, key: string | number, memory: Memory) => Slot} */
function slotOf(schema, field, parent, key, memory) {
  const slot = bare(schema, field ?? {}, [...parent.path, key], own(parent.value, key), own(parent.theirs, key));
  slot.parent = parent;
  parent.children.push(slot);
  if (schema) fill(slot, memory);
  return slot;
}

/** @type {(form: Pick<Editable, "schema" | "head" | "theirs">, fields: Field[], answer: Answer, memory: Memory) => Slot} */
export function slotsOf({ schema, head, theirs }, fields, answer, memory) {
  const whole = fields.find((field) => field.key === null);
  const root = bare(schema, { ...whole, preset: head, parts: fields }, [], answer, theirs);
  fill(root, memory);
  return root;
}

/**
 * The slot at a path or, if there is none, the nearest one that holds it.
 * @type {(slot: Slot, path: Path) => Slot}
 */
export function nearest(slot, [key, ...rest]) {
  const child = slot.children.find((each) => each.path.at(-1) === key);
  return child ? nearest(child, rest) : slot;
}

/**
 * Its value, with the keys in the order of the form, however the player came to them.
 * @type {(slot: Slot) => Value}
 */
export function tidied(slot) {
  if (slot.kind === "list") return slot.value && slot.children.map(tidied);
  if (!slot.value || !["record", "mapping"].includes(slot.kind)) return slot.value;
  const preset = Object.keys(slot.field.preset ?? {}).map((key) => [key, slot.value[key]]);
  const rest = slot.children.map((child) => [child.path.at(-1), tidied(child)]);
  return Object.fromEntries([...preset, ...rest].filter((pair) => pair[1] !== undefined));
}

/**
 * The form's title for a key, from the nearest slot that has it.
 * @type {(slot: Slot | undefined, key: string) => string | undefined}
 */
function titleOf(slot, key) {
  const child = slot?.kind === "record" ? slot.children.find((each) => each.path.at(-1) === key) : undefined;
  return slot && (child?.title ?? titleOf(slot.parent, key));
}

/**
 * A message's scrap of a file, such as `result: {auto: yes}`, for somebody who sees only the form.
 * @type {(slot: Slot | undefined, words: string) => string}
 */
export function inFormWords(slot, words) {
  if (!words.includes(": ")) return titleOf(slot, words) ?? words;
  const titled = words.replace(/\b[a-z_]+(?=: )/g, (key) => titleOf(slot, key) ?? spoken(key));
  return titled.replaceAll(": {", " › ").replace(/[{}[\]]/g, "");
}
