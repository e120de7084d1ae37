"""Plunder: gold washes up on the islands, and captains secretly split their crews to grab it."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from turnwright import core
from turnwright.core import Dice, Event, Field, Request, Step, about

RULES = {
    "PL-1": "Each turn, you may hire more crew with your gold.",
    "PL-2": "Split your crew between the islands.",
    "PL-3": "Each raider rolls a die. The highest total takes the island's gold. On a tie, it stays there.",
    "PL-4": "A beaten party loses one of its crew, though a captain never has fewer than at the start.",
    "PL-5": "Then a die's worth of gold washes up on each island.",
    "PL-6": "The richest captain wins, once anybody has the fortune that the GM has set.",
}
Amount = Annotated[int, Meta(ge=0, le=1000)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]


class Setup(Struct):
    islands: Annotated[dict[Name, Amount], Meta(min_length=1, max_length=30), about("Gold, by island.")]


class Options(Struct):
    fortune: Annotated[int, Meta(ge=1, le=1000), about("The gold that ends the game.", "PL-6")] = 40


class Figures(Struct):
    crew: Amount
    wage: Amount
    islands: list[Name]


class Captain(Struct):
    crew: int
    gold: int = 0


class Sea(Struct):
    islands: dict[str, int]
    captains: dict[str, Captain]
    options: Options
    figures: Figures
    turn: int = 1


class Orders(core.Answer, kw_only=True, omit_defaults=True):
    raid: Annotated[tuple[Name, ...], Meta(max_length=30), about("Parties, as `3 Gull Cay`.")] = ()
    hire: Annotated[int, Meta(ge=0, le=20), about("How many more crew to hire.")] = 0


def generate(players: Sequence[str], figures: Figures, dice: Dice) -> Setup:
    return Setup({name: dice.about(name).die(6) for name in figures.islands[: len(players) + 1]})


def start(given: core.Start, judge: core.Judge) -> Sea:
    captains = {player: Captain(given.data.crew) for player in given.names}
    return Sea(given.setup.islands, captains, given.options, given.data)


def ending(sea: Sea) -> core.Ending | None:
    most = max(captain.gold for captain in sea.captains.values())
    richest = [player for player, captain in sea.captains.items() if captain.gold == most]
    return core.Ending(sea.turn - 1, richest, "A fortune is made.") if most >= sea.options.fortune else None


def requests(sea: Sea) -> list[Request]:
    if ending(sea):
        return []
    default = "The crew stays in port."
    return [Request(player=player, turn=sea.turn, stage="orders", default=default) for player in sea.captains]


def fields(sea: Sea, request: Request) -> list[Field]:
    captain = sea.captains[request.player]
    isles = [core.Choice(name, note=f"{gold} gold", cost=1, place=name) for name, gold in sea.islands.items()]
    crew, example = core.Budget("crew", captain.crew, "Hire more, or send fewer."), [f"2 {min(sea.islands)}"]
    return [
        Field(key="hire", hint=f"Each costs {sea.figures.wage} gold. You have {captain.gold}.", example=0),
        Field(key="raid", hint=RULES["PL-2"], choices={"Islands": isles}, budgets=[crew], example=example),
    ]


def hire(step: Step[Sea]) -> None:
    """PL-1. It comes before the raids, so that a player knows what they can afford."""
    for player, orders in step.answers.items():
        captain, price = step.state.captains[player], orders.hire * step.state.figures.wage
        if price > captain.gold:
            message = f"That costs {price} gold, and you have {captain.gold}. Hire fewer."
            step.judges[player].refuse(("hire",), message, "PL-1")
        elif orders.hire:
            captain.gold -= price
            captain.crew += orders.hire
            text, ledger = f"{step.names[player]} hires {orders.hire}.", {"gold": -price, "crew": orders.hire}
            step.tell(Event("hire", "PL-1", text, "everyone", [player], ledger={player: ledger}))


def landings(step: Step[Sea]) -> dict[str, dict[str, int]]:
    """Raiders, by island and captain (PL-2)."""
    names = core.Names.of("an island", step.state.islands)
    landed: dict[str, dict[str, int]] = {}
    for player, orders in step.answers.items():
        left, judge = step.state.captains[player].crew, step.judges[player]
        for position, text in enumerate(orders.raid):
            count, name = names.split_count(text)
            if count > left:
                judge.refuse(("raid", position), f"You have only {left} crew left. Send fewer.", "PL-2")
            elif (island := names.find(name, judge, ("raid", position), "PL-2")) and count:
                parties = landed.setdefault(island, {})
                parties[player] = parties.get(player, 0) + count
                left -= count
    return landed


def raid(step: Step[Sea]) -> None:
    for island, parties in sorted(landings(step).items()):
        if step.rehearsal:
            text = f"{sum(parties.values())} of your crew raid {island}."
            step.tell(Event("raid", "PL-3", text, [*parties], [*parties], depends=["dice", "rivals"]))
        else:
            fight(step, island, parties)


def fight(step: Step[Sea], island: str, parties: dict[str, int]) -> None:
    """PL-3, PL-4"""
    sea, dice = step.state, step.dice.about("turn", step.state.turn, island)
    rolls = {player: dice.about(player).roll(step.names[player], count) for player, count in parties.items()}
    best = max(sum(roll.dice) for roll in rolls.values())
    winners = [player for player, roll in rolls.items() if sum(roll.dice) == best]
    beaten = [player for player in parties if player not in winners]
    text = f"The fight for {island} is a draw."
    event = Event("raid", "PL-3", text, "everyone", winners + beaten, place=island, rolls=[*rolls.values()])
    event.weight = "headline" if len(parties) > 1 else "story"
    if len(winners) == 1:
        gold, sea.islands[island] = sea.islands[island], 0
        sea.captains[winners[0]].gold += gold
        event.text = f"{step.names[winners[0]]} takes {gold} gold from {island}."
        event.ledger[winners[0]] = {"gold": gold}
    for player in beaten:
        if sea.captains[player].crew > sea.figures.crew:
            sea.captains[player].crew -= 1
            event.ledger[player] = {"crew": -1}
    step.tell(event)


def tide(step: Step[Sea]) -> None:
    """PL-5, PL-6"""
    for island in step.state.islands:
        step.state.islands[island] += step.dice.about("turn", step.state.turn, "tide", island).die(6)
    step.state.turn += 1
    if end := ending(step.state):
        text = f"{core.who_wins(step.names[player] for player in end.winners)}: {end.reason.lower()}"
        step.tell(Event("victory", "PL-6", text, "everyone", end.winners, "headline"))


def view(sea: Sea, names: Mapping[str, str]) -> core.View:
    isles = [core.Place(name, name, note=f"{gold} gold", ownable=False) for name, gold in sea.islands.items()]
    rows = [core.Row([captain.gold, captain.crew], player) for player, captain in sea.captains.items()]
    rules = core.Section("The rules", [core.Text(text, rule) for rule, text in RULES.items()])
    return core.View(
        map=core.Map([core.Region(isle.name, [isle]) for isle in isles]),
        standings=core.Table(["Captain", "Gold", "Crew"], rows),
        rules=[rules, core.house_rules(sea.options)],
    )


def bot(sea: Sea, request: Request, dice: Dice) -> Orders:
    """Sends two parties, most often to rich islands, and hires early on."""
    captain = sea.captains[request.player]
    hoards = [island for island, gold in sea.islands.items() for _ in range(gold + 1)]
    first = dice.die(captain.crew + 1) - 1
    parties = tuple(f"{count} {dice.pick(hoards)}" for count in (first, captain.crew - first) if count)
    hires = int(sea.turn < 5 and captain.gold >= sea.figures.wage)
    return Orders(turn=request.turn, player=request.player, raid=parties, hire=hires)


RULESET = core.Ruleset(
    title="Plunder",
    version=1,
    package=__name__,
    setup_model=Setup,
    options_model=Options,
    data_model=Figures,
    state_model=Sea,
    generate=generate,
    start=start,
    requests=requests,
    fields=fields,
    ending=ending,
    stages={"orders": core.Stage(Orders, [hire, raid, tide])},
    totals=lambda sea: {player: {"gold": c.gold, "crew": c.crew} for player, c in sea.captains.items()},
    view=view,
    bot=bot,
)
