"""Gaining research (FT-52, FT-56)."""

from turnwright.core import Roll, listed
from turnwright.rulesets.full_thrust import naming, technology, wording
from turnwright.rulesets.full_thrust.model import Ship
from turnwright.rulesets.full_thrust.turn import NPV, RESEARCH, Command, Turn


def read_research(command: Command) -> None:
    campaign, player, orders, judge = command.campaign, command.player, command.orders, command.judge
    if not campaign.options.research:
        if orders.research:
            judge.refuse(("research",), "This campaign has everything unlocked. Remove `research`.", "FT-51")
        return
    command.plan.research = naming.research_dice(campaign, player, orders.research, judge)
    if orders.finds:
        command.plan.finds = naming.open_field(campaign, player, orders.finds, judge, ("finds",))
    for field, _ in command.plan.research:
        if not technology.next_level(campaign.tables, campaign.empires[player], field):
            judge.warn(("research",), f"{wording.field(field)} has nothing more to give.", "FT-53")


def research(turn: Turn) -> None:
    """Each die is a purchase of its own, so a field gets as many as the bank can pay for."""
    campaign = turn.campaign
    price = campaign.tables.figures.die_cost
    for player in turn.acting if campaign.options.research else []:
        empire = campaign.empires[player]
        for field, wanted in empire.plan.research:
            if count := min(wanted, max(empire.bank, 0) // price):
                cause = f"{turn.name(player)} spends {count * price} NPV on research"
                roll_for(turn, player, field, count, cause, "FT-52", count * price)
            if left := wanted - count:
                what = f"The rest of {wording.field(field)} research, {wording.dice(left)},"
                turn.affords(player, left * price, what, ("research",))


def roll_for(
    turn: Turn, player: str, field: str, count: int, cause: str, rule: str, paid: int = 0, subject: str = ""
) -> None:
    empire = turn.campaign.empires[player]
    empire.bank -= paid
    if not turn.rehearsal:
        roll = turn.dice("research", player, field, subject).roll(wording.field(field), count)
        learn(turn, player, field, roll, cause, rule, paid)
        return
    level = empire.research.get(field, 0)
    text = f"{cause}: {wording.field(field)} rises from {level} to about {level + count * 7 // 2}."
    if goal := technology.next_level(turn.campaign.tables, empire, field):
        text += f" The next advance is at {goal}."
    turn.foresee("research", rule, text, player, ledger={player: {NPV: -paid}} if paid else {})


def learn(turn: Turn, player: str, field: str, roll: Roll, cause: str, rule: str, paid: int = 0) -> None:
    """Levels only ever rise: reaching an advance spends nothing (FT-53)."""
    levels = turn.campaign.empires[player].research
    before = levels.get(field, 0)
    after = levels[field] = before + sum(roll.dice)
    steps = turn.campaign.tables.research[field]
    reached = [name for name in sorted(steps, key=steps.__getitem__) if before < steps[name] <= after]
    text = f"{cause}: {wording.field(field)} rises from {before} to {after}"
    text += f", which reaches {listed(reached)}." if reached else "."
    ledger = {player: {RESEARCH: after - before} | ({NPV: -paid} if paid else {})}
    turn.tell("research", rule, text, player, rolls=[roll], ledger=ledger)


def study_prize(turn: Turn, ship: Ship) -> None:
    """A die in each field where it is ahead, which opens another species' weapons. Hulks teach nothing."""
    campaign, empire = turn.campaign, turn.campaign.empires[ship.owner]
    if not ship.prize or not campaign.options.research:
        return
    ahead = [
        a
        for a in technology.advances(campaign.tables, campaign.design(ship))
        if not technology.has(empire, a)
    ]
    for field in technology.needs(ahead):
        if not technology.is_open(empire, field):
            empire.weapons.append(field)
            text = f"{turn.name(ship.owner)} may now research {wording.field(field)} weapons."
            turn.tell("opened", "FT-56", text, ship.owner, weight="story")
        cause = f"{turn.name(ship.owner)} studies {turn.label(ship)}"
        roll_for(turn, ship.owner, field, 1, cause, "FT-56", subject=ship.id)
