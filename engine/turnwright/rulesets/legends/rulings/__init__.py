"""What the GM of a Legends campaign may decree."""

from turnwright.core import NEUTRAL, Names, Rulings, Step, listed
from turnwright.rulesets.legends import wording
from turnwright.rulesets.legends.clerk import Clerk, find, pick_units, require
from turnwright.rulesets.legends.combat.results import read_result
from turnwright.rulesets.legends.fleets import garrison, man_ships, stow
from turnwright.rulesets.legends.model import Duty, Force, Galaxy, Unit
from turnwright.rulesets.legends.options import Options
from turnwright.rulesets.legends.orders import Batch, Result
from turnwright.rulesets.legends.ownership import hand_over, muster_militia, raise_permanent_squads
from turnwright.rulesets.legends.rulings.keys import LegendsRuling
from turnwright.rulesets.legends.setup import LegendSetup, refusing, reinforce, seat, set_features
from turnwright.rulesets.legends.transfers import rename, require_room_aboard
from turnwright.rulesets.legends.turn import ACCOUNTS, Turn
from turnwright.rulesets.legends.victory import retire

_COMPANIONS = {
    "system": ("owner", "features"),
    "player": (*ACCOUNTS, "prestige", "research", "forget", "rename", "force"),
    "force": ("add", "remove", "to"),
    "battle": ("result",),
    "join": ("legend",),
}


class _Registrar(Clerk):
    """A ruling that fails is always refused."""

    def fail(self, where: tuple[str | int, ...], error: Exception) -> None:
        with refusing(self.turn.step.gm, *where):
            raise error


def apply(step: Step[Galaxy], ruling: LegendsRuling) -> None:
    turn, before = Turn(step, dated=False), len(step.gm.problems)
    for subject, keys in _COMPANIONS.items():
        for key in (key for key in keys if getattr(ruling, key) and not getattr(ruling, subject)):
            step.gm.refuse((key,), f"`{key}` needs `{subject}` beside it.")
    if len(step.gm.problems) > before:
        return
    for subject, change in (
        ("system", _rule_on_system),
        ("player", _rule_on_player),
        ("result", _fix_result),
    ):
        if getattr(ruling, subject):
            with refusing(step.gm):
                change(turn, ruling)
    turn.strike_off_the_empty()


def _system(galaxy: Galaxy, text: str | None, key: str) -> str:
    return find(Names.of("a system", galaxy.systems), text or "", key)


def _player(turn: Turn, text: str | None, key: str) -> str:
    player = find(turn.step.players, text or "", key)
    require(player in turn.galaxy.players(), f"{turn.name(player)} is out of the campaign.", None, key)
    return player


def _rule_on_system(turn: Turn, ruling: LegendsRuling) -> None:
    name = _system(turn.galaxy, ruling.system, "system")
    if ruling.owner:
        neutral = Names.of("", [NEUTRAL, "nobody"]).matches(ruling.owner, exactly=True)
        owner, loser = (
            NEUTRAL if neutral else _player(turn, ruling.owner, "owner"),
            turn.galaxy.systems[name].owner,
        )
        if owner != loser:
            fallen = hand_over(turn, name, owner)
            text = f"{name} passes to {turn.name(owner)}."
            turn.tell("captured", None, text, owner, loser, place=name, weight="headline", fallen=fallen)
    if ruling.features is not None:
        with refusing(turn.step.gm, "features"):
            set_features(turn.galaxy, name, ruling.features)
            text = f"{name} now has {listed(turn.galaxy.systems[name].features)}."
            turn.tell("features", None, text, turn.galaxy.systems[name].owner, place=name, weight="story")


def _rule_on_player(turn: Turn, ruling: LegendsRuling) -> None:
    clerk = _Registrar(turn, _player(turn, ruling.player, "player"), ())
    for key, account in {**ACCOUNTS, "prestige": "Prestige"}.items():
        if amount := getattr(ruling, key):
            with clerk.order(key):
                has, floor = (
                    getattr(clerk.faction, key),
                    -turn.galaxy.perks(clerk.player).overdraft * (key == "kc"),
                )
                require(
                    amount > 0 or has + amount >= floor, f"{clerk.name} has only {has:,} {account}.", None
                )
                setattr(clerk.faction, key, has + amount)
                turn.enter(clerk.player, account, amount * (key in ACCOUNTS))
                _announce(clerk, f"{'gains' if amount > 0 else 'loses'} {abs(amount):,} {account}")
    _rule_on_research(clerk, ruling)
    if ruling.force:
        with clerk.order():
            _rule_on_force(clerk, ruling, ruling.force)
    rename(clerk, Batch(rename=ruling.rename))


def _announce(clerk: Clerk, news: str, place: str | None = None) -> None:
    clerk.turn.tell("decreed", None, f"{clerk.name} {news}.", clerk.player, place=place, weight="story")


def _rule_on_research(clerk: Clerk, ruling: LegendsRuling) -> None:
    tables, faction = clerk.galaxy.tables, clerk.faction
    restricted = [name for name, kind in tables.units.items() if kind.restricted]
    names = Names.of("a project or a restricted unit", [*tables.projects, *restricted])
    for key, texts in (("forget", ruling.forget), ("research", ruling.research)):
        for position, text in enumerate(texts):
            with clerk.order(key, position):
                name = find(names, text)
                known = faction.projects if name in tables.projects else faction.unlocked
                if key == "forget" and name in known:
                    known.remove(name)
                    _announce(clerk, f"loses {name}")
                elif key == "research" and name not in known:
                    known.append(name)
                    _announce(clerk, f"is granted {name}")
                    raise_permanent_squads(clerk.turn, clerk.player)


def _rule_on_force(clerk: Clerk, ruling: LegendsRuling, text: str) -> None:
    galaxy, found = clerk.galaxy, clerk.force_names().matches(text)
    system = _system(galaxy, ruling.to, "to") if ruling.to else None
    homes = {f"{name} Garrison": name for name in galaxy.systems_of(clerk.player)}
    if system and ruling.add and not clerk.force_names().matches(text, exactly=True):
        clerk.check_name_is_free(text[:40], "force")
        galaxy.forces.append(force := Force(text[:40], clerk.player, system))
    else:
        force = (
            garrison(galaxy, homes[found[0]])
            if len(found) == 1 and found[0] in homes
            else clerk.force(text, "force")
        )
    if system and (force.at != system or force.voyage):
        require(not force.garrison, "A garrison stays in its system.", "LEG-32", "to")
        _put(galaxy, force, system)
        _announce(clerk, f"has {force.name} at {system}", system)
    if ruling.remove:
        lost = pick_units(force.units, ruling.remove, force.name, "remove")
        require_room_aboard(galaxy, force, [unit for unit in force.units if unit not in lost])
        clerk.turn.lose(force, lost)
        stow(galaxy, force)
        _announce(clerk, f"loses {wording.units(lost)} from {force.name}", force.at)
    if ruling.add:
        added = reinforce(clerk, force, ruling.add, "add")
        _announce(clerk, f"gains {wording.units(added)} in {force.name}", force.at)
    man_ships(galaxy, clerk.player)


def _put(galaxy: Galaxy, force: Force, system: str) -> None:
    force.at, force.voyage, force.bound_for, force.duty = system, None, None, Duty()
    force.arrived = galaxy.day
    stow(galaxy, force)


def _fix_result(turn: Turn, ruling: LegendsRuling) -> None:
    """It may name any unit, since who will be there is not yet known. Those that are not there are spared."""
    galaxy, name = turn.galaxy, _system(turn.galaxy, ruling.battle, "battle")
    muster_militia(galaxy, name)
    units: dict[str, list[Unit]] = {}
    for force in sorted(galaxy.forces, key=lambda each: (each.at != name, each.garrison)):
        if force.at == name or (not force.garrison and name not in galaxy.battles):
            units.setdefault(force.owner, []).extend(force.units)
    given = ruling.result if isinstance(ruling.result, Result) else Result(winner=ruling.result)
    result = galaxy.results[name] = read_result(
        turn,
        given,
        units,
        lambda error: turn.step.gm.refuse(("result", *error.where), error.message, error.rule),
    )
    verdict = f"goes to {turn.name(result.winner)}" if result.winner else "ends as the GM says"
    turn.tell(
        "decreed", "LEG-78", f"This turn's first battle at {name} {verdict}.", place=name, weight="story"
    )


def join(step: Step[Galaxy], player: str, ruling: LegendsRuling) -> None:
    """Without a `legend`, a Military one at the neutral system that is furthest from everybody."""
    turn, galaxy = Turn(step, dated=False), step.state
    places = {name: complex(*galaxy.tables.systems[name].at) for name in galaxy.systems}
    taken = [places[name] for name, system in galaxy.systems.items() if system.owner != NEUTRAL]
    free = [name for name, system in galaxy.systems.items() if system.owner == NEUTRAL]
    if not free and not ruling.legend:
        step.gm.refuse(
            ("join",), "No system is neutral. Free one first, with `system` and `owner: neutral`.", "LEG-07"
        )
        return
    remote = max(
        free, key=lambda name: min((abs(places[name] - each) for each in taken), default=0), default=""
    )
    seat(turn, player, ruling.legend or LegendSetup(calling="military", capital=remote), step.gm, ("legend",))
    faction = galaxy.factions[player]
    text = (
        f"{turn.name(player)}, a {wording.CALLINGS[faction.calling]} Legend, has its capital at "
        f"{faction.capital}."
    )
    turn.tell("seat", "LEG-07", text, player, place=faction.capital, weight="story")


def leave(step: Step[Galaxy], player: str) -> None:
    """A battle that it leaves to one side still has its step, which starts the calendar again."""
    turn, galaxy = Turn(step, dated=False), step.state
    for name in galaxy.systems_of(player):
        hand_over(turn, name, NEUTRAL)
    retire(turn, player)
    for system, sides in galaxy.battles.items():
        if player in sides and len(sides) > 2:
            sides.remove(player)
        elif player in sides:
            galaxy.battles[system] = [side for side in sides if side != player] or sides
            galaxy.results.setdefault(system, Result())
    turn.tell(
        "out", None, f"The systems of {turn.name(player)} turn neutral, and its forces disband.", player
    )


def set_options(step: Step[Galaxy], options: Options) -> None:
    step.state.options = options


def examine(step: Step[Galaxy]) -> None:
    galaxy = step.state
    for player in galaxy.players():
        platforms = [
            each
            for each in galaxy.factions[player].projects
            if galaxy.tables.projects[each].field == "platform"
        ]
        if len(platforms) > 1:
            message = f"{step.names[player]} cannot have both {listed(platforms)}. Add `forget` for one."
            step.gm.refuse(("research",), message, "LEG-47")


RULINGS = Rulings(
    model=LegendsRuling,
    apply=apply,
    join=join,
    leave=leave,
    options=lambda galaxy: galaxy.options,
    set_options=set_options,
    examine=examine,
)
