"""campaign.yaml: what stays live, and what the first step fixes."""

import hashlib
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from turnwright.core import Game, Judge, Names, Problem, Ruleset, Start, Where, name_key, shown
from turnwright.core.names import player_id_fault, title_of
from turnwright.core.problems import HeardEnoughError, RefusedError, errors, tolerated
from turnwright.reading import limits
from turnwright.reading.document import Document, in_order, read
from turnwright.reading.formats import parse_own
from turnwright.reading.logins import read_logins
from turnwright.reading.nodes import Node, Pairs, entries
from turnwright.settings.colours import colour_of
from turnwright.settings.installed import data_node, load_ruleset
from turnwright.settings.look import MapLook, PlaceLook, SideLook, emblems, judge_colours
from turnwright.settings.schedule import Deadline, Schedule, read_schedule, read_span

FILE = "campaign.yaml"

Title = Annotated[
    str, Meta(min_length=1, max_length=80, pattern=r"^[^\n]*$", description="A name, on one line.")
]
Logins = Annotated[
    list[Annotated[str, Meta(max_length=80)]], Meta(max_length=20, description="Logins on the forge.")
]


class Seat(SideLook, kw_only=True, omit_defaults=True):
    name: Title | None = None
    login: Logins = []
    bot: Annotated[bool, Meta(description="Whether a bot plays whenever no orders are sent.")] = False


class Settings(Struct, kw_only=True):
    format: Annotated[int, Meta(ge=1)] = 1
    name: Title = "A Turnwright campaign"
    ruleset: Annotated[str, Meta(description="The game that is played.")]
    gm: Logins = []
    players: Annotated[
        dict[str, Annotated[Seat, Meta(examples=[{"name": "Blue Fleet"}])]],
        Meta(min_length=1, max_length=50, description="Who plays.", examples=[{"blue": {}, "red": {}}]),
    ]
    advance: Literal["all-in", "deadline", "manual"] = "all-in"
    deadline: Annotated[Deadline | None, Meta(examples=[{"every": "sunday 20:00"}])] = None
    grace: Annotated[str, Meta(description="How long CI waits for second thoughts once all are in.")] = "0"
    auto_merge: Annotated[bool, Meta(description="Whether CI merges orders that pass.")] = False
    stand_in_after: Annotated[
        Annotated[int, Meta(ge=1)] | None, Meta(description="Turns missed in a row before a bot takes over.")
    ] = None
    teams: Annotated[
        dict[str, SideLook], Meta(max_length=50, description="How the game's teams look, by name.")
    ] = {}
    places: Annotated[
        dict[str, PlaceLook], Meta(max_length=4000, description="Words and pictures for places, by name.")
    ] = {}
    map: MapLook | None = None
    # These three have the ruleset's own models, and are read only until the first step is resolved.
    options: Any = None
    data: Any = None
    setup: Any = None


class CampaignFile(Struct, frozen=True):
    """campaign.yaml, read."""

    source: bytes
    settings: Settings
    names: dict[str, str]
    """Display names, by player id."""
    schedule: Schedule | None
    grace: timedelta
    document: Document[Settings]
    root: Node

    def fingerprints(self) -> dict[str, str]:
        """Of the parts that the first step fixes. Comments, layout and the order of keys do not count."""
        settings = self.settings
        parts = {key: getattr(settings, key) or None for key in ("options", "data", "setup")}
        parts |= {"ruleset": name_key(settings.ruleset)}
        return {
            key: hashlib.sha256(msgspec.json.encode(part, order="sorted")).hexdigest()[:16]
            for key, part in parts.items()
        }

    def seat(self, player: str) -> Seat:
        seats = self.settings.players.items()
        return next((seat for written, seat in seats if written.lower() == player), Seat())

    def team(self, name: str) -> SideLook:
        teams = self.settings.teams.items()
        return next((look for written, look in teams if name_key(written) == name_key(name)), SideLook())

    def colours(self) -> dict[str, str]:
        """The codes of those that have been chosen, by player."""
        chosen = {player: colour_of(self.seat(player).colour or "") for player in self.names}
        return {player: colour for player, colour in chosen.items() if colour}

    def pictures(self) -> dict[Where, str]:
        """Those that it names."""
        settings = self.settings
        named = {("places", name, "picture"): look.picture for name, look in settings.places.items()}
        background = {("map", "background"): settings.map and settings.map.background}
        sides = [*emblems(settings.players, "players"), *emblems(settings.teams, "teams")]
        every = [*sides, *named.items(), *background.items()]
        return {where: name for where, name in every if name}

    def spoken(self, deadline: datetime | None) -> str | None:
        return self.schedule.spoken(deadline) if self.schedule and deadline else None

    def warning(self, key: str, message: str) -> Problem:
        return in_order([self.document.placed(Problem("warning", message, where=(key,)))], FILE)[0]

    def error(self, key: str, message: str) -> Problem:
        return msgspec.structs.replace(self.warning(key, message), severity="error")


def read_campaign_file(source: bytes) -> CampaignFile:
    try:
        root = parse_own(source, limits.CAMPAIGN_BYTES)
    except RefusedError as error:
        raise RefusedError(*in_order(error.problems, FILE)) from None
    document = read(root, Settings)
    settings, judge = document.value, Judge()
    if settings is None:
        raise RefusedError(*in_order(document.problems, FILE))
    names: dict[str, str] = {}
    for written, seat in settings.players.items():
        player = written.lower()
        name = seat.name or title_of(written)
        twins = [other for other in names if name_key(names[other]) == name_key(name)]
        if fault := player_id_fault(player):
            judge.refuse(("players", written), fault)
        elif twins:
            judge.refuse(
                ("players", written), f"{twins[0]} is called {shown(name)} too. Give one another `name`."
            )
        names[player] = name
        seat.login = read_logins(seat.login, judge, ("players", written, "login"))
    judge_colours(settings.players, judge, "players")
    judge_colours(settings.teams, judge, "teams")
    settings.gm = read_logins(settings.gm, judge, ("gm",))
    grace = read_span(settings.grace, judge, ("grace",))
    if settings.advance == "deadline" and not settings.deadline:
        judge.refuse(
            ("advance",), "This needs a deadline. Add one, such as `deadline: {every: sunday 20:00}`."
        )
    schedule = read_schedule(settings.deadline, judge) if settings.deadline else None
    document.problems.extend(document.placed(problem) for problem in judge.problems)
    return CampaignFile(source, settings, dict(sorted(names.items())), schedule, grace, document, root)


def opening_position(
    config: CampaignFile, ruleset: Ruleset[Any] | None = None
) -> tuple[Game[Any], list[Problem]]:
    """The game as `setup` describes it, and any warnings and ambiguities. Raises RefusedError otherwise."""
    problems = list(config.document.problems)
    try:
        ruleset = ruleset or load_ruleset(config.settings.ruleset)
    except RefusedError as error:
        problems.append(config.document.placed(Problem("error", str(error), where=("ruleset",))))
        raise RefusedError(*in_order(problems, FILE)) from None
    sections = sections_of(config.root)
    empty = Pairs(config.root.line, config.root.column)
    setup = read(sections.get("setup", empty), ruleset.setup_model, ("setup",))
    options = read(sections.get("options", empty), ruleset.options_model, ("options",))
    data = read(data_node(ruleset, sections.get("data")), ruleset.data_model, ("data",))
    problems += setup.problems + options.problems + data.problems
    # With part of the setup dropped, the rules would complain of what is only missing because of that.
    if not errors(tolerated(setup.problems + data.problems)) and options.value is not None:
        judge = Judge(impatient=True)
        with suppress(HeardEnoughError):
            state = ruleset.start(Start(config.names, setup.value, options.value, data.value), judge)
        places = {**setup.places, **options.places, **data.places, **config.document.places}
        problems += [Document(None, [], places).placed(problem) for problem in judge.problems]
        if not errors(tolerated(problems)):
            return Game(ruleset, state, config.names).as_stored(), in_order(problems, FILE)
    raise RefusedError(*in_order(errors(problems), FILE))


def sections_of(root: Node) -> dict[str, Node]:
    """The parts that have the ruleset's own models."""
    keys = Names.of("a section", ("setup", "options", "data"))
    pairs = entries(root)
    return {found: node for key, node in reversed(pairs) for found in keys.matches(key.text, exactly=True)}
