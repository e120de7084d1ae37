// Controls for slots that have choices: one of several, a tally of what is at hand, or a list in order.
// Each takes a slot and the `desk`, through which it changes the answer.
(tw => {
  const { button, caption, element, nameOf } = tw;
  const MOST_CHIPS = 4;

  const flat = groups => groups.flatMap(group => group[1]);
  const recounted = (entry, count) => ({ choice: entry.choice, count });
  const icon = (key, label, sign, click, disabled = false) =>
    button(".tw-icon", key, click, { "aria-label": label, disabled }, sign);
  const headingOf = slot =>
    slot.parent.title ? `${slot.parent.title}: ${slot.title}` : slot.title;

  /** An empty list is written out only where leaving it out would mean something else. */
  function listValue(slot, entries) {
    const items = entries.filter(entry => entry.count !== 0).map(tw.itemOf);
    return items.length || slot.required || slot.items.some(choice => choice.usual) ? items : undefined;
  }

  /** Other lists on the same stock are written out as shown, wherever this change would leave them in doubt. */
  function write(slot, desk, entries) {
    const draws = each => slot.field.draws !== undefined && each.field.draws === slot.field.draws;
    // What is supplied has no identity yet, so it could be mistaken for something that is there already.
    const takesSupplied = entries.some(entry => entry.count && entry.choice?.most === 0);
    const inDoubt = other =>
      other !== other.parent.children.find(draws) || (takesSupplied && other.field.key === slot.field.key);
    desk.put(slot.path, listValue(slot, entries));
    for (const other of desk.slots().filter(draws)) {
      if (other.unsaid && inDoubt(other)) desk.put(other.path, listValue(other, other.entries));
    }
    desk.draw();
  }

  function stepper(key, name, count, canAdd, change) {
    return element(
      "span.tw-stepper",
      {},
      icon(`${key}-`, `Fewer ${name}`, "−", () => change(count - 1), !count),
      element("b", {}, String(count)),
      icon(`${key}+`, `More ${name}`, "+", () => change(count + 1), !canAdd),
    );
  }

  /** Something from a file that the form has no control for. It is sent as it stands, unless removed. */
  function asWritten(key, value, remove, ...tools) {
    const text = nameOf({ value });
    const cross = icon(`${key}x`, `Remove ${text}`, "×", remove);
    return element("div.tw-row", {}, caption({ value, note: "as you wrote it" }), tools, cross);
  }

  function pickOne(slot, desk, groups = slot.wholes) {
    const none = slot.value !== undefined && !slot.required ? [{ label: "None of these" }] : [];
    const then = choice => desk.set(slot.path, choice.value, `${slot.id}pick`);
    tw.pick(headingOf(slot), [...groups, ["", none]], then, tw.unitOf(slot));
  }

  function oneOf(slot, desk) {
    const all = flat(slot.wholes);
    const key = `${slot.id}pick`;
    const few = all.length <= MOST_CHIPS ? all : slot.wholes[0][1];
    if (few.length > MOST_CHIPS || few.some(choice => choice.place)) {
      const shown = slot.chosen ? caption(slot.chosen) : element("span.tw-caption", {}, "Choose…");
      const label = `${slot.title}: ${slot.chosen ? nameOf(slot.chosen) : "choose"}`;
      return button(".tw-select", key, () => pickOne(slot, desk), { "aria-label": label }, shown);
    }
    const pressed = slot.chosen ?? (slot.unsaid && all.find(choice => tw.same(choice.value, slot.schema.default)));
    const chip = (choice, at) => {
      const value = choice === slot.chosen && !slot.required ? undefined : choice.value;
      const state = { "aria-pressed": String(choice === pressed) };
      const press = () => desk.set(slot.path, value);
      return button(".tw-chip", slot.id + at, press, state, caption(choice));
    };
    const chips = [...new Set([...few, slot.chosen])].filter(Boolean).map(chip);
    const more = () => pickOne(slot, desk, slot.wholes.slice(1));
    const others = slot.wholes.length === 2 && slot.wholes[1][0] ? slot.wholes[1][0] : "More";
    return element("div.tw-chips", {}, chips, few !== all && button(".tw-quiet", key, more, {}, `${others}…`));
  }

  function tally(slot, desk) {
    const row = choice => {
      const mine = slot.entries.filter(entry => entry.choice === choice);
      const count = mine.reduce((sum, entry) => sum + entry.count, 0);
      const stock = slot.stock(choice);
      if (!stock && !count) return null;
      const key = slot.id + slot.items.indexOf(choice);
      const change = to => {
        const entries = slot.entries.filter(entry => !mine.includes(entry));
        entries.splice(mine.length ? slot.entries.indexOf(mine[0]) : entries.length, 0, { choice, count: to });
        write(slot, desk, entries);
      };
      const short = count > 0 && slot.left(choice) < 0;
      const style = short ? ".tw-row.tw-over" : ".tw-row";
      const fault = short && "more than you have here";
      if (stock === 1 && count <= 1) {
        const box = { type: "checkbox", "data-key": key, checked: count > 0, change: () => change(1 - count) };
        return element(`label${style}`, {}, caption(choice, fault), element("input", box));
      }
      const words = caption(choice, Number.isFinite(stock) && `${stock} available`, fault);
      return element(`div${style}`, {}, words, stepper(key, nameOf(choice), count, count < stock, change));
    };
    const headed = slot.offers.length + slot.wholes.length > 1;
    const groups = slot.offers.map(([heading, choices]) => [headed && tw.note(heading), choices.map(row)]);
    const unknown = slot.entries.map((entry, at) => {
      const remove = () => write(slot, desk, slot.entries.filter(each => each !== entry));
      return !entry.choice && asWritten(`${slot.id}:${at}`, entry.written, remove);
    });
    const rows = element("div", {}, groups, unknown);
    return rows.querySelector(".tw-row") || slot.wholes.length ? rows : tw.note("None here.");
  }

  function nameBox(slot, desk, entry, at) {
    const key = `${slot.id}:${at}name`;
    const label = `Name the ${nameOf(entry.choice)}`;
    if (!entry.name && !desk.memory.open.get(key)) {
      const open = () => {
        desk.memory.open.set(key, true);
        desk.draw(key);
      };
      return button(".tw-quiet", key, open, { "aria-label": label }, "Name it");
    }
    const input = ({ target }) => {
      slot.entries[at] = Object.assign(entry, { written: undefined, name: target.value.trim() });
      desk.put(slot.path, listValue(slot, slot.entries));
    };
    const attributes = { type: "text", dir: "auto", placeholder: "Its name", value: entry.name };
    return element("input", { ...attributes, "data-key": key, "aria-label": label, input });
  }

  function queue(slot, desk) {
    const { entries } = slot;
    const unit = tw.unitOf(slot);
    const row = (entry, at) => {
      const key = `${slot.id}:${at}`;
      const name = nameOf(entry.choice ?? { value: entry.written });
      const splice = (from, ...items) =>
        write(slot, desk, [...entries.slice(0, from), ...items, ...entries.slice(at + 1)]);
      const up = at > 0 && icon(`${key}^`, `Move ${name} up`, "↑", () => splice(at - 1, entry, entries[at - 1]));
      if (!entry.choice) return asWritten(key, entry.written, () => splice(at), up);
      const { choice, count, covered, cost } = entry;
      const short = covered < count && (covered ? `only ${covered} paid in full` : "not paid in full");
      const notes = { note: cost && `${cost} ${unit}`, detail: at === 0 && choice.paid && choice.detail };
      const words = caption({ ...choice, ...notes }, short);
      if (choice.naming && count === 1) words.lastChild.append(nameBox(slot, desk, entry, at));
      const amount =
        choice.most === 1 || entry.name
          ? icon(`${key}x`, `Remove ${name}`, "×", () => splice(at))
          : stepper(key, name, count, slot.left(choice) > 0, to => splice(at, recounted(entry, to)));
      return element(short ? "div.tw-row.tw-over" : "div.tw-row", {}, words, up, amount);
    };
    const add = choice => {
      const last = entries.at(-1);
      const entry = { choice, count: 1 };
      if (last?.choice === choice && !last.name) {
        write(slot, desk, [...entries.slice(0, -1), recounted(last, last.count + 1)]);
      } else {
        write(slot, desk, choice.paid && entries[0]?.choice !== choice ? [entry, ...entries] : [...entries, entry]);
      }
    };
    const open = () => {
      const groups = slot.offers.map(([heading, all]) => [heading, all.filter(each => slot.left(each) > 0)]);
      const [meter] = slot.meters;
      const left = Number.isFinite(meter?.limit) && `${Math.max(0, meter.limit - meter.spent)} ${unit} left`;
      tw.pick(left ? `${slot.title}: ${left}` : headingOf(slot), groups, add, unit);
    };
    const label = { "aria-label": `Add to ${slot.title}` };
    return [entries.map(row), button(".tw-add", `${slot.id}pick`, open, label, "Add")];
  }

  const choices = (slot, desk) => [
    slot.wholes.length > 0 && oneOf(slot, desk),
    slot.strange && asWritten(slot.id, slot.value, () => desk.set(slot.path, undefined)),
    (slot.items.length > 0 || !slot.wholes.length) && (slot.field.ordered ? queue : tally)(slot, desk),
  ];

  Object.assign(tw, { asWritten, choices, pickOne });
})((window.twBuilder ??= {}));
