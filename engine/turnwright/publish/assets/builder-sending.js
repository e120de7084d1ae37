// The end of the form: the file as it will be sent, what looks wrong with it, and the ways to hand it in.
(tw => {
  const { file, head, links } = window.twForm;
  const part = name => document.getElementById(`tw-${name}`);
  const preview = part("preview");
  const outgoing = part("sealed") ?? preview;
  let mustPaste = false;
  let sealing;

  async function copy() {
    await sealing;
    if (outgoing.textContent) tw.copy(outgoing, part("said"));
  }

  const titles = slot => (slot.parent ? [...titles(slot.parent), slot.title] : []);

  /** Whether what a choice needs is at its place already, or is listed in something that goes there. */
  function isMet({ chosen: { needs }, field }, slots) {
    const beside = slots.filter(each => each.chosen?.place === field.place).flatMap(each => each.parent.children);
    const brings = list => list.entries?.some(entry => list.field.key === needs || entry.choice?.value === needs);
    return field.present?.includes(needs) || beside.some(brings);
  }

  function doubts(slot, _, slots) {
    const expected = slot.field.default !== undefined && slot.items?.length > 0;
    const empty = expected && slot.entries.length === 0 && !slot.chosen && !slot.strange;
    const begun = slot.entries?.length ? slot.items.find(choice => choice.paid) : undefined;
    const wanted = slot.required && slot.parent.value !== undefined && slot.value === undefined;
    const short = slot.entries?.filter(entry => entry.choice && slot.left(entry.choice) < 0) ?? [];
    return [
      wanted && "This is still to be filled in.",
      empty && "Nothing is chosen here.",
      slot.chosen?.needs && !isMet(slot, slots) && `This needs ${slot.chosen.needs} there, and you are sending none.`,
      begun && slot.entries[0].choice !== begun && `The ${begun.paid} already paid for ${tw.nameOf(begun)} may be lost.`,
      ...slot.meters.map(({ spent, limit, unit, over }) => over && `${spent} of ${limit} ${unit}. ${over}`),
      ...short.map(entry => `This asks for more ${tw.nameOf(entry.choice)} than you have.`),
    ]
      .filter(Boolean)
      .map(text => tw.element("li", {}, slot.parent && tw.element("b", {}, `${titles(slot).join(" › ")}: `), text));
  }

  /** Keys go in the order of the form, however the player came to them. */
  function tidied(slot) {
    if (slot.kind === "list") return slot.value && slot.children.map(tidied);
    if (!slot.value || !["record", "mapping"].includes(slot.kind)) return slot.value;
    const preset = Object.keys(slot.field.preset ?? {}).map(key => [key, slot.value[key]]);
    const rest = slot.children.map(child => [child.path.at(-1), tidied(child)]);
    return Object.fromEntries([...preset, ...rest].filter(pair => pair[1] !== undefined));
  }

  tw.offer = root => {
    const answer = { ...head, ...tidied(root) };
    const text = tw.yaml(answer);
    const unchanged = text === preview.textContent;
    preview.textContent = text;
    part("said").textContent = "";
    part("doubts").replaceChildren(...tw.everySlot(root).flatMap(doubts));
    if (!tw.seal) return handIn(text);
    if (unchanged) return;
    // Until they are sealed there is nothing to send, and least of all the orders before these.
    outgoing.textContent = "";
    for (const way of ["download", "send"]) part(way)?.removeAttribute("href");
    sealing = tw.seal(text, answer).then(armour => {
      if (armour && text === preview.textContent) handIn((outgoing.textContent = armour));
    });
  };

  function handIn(text) {
    part("download").href = `data:application/${tw.seal ? "octet-stream" : "yaml"};charset=utf-8,${encodeURIComponent(text)}`;
    if (!links) return;
    const filled = links.new + encodeURIComponent(text).replaceAll("'", "%27");
    mustPaste = Boolean(links.edit) || filled.length > links.longest;
    part("send").href = links.edit || (mustPaste ? links.new : filled);
    if (links.edit) return;
    part("fits").hidden = mustPaste;
    part("too-long").hidden = !mustPaste;
  }

  part("download").download = file.split("/").at(-1);
  part("copy").addEventListener("click", copy);
  part("send")?.addEventListener("click", () => mustPaste && copy());
  part("review").addEventListener("click", () => {
    part("sending").scrollIntoView();
    part("sending-title").focus({ preventScroll: true });
  });
})((window.twBuilder ??= {}));
