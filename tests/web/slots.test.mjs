import assert from "node:assert/strict";
import { test } from "node:test";

import { emptyMemory, inFormWords, nearest, slotsOf, tidied } from "../../engine/turnwright/publish/web/editor/slots.js";

const words = { type: "array", items: { type: "string" } };
const record = (properties, required = []) => ({ type: "object", properties, required });
const schema = record({
  turn: { type: "integer" },
  jump: { type: "array", items: record({ from: { type: "string" }, to: { type: "string" }, ships: words }, ["to"]) },
  designs: { type: "object", additionalProperties: record({ mass: { type: "integer" } }) },
  dice: { type: "array", items: { type: "integer" } },
});
const slots = (fields, answer) => slotsOf({ schema, head: { turn: 1 }, theirs: null }, fields, answer, emptyMemory());
const keys = (slot) => slot.children.map((child) => child.path.at(-1));
const ships = { key: "ships", choices: { "": [{ value: "Hope" }, { value: "Dawn" }] }, implied: ["Dawn"] };
const fromRedjik = { key: null, title: "Any", preset: { from: "Redjik" }, parts: [ships] };
const jump = { key: "jump", parts: [fromRedjik, { ...fromRedjik, title: "Second", item: 1 }] };

test("the head and an item's preset keys have no controls", () => {
  const root = slots([jump], { jump: [{ from: "Redjik" }] });
  assert.deepEqual(keys(root), ["jump", "designs", "dice"]);
  assert.deepEqual(keys(nearest(root, ["jump", 0])), ["ships", "to"]);
  assert.ok(nearest(root, ["jump", 0, "to"]).required);
});

test("a field for one item is used for that item, and only while it fits", () => {
  const titles = (...from) => nearest(slots([jump], { jump: from.map((each) => ({ from: each })) }), ["jump"]).children;
  assert.deepEqual(titles("Redjik", "Redjik").map((slot) => slot.title), ["Any", "Second"]);
  assert.deepEqual(titles("Redjik", "Varn").map((slot) => slot.title), ["Any", "Jump 2"]);
});

test("a list that is left out shows what it implies, and an empty one shows nothing", () => {
  const shown = (more) => nearest(slots([jump], { jump: [{ from: "Redjik", ...more }] }), ["jump", 0, "ships"]).entries;
  assert.deepEqual(shown({}).map((entry) => entry.choice.value), ["Dawn"]);
  assert.deepEqual(shown({ ships: [] }), []);
});

test("an entry that the player names gets the field for any, with its preset keys editable", () => {
  const designs = { key: "designs", parts: [{ key: null, preset: { mass: 10 }, parts: [{ key: "mass", title: "Size" }] }] };
  const mass = nearest(slots([designs], { designs: { Wren: { mass: 12 } } }), ["designs", "Wren", "mass"]);
  assert.deepEqual([mass.title, mass.kind, mass.value], ["Size", "number", 12]);
});

test("an empty number keeps its box", () => {
  assert.equal(nearest(slots([], { dice: [""] }), ["dice", 0]).kind, "number");
});

test("tidying puts keys in the form's order and drops nothing", () => {
  const answer = { odd: { very: 1 }, dice: "six", jump: [{ to: "Varn", speed: 9, from: "Redjik" }] };
  const tidy = tidied(slots([jump], answer));
  assert.deepEqual(tidy, answer);
  assert.deepEqual([Object.keys(tidy), Object.keys(tidy.jump[0])], [["jump", "dice", "odd"], ["from", "to", "speed"]]);
});

test("a message's YAML is put in the words of the form", () => {
  const root = slots([{ ...jump, title: "Jumps" }], { jump: [{ from: "Redjik" }] });
  const said = (words) => inFormWords(nearest(root, ["jump", 0]), words);
  assert.deepEqual(["jump", "all", "jump: {to: Varn, ships: [Hope]}", "fuel_from: Varn"].map(said), [
    "Jumps",
    "all",
    "Jumps › To: Varn, Ships: Hope",
    "Fuel from: Varn",
  ]);
});
