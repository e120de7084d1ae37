// Adds up a tree of slots: what each budget has spent, and what each stock has left.
(tw => {
  const add = (sums, key, amount) => sums.set(key, (sums.get(key) ?? 0) + amount);
  // What is yet to be supplied may be written in other words than what supplies it, which is then its label.
  const stockKey = (stock, choice) => JSON.stringify([stock, (choice.most === 0 && choice.label) || choice.value]);
  const nearestBudget = slot => slot && (slot.field.budgets?.[0] ?? nearestBudget(slot.parent));
  const known = slot => slot.entries.filter(entry => entry.choice);

  /** Gives each entry its `cost`, and how many of it are `covered` by what the entries above it leave. */
  function price(slot) {
    let left = slot.field.budgets?.[0]?.amount ?? Infinity;
    for (const entry of known(slot)) {
      const each = entry.choice.cost ?? 0;
      const paid = entry === slot.entries[0] ? (entry.choice.paid ?? 0) : 0;
      entry.cost = each * entry.count - paid;
      entry.covered = entry.cost <= left ? entry.count : Math.floor((left + paid) / each);
      left = Math.max(0, left - entry.cost);
    }
  }

  /** Lists that say what they take are served before those that are left out, and so take the usual. */
  function shareOut(lists) {
    const supplied = new Map();
    const taken = new Map();
    const stockOf = slot => slot.field.draws ?? slot.id;
    const serve = slot => {
      slot.stock = choice => (choice.most ?? Infinity) + (supplied.get(stockKey(stockOf(slot), choice)) ?? 0);
      const used = choice => taken.get(stockKey(stockOf(slot), choice)) ?? 0;
      slot.left = choice => slot.stock(choice) - used(choice);
      if (slot.unsaid) {
        slot.entries = slot.items
          .map(choice => ({ choice, count: Math.min((choice.usual ?? 0) - used(choice), slot.left(choice)) }))
          .filter(entry => entry.count > 0);
      }
      price(slot);
      for (const { choice, count, covered } of known(slot)) {
        add(taken, stockKey(stockOf(slot), choice), count);
        if (slot.field.supplies) add(supplied, stockKey(slot.field.supplies, choice), covered);
      }
    };
    const rank = slot => (slot.field.supplies ? 0 : slot.unsaid ? 2 : 1);
    [...lists].sort((one, other) => rank(one) - rank(other)).forEach(serve);
  }

  /** Sets `meters` on a slot and all below it. Gives what it has used and gained, by unit. */
  function measure(slot) {
    const used = new Map();
    const gained = new Map();
    const picks = slot.kind === "choice" ? known(slot) : [];
    if (slot.chosen) picks.push({ choice: slot.chosen, count: 1, cost: slot.chosen.cost ?? 0 });
    for (const { choice, count, cost } of picks) {
      add(used, nearestBudget(slot)?.unit, cost);
      for (const [unit, amount] of Object.entries(choice.uses ?? {})) {
        add(amount < 0 ? gained : used, unit, Math.abs(amount) * count);
      }
    }
    for (const below of slot.children.map(measure)) {
      below.used.forEach((amount, unit) => add(used, unit, amount));
      below.gained.forEach((amount, unit) => add(gained, unit, amount));
    }
    slot.meters = (slot.field.budgets ?? []).map(({ unit, amount, over }) => {
      const limit = amount === undefined ? Infinity : amount + (gained.get(unit) ?? 0);
      const spent = used.get(unit) ?? 0;
      used.set(unit, Math.min(spent, limit));
      return { unit, spent, limit, over: spent > limit ? (over ?? "This is more than you have.") : null };
    });
    return { used, gained };
  }

  tw.addUp = root => {
    shareOut(tw.everySlot(root).filter(slot => slot.kind === "choice"));
    measure(root);
    return root;
  };
  tw.unitOf = slot => nearestBudget(slot)?.unit ?? "";
})((window.twBuilder ??= {}));
