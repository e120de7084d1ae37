// Lays an answer over its schema and fields. The result is a tree of slots, one for each thing to fill in.
// The answer itself is the only state, so whatever no slot understands stays in it untouched.
(tw => {
  const typeOf = value =>
    Array.isArray(value) ? "array" : value === null ? "null" : Number.isInteger(value) ? "integer" : typeof value;
  const own = (holder, key) => (holder && Object.hasOwn(holder, key) ? holder[key] : undefined);
  const loosely = text => text.toLowerCase().replace(/[\s_-]+/g, "").replace(/s$/, "");
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  const alike = (one, other) =>
    typeof one === "string" && typeof other === "string" ? loosely(one) === loosely(other) : same(one, other);
  /** The item that matches exactly, or else the one that differs only in case, spacing or plural. */
  const closest = (items, valueOf, value) =>
    items.find(item => same(valueOf(item), value)) ?? items.find(item => alike(valueOf(item), value));
  const spoken = key => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

  /** What a value may be, by JSON type. */
  function formsOf(schema) {
    if (schema.allOf) return Object.fromEntries(schema.allOf.map(each => [each.if.type, each.then]));
    return { [schema.type ?? "string"]: schema };
  }

  function formFor(forms, value) {
    const type = typeOf(value) === "integer" && !forms.integer ? "number" : typeOf(value);
    return forms[type] && (!forms[type].enum || forms[type].enum.includes(value)) ? type : undefined;
  }

  /** Choices by heading: the field's own, those of the mapping that holds it, or those of its schema. */
  function groupsOf(slot, form) {
    const mine = slot.field.choices ?? {};
    const handed = slot.parent?.kind === "mapping" ? (slot.parent.field.choices ?? {}) : {};
    const values = Object.values(mine).flat().map(choice => choice.value);
    const rest = Object.entries(handed)
      .filter(([heading]) => !Object.hasOwn(mine, heading))
      .map(([heading, choices]) => [heading, choices.filter(each => !values.some(v => same(v, each.value)))]);
    const groups = [...Object.entries(mine), ...rest];
    if (groups.length) return groups;
    const words = form.enum ?? form.items?.enum;
    if (words) return [["", words.map(value => ({ value, label: spoken(String(value)), most: 1 }))]];
    return form.type === "boolean" ? [["", [{ value: true, label: "Yes" }, { value: false, label: "No" }]]] : [];
  }

  /** An item of a list as a choice and a count. One that is no choice keeps only its `written` form. */
  function entryOf(written, choices) {
    const find = value => closest(choices, choice => choice.value, value);
    if (find(written)) return { written, choice: find(written), count: 1 };
    if (typeof written === "string") {
      const [, count, rest] = written.match(/^([1-9]\d*) (.+)$/s) ?? [];
      return rest && find(rest) ? { written, choice: find(rest), count: Number(count) } : { written };
    }
    for (const choice of typeOf(written) === "object" ? choices : []) {
      const [valueKey, nameKey] = choice.naming ?? [];
      const keys = Object.keys(written);
      if (valueKey && alike(written[valueKey], choice.value) && keys.every(key => choice.naming.includes(key))) {
        return { written, choice, count: 1, name: written[nameKey] };
      }
      const count = written[keys[0]] / own(choice.value, keys[0]);
      if (Number.isInteger(count) && count > 0 && same(itemOf({ choice, count }), written)) {
        return { written, choice, count };
      }
    }
    return { written };
  }

  function itemOf({ written, choice, count, name }) {
    if (written !== undefined) return written;
    if (name) return { [choice.naming[0]]: choice.value, [choice.naming[1]]: name };
    if (count === 1) return choice.value;
    if (typeof choice.value === "string") return `${count} ${choice.value}`;
    const times = part => (typeof part === "number" ? part * count : part);
    return Object.fromEntries(Object.entries(choice.value).map(([key, part]) => [key, times(part)]));
  }

  function fillChoices(slot, groups) {
    const { forms, value, field } = slot;
    const only = test =>
      groups.map(([heading, choices]) => [heading, choices.filter(test)]).filter(group => group[1].length);
    const isWhole = choice => !forms.array || formFor(forms, choice.value) !== undefined;
    slot.kind = "choice";
    slot.wholes = only(isWhole);
    slot.offers = only(choice => !isWhole(choice));
    slot.items = slot.offers.flatMap(group => group[1]);
    slot.chosen = closest(slot.wholes.flatMap(group => group[1]), choice => choice.value, value);
    slot.unsaid = value === undefined || same(value, field.default);
    const listed = Array.isArray(value) && !slot.chosen && forms.array && (slot.items.length || !slot.wholes.length);
    slot.entries = listed ? value.map(item => entryOf(item, slot.items)) : [];
    slot.strange = !slot.unsaid && !slot.chosen && !listed;
  }

  function fillRecord(slot, form, memory) {
    const parts = slot.field.parts ?? [];
    const keys = new Set([...parts.map(part => part.key), ...Object.keys({ ...form.properties, ...slot.value })]);
    slot.kind = "record";
    for (const key of keys) {
      if (key === null || Object.hasOwn(slot.field.preset ?? {}, key)) continue;
      const child = slotOf(own(form.properties, key), parts.find(part => part.key === key), slot, key, memory);
      child.required = form.required?.includes(key) ?? false;
      child.title = child.field.title ?? spoken(key);
      slot.children.push(child);
    }
  }

  function fillMapping(slot, form, memory) {
    const parts = slot.field.parts ?? [];
    const written = [...new Set([...Object.keys(slot.value ?? {}), ...(memory.added.get(slot.id) ?? [])])];
    const partFor = key => closest(parts, part => part.key, key);
    const keys = parts.map(part => written.find(key => partFor(key) === part) ?? part.key);
    slot.kind = "mapping";
    for (const key of new Set([...keys, ...written])) {
      const child = slotOf(form.additionalProperties || {}, partFor(key), slot, key, memory);
      child.title = child.field.title ?? child.field.key ?? key;
      child.asked = written.includes(key);
      slot.children.push(child);
    }
  }

  function fillList(slot, form, memory) {
    slot.kind = "list";
    slot.children = (slot.value ?? []).map((item, at) => {
      const fits = part => Object.entries(part.preset ?? {}).every(([key, value]) => alike(own(item, key), value));
      const child = slotOf(form.items ?? {}, slot.field.parts?.find(fits), slot, at, memory);
      child.title = child.field.title ?? `${spoken(String(slot.path.at(-1)))} ${at + 1}`;
      return child;
    });
  }

  function fill(slot, memory) {
    if (!slot.schema) return { ...slot, kind: "strange" };
    const forms = (slot.forms = formsOf(slot.schema));
    slot.type = formFor(forms, slot.value) ?? memory.types.get(slot.id) ?? Object.keys(forms)[0];
    const form = (slot.form = forms[slot.type] ?? {});
    // A mapping's choices are for its entries, unless they are mappings themselves.
    const first = Object.values(slot.field.choices ?? {}).flat()[0];
    const handsDown = form.additionalProperties && (slot.field.parts || typeOf(first?.value) !== "object");
    const groups = handsDown ? [] : groupsOf(slot, form);
    if (groups.length) fillChoices(slot, groups);
    else if (slot.value !== undefined && !formFor(forms, slot.value)) slot.kind = "strange";
    else if (slot.type === "array") fillList(slot, form, memory);
    else if (slot.type === "object") (form.properties ? fillRecord : fillMapping)(slot, form, memory);
    else slot.kind = slot.type === "string" ? "text" : "number";
    return slot;
  }

  function slotOf(schema, field, parent, key, memory) {
    const path = [...parent.path, key];
    const value = own(parent.value, key);
    return fill({ schema, field: field ?? {}, parent, path, id: JSON.stringify(path), value, children: [] }, memory);
  }

  /** `memory` holds what the player has opened but not yet filled in. */
  tw.slots = (form, answer, memory) => {
    const whole = form.fields.find(field => field.key === null);
    const field = { ...whole, preset: form.head, parts: form.fields };
    return fill({ schema: form.schema, field, path: [], id: "[]", value: answer, children: [] }, memory);
  };

  /** A copy with one value changed, or removed if it is undefined. What that leaves empty goes too. */
  function changed(holder, [key, ...rest], value) {
    const part = rest.length ? changed(own(holder, key), rest, value) : value;
    if (typeof key === "number") {
      const items = [...(holder ?? [])];
      if (part === undefined && !rest.length) items.splice(key, 1);
      else items[key] = part ?? (typeof rest[0] === "number" ? [] : {});
      return items.length ? items : undefined;
    }
    const pairs = Object.entries({ ...holder, [key]: part }).filter(pair => pair[1] !== undefined);
    return pairs.length ? Object.fromEntries(pairs) : undefined;
  }

  const everySlot = slot => [slot, ...slot.children.flatMap(everySlot)];

  Object.assign(tw, { changed, everySlot, formsOf, itemOf, same });
})((window.twBuilder ??= {}));
