// Draws a tree of slots: sections, cards, and plain controls for whatever has only a schema.
(tw => {
  const { button, element, note } = tw;
  const LONG_TEXT = 200;
  const TYPES = {
    string: "Words", integer: "A number", number: "A number", boolean: "Yes or no", array: "A list",
    object: "In detail",
  };

  const isItem = slot => slot.parent.kind === "list";
  // A schema describes the file, so its words are only for keys that no field speaks for.
  const hintOf = slot =>
    slot.field.hint ?? (!slot.field.key && slot.parent.kind === "record" && slot.schema?.description);
  const isMoot = slot => slot.value === undefined && slot.field.parts?.length === 0;

  function blank(schema) {
    const [[type, form]] = Object.entries(tw.formsOf(schema));
    return form.enum?.[0] ?? { string: "", boolean: false, array: [], object: {} }[type] ?? form.minimum ?? 0;
  }

  function text(slot, desk) {
    const long = slot.form.maxLength > LONG_TEXT || slot.value?.includes("\n");
    const input = ({ target }) => desk.put(slot.path, target.value.trim() || (isItem(slot) ? "" : undefined));
    const attributes = { "data-key": slot.id, "aria-label": slot.title, maxlength: slot.form.maxLength, input };
    const box = element(long ? "textarea" : "input", { ...attributes, dir: "auto", rows: long && 3 });
    box.value = slot.value ?? "";
    return box;
  }

  function number(slot, desk) {
    const input = ({ target }) =>
      desk.put(slot.path, target.value === "" ? (isItem(slot) ? 0 : undefined) : Number(target.value));
    return element("input", {
      type: "number",
      step: slot.type === "integer" ? 1 : "any",
      min: slot.form.minimum,
      max: slot.form.maximum,
      value: slot.value,
      placeholder: slot.schema.default ?? undefined,
      "data-key": slot.id,
      "aria-label": slot.title,
      input,
    });
  }

  /** For a value that the schema lets take several forms, where no field lists its choices. */
  function typeSwitch(slot, desk) {
    const types = Object.keys(slot.forms ?? {});
    if (types.length < 2 || slot.field.choices || slot.field.parts || slot.parent.field.choices) return null;
    const chip = type => {
      const choose = () => {
        desk.memory.types.set(slot.id, type);
        desk.set(slot.path, isItem(slot) ? blank(slot.forms[type]) : undefined);
      };
      const label = slot.forms[type].enum ? "A choice" : TYPES[type];
      return button(".tw-chip", slot.id + type, choose, { "aria-pressed": String(type === slot.type) }, label);
    };
    return element("div.tw-chips", {}, types.map(chip));
  }

  function card(slot, desk) {
    const cross = { "aria-label": `Remove ${slot.title}` };
    const remove = isItem(slot) && button(".tw-icon", `${slot.id}x`, () => desk.set(slot.path, undefined), cross, "×");
    const title = element("h3", {}, tw.badge(slot.field.player), element("bdi", {}, slot.title));
    const header = element("header", {}, element("div", {}, title, note(hintOf(slot))));
    const meters = slot.meters.map(tw.meter);
    header.append(...(remove ? [remove] : meters));
    const footer = remove && meters.length > 0 && element("footer", {}, meters);
    const named = { role: "group", "aria-label": slot.title };
    return element("div.tw-card", named, header, control(slot, desk), footer, tw.warnings(slot));
  }

  function section(slot, desk) {
    const top = slot.path.length === 1;
    const meters = slot.meters.length > 0 && element("div.tw-meters", {}, slot.meters.map(tw.meter));
    const body = [note(hintOf(slot)), meters, control(slot, desk), tw.warnings(slot)];
    const named = { role: "group", "aria-label": slot.title };
    if (!slot.field.folded) {
      const heading = element(top ? "h2" : "p.tw-label", {}, slot.title);
      return element("div.tw-section", named, heading, body);
    }
    const open = desk.memory.open.get(slot.id) ?? slot.value !== undefined;
    if (open) desk.memory.open.set(slot.id, true);
    const click = ({ currentTarget }) => desk.memory.open.set(slot.id, !currentTarget.parentNode.open);
    const given = slot.value !== undefined && element("small", {}, "given");
    const summary = element("summary", { "data-key": `${slot.id}fold`, click }, slot.title, given);
    return element("details.tw-fold", { open }, summary, element("div", named, body));
  }

  function record(slot, desk) {
    const parts = slot.children.filter(child => !isMoot(child));
    const folded = parts.filter(child => child.field.folded);
    return [
      parts.filter(child => !child.field.folded).map(child => section(child, desk)),
      !slot.parent && folded.length > 0 && element("h2", {}, "More options"),
      folded.map(child => section(child, desk)),
    ];
  }

  /** A button that offers the fields that are out of sight. */
  function elsewhere(slot, fields, then) {
    const choices = fields.map(field => {
      const { title, key, hint, place, player } = field;
      return { label: title ?? key, detail: hint, place, player, field };
    });
    const open = () => tw.pick(slot.title, [["", choices]], choice => then(choice.field));
    const alone = fields.length === slot.field.parts.length;
    const [any, other] = fields.every(field => field.place)
      ? ["Choose a place…", "Somewhere else…"]
      : ["Choose…", "Something else…"];
    return fields.length > 0 && button(".tw-quiet", `${slot.id}pick`, open, {}, alone ? any : other);
  }

  function mapping(slot, desk) {
    const inSight = child => !child.field.folded || child.asked || desk.places.has(child.field.place);
    const add = key => {
      desk.memory.added.set(slot.id, [...(desk.memory.added.get(slot.id) ?? []), key]);
      desk.draw();
    };
    const cards = slot.children.filter(inSight).map(child => card(child, desk));
    const grid = element("div.tw-cards", {}, cards);
    if (slot.field.parts) {
      const hidden = slot.children.filter(child => !inSight(child)).map(child => child.field);
      return [grid, elsewhere(slot, hidden, field => add(field.key))];
    }
    const box = element("input", { type: "text", placeholder: "Name", "aria-label": `New in ${slot.title}` });
    const submit = event => {
      event.preventDefault();
      if (box.value.trim()) add(box.value.trim());
    };
    const adder = element("button.tw-add", { "data-key": `${slot.id}pick` }, "Add");
    return [grid, element("form.tw-new", { submit }, box, adder)];
  }

  function list(slot, desk) {
    const add = field => {
      const path = [...slot.path, slot.children.length];
      desk.set(path, field?.preset ?? blank(slot.form.items ?? {}), `${JSON.stringify(path)}x`);
      const item = desk.slots().find(each => tw.same(each.path, path));
      const wanted = item.children.find(child => child.required && child.wholes?.length);
      if (field && wanted) tw.pickOne(wanted, desk);
    };
    const grid = element("div.tw-cards", {}, slot.children.map(child => card(child, desk)));
    if (!slot.field.parts) {
      const label = { "aria-label": `Add to ${slot.title}` };
      return [grid, button(".tw-add", `${slot.id}pick`, () => add(), label, "Add")];
    }
    const starter = (field, at) => {
      const detail = slot.children.some(child => child.field === field) ? "Add another" : field.hint;
      const words = tw.caption({ label: field.title ?? "Add", detail, player: field.player });
      return !field.folded && button(".tw-add.tw-starter", `${slot.id}+${at}`, () => add(field), {}, words);
    };
    const starters = element("div.tw-cards", {}, slot.field.parts.map(starter));
    return [grid, starters, elsewhere(slot, slot.field.parts.filter(field => field.folded), add)];
  }

  const strange = (slot, desk) => tw.asWritten(slot.id, slot.value, () => desk.set(slot.path, undefined));
  const KINDS = { choice: tw.choices, list, mapping, number, record, strange, text };
  const control = (slot, desk) => [typeSwitch(slot, desk), KINDS[slot.kind](slot, desk)];

  tw.controls = (root, desk) => element("div", {}, record(root, desk));
})((window.twBuilder ??= {}));
