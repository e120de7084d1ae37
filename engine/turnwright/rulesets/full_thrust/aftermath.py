"""What a battle's result does to the campaign (FT-29, FT-32 to FT-34)."""

from typing import Any

from turnwright.core import listed
from turnwright.rulesets.full_thrust import wording
from turnwright.rulesets.full_thrust.admirals import flagship
from turnwright.rulesets.full_thrust.casualties import count_casualties
from turnwright.rulesets.full_thrust.crews import season_admiral, unman
from turnwright.rulesets.full_thrust.fog import chart
from turnwright.rulesets.full_thrust.model import Ship
from turnwright.rulesets.full_thrust.prizes import seize
from turnwright.rulesets.full_thrust.reports import WRECKED, Outcome, Toll
from turnwright.rulesets.full_thrust.supply import add
from turnwright.rulesets.full_thrust.territory import claim
from turnwright.rulesets.full_thrust.turn import SHIPS, Turn


def conclude(turn: Turn, outcome: Outcome, how: str, **details: Any) -> None:
    campaign, place, winner = turn.campaign, outcome.place, outcome.winner
    sides = campaign.sides(place)
    campaign.battlefields = sorted({*campaign.battlefields, place})
    players = sorted(sides, key=lambda side: side != winner)
    if winner:
        text = f"{turn.name(winner)} beats {listed(map(turn.name, players[1:]))} at {place}."
    else:
        text = f"{listed(map(turn.name, players))} fight at {place}, and nobody wins."
    details["working"] = [how, *details.get("working", [])]
    turn.tell("battle", "FT-29", text, *players, weight="headline", place=place, **details)
    tolls = {side: [toll for toll in outcome.tolls if toll.ship.owner == side] for side in players}
    for side in players:
        _tell_losses(turn, side, tolls[side], list(sides))
        _suffer(turn, side, tolls[side], won=side == winner)
    for side in players:
        _change_hands(turn, tolls[side], winner, sides)
    campaign.sectors[place].keep_mines(outcome.mines)
    if winner:
        _salvage(turn, place, winner)
        claim(turn, place, winner)
    for side in players:
        chart(campaign, side, place)


def _suffer(turn: Turn, player: str, tolls: list[Toll], *, won: bool) -> None:
    campaign = turn.campaign
    commanding = flagship(campaign, [toll.ship for toll in tolls])
    admiral = commanding.admiral if commanding else None
    for toll in tolls:
        ship = toll.ship
        count_casualties(turn, toll, won=won)
        for item, count in toll.used.items():
            if item in campaign.tables.mines:
                add(ship.hold, item, -count)
            else:
                add(ship.spent, item, count)
        ship.damage, ship.fought = toll.damage, True
        if toll.fate in WRECKED:
            ship.hulk, ship.prize, ship.hold, ship.came_from = True, False, {}, None
            unman(campaign, ship)
    campaign.remove(toll.ship for toll in tolls if toll.fate == "debris")
    living = [*campaign.empires[player].ashore, *(t.ship.admiral for t in tolls if t.fate != "captured")]
    if admiral and any(each is admiral for each in living):
        season_admiral(turn, player, admiral)


def _tell_losses(turn: Turn, player: str, tolls: list[Toll], witnesses: list[str]) -> None:
    campaign = turn.campaign
    destroyed = [toll.ship for toll in tolls if toll.fate in WRECKED]
    damaged = [toll.ship for toll in tolls if toll.fate not in WRECKED and toll.damage > toll.ship.damage]
    clauses = [
        f"loses {wording.fleet(campaign, destroyed)}" * bool(destroyed),
        f"has {wording.fleet(campaign, damaged)} damaged" * bool(damaged),
    ]
    debris = sum(toll.fate == "debris" for toll in tolls)
    turn.tell(
        "losses",
        "FT-29",
        f"{turn.name(player)} {', and '.join(filter(None, clauses)) or 'takes no hull damage'}.",
        player,
        weight="story",
        place=tolls[0].ship.at,
        audience=witnesses if campaign.options.fog else "everyone",
        working=[line for toll in tolls if (line := _describe(turn, toll))],
        fallen=wording.fallen(campaign, destroyed),
        ledger={player: {SHIPS: -debris}} if debris else {},
    )


def _describe(turn: Turn, toll: Toll) -> str:
    ship = toll.ship
    hit = toll.damage > ship.damage and toll.fate not in WRECKED
    notes = [
        f"{toll.damage} of {turn.campaign.design(ship).hull} boxes lost" * hit,
        toll.fate * (toll.fate != "survived"),
        f"used {wording.amounts(dict(sorted(toll.used.items())))}" * bool(toll.used),
    ]
    return f"{turn.label(ship)}: {', '.join(filter(None, notes))}" * any(notes)


def _change_hands(turn: Turn, tolls: list[Toll], winner: str | None, sides: dict[str, list[Ship]]) -> None:
    """The beaten and the escaped must leave. So must a prize that the beaten took, along with them."""
    for toll in tolls:
        beaten = toll.fate == "survived" and winner not in (None, toll.ship.owner)
        toll.ship.fleeing = beaten or toll.fate == "escaped"
    for captor in sorted({toll.captor for toll in tolls if toll.captor}):
        prizes = [toll.ship for toll in tolls if toll.captor == captor]
        seize(turn, prizes, captor, "FT-32")
        for ship in prizes if winner not in (None, captor) else []:
            ship.fleeing, ship.came_from = (
                True,
                next((s.came_from for s in sides[captor] if s.came_from), None),
            )


def _salvage(turn: Turn, place: str, winner: str) -> None:
    """The winner takes every hulk (FT-24), and the fixed defences fall with the sector (FT-31)."""
    campaign = turn.campaign
    left = [ship for ship in campaign.ships if ship.at == place and ship.owner != winner]
    for loser in sorted({ship.owner for ship in left}):
        if hulks := [ship for ship in left if ship.owner == loser and ship.hulk]:
            seize(turn, hulks, winner, "FT-24")
        if forts := [ship for ship in left if ship.owner == loser and campaign.design(ship).fixed]:
            seize(turn, forts, winner, "FT-31")
