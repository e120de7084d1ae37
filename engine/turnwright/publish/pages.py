"""Every generated file of a campaign's site. What it shows of the game comes from stored views alone.

No page grows with the history: a long list shows its latest entries, or runs on over several pages.
"""

from collections.abc import Iterator, Mapping, Sequence
from posixpath import basename
from typing import Any, TypeVar

from turnwright.campaign.folder import Campaign
from turnwright.campaign.private import restored
from turnwright.campaign.status import Status
from turnwright.core import Report, Sheet
from turnwright.core.ledger import flows
from turnwright.forge.address import Address
from turnwright.publish import gazetteer
from turnwright.publish.annals import Annals
from turnwright.publish.builder import builder_files
from turnwright.publish.calls import call_for
from turnwright.publish.chapters import Chronicle
from turnwright.publish.charts import Chart, draw_chart
from turnwright.publish.desk import desk
from turnwright.publish.exports import exports
from turnwright.publish.figures import Reel
from turnwright.publish.legend import words
from turnwright.publish.livery import liveries
from turnwright.publish.logs import Logbook
from turnwright.publish.markup import render, stated_rules
from turnwright.publish.paths import File, assets, place_page
from turnwright.publish.sealing import Secrecy, key_page, starts_campaigns
from turnwright.publish.sheets import OWN_SHEET, guess_setting, printouts
from turnwright.publish.story import story_parts
from turnwright.reading.schema import schema_of

T = TypeVar("T")

_RECENT = 20
_ON_THE_FRONT = 6
_LOSSES_ON_A_PAGE = 60


def pages(
    campaign: Campaign, status: Status, address: Address | None, private: Mapping[str, str] = {}
) -> Iterator[File]:
    """`private` has words that may not be published, by the placeholders that stand for them."""
    site = _Site(campaign, status, address, private)
    # The turns come first, because they fill in the annals that the rest are written from.
    for part in (site.turns, site.front, site.players, site.places, site.lists, site.sheets, site.help):
        yield from part()
    can_seal = not site.secrecy or site.secrecy.can_seal
    yield from builder_files(campaign, site.calls, address, site.reel.latest, site.render, can_seal=can_seal)
    yield from exports(campaign, status, site.now, site.annals, address)
    yield from site.secrecy.files(site.render, address) if site.secrecy else []
    yield from key_page(campaign, site.render, address)
    yield from assets()


class _Site:
    def __init__(
        self, campaign: Campaign, status: Status, address: Address | None, private: Mapping[str, str]
    ) -> None:
        self.campaign, self.status, self.address, self.private = campaign, status, address, private
        self.own_clocks = campaign.game.ruleset.own_clocks
        self.now = restored(campaign.game.view([]), private)
        self.liveries = liveries(campaign.game.names)
        self.printouts = [] if status.ending else printouts(self.now.sheets)
        self.calls = [call_for(campaign, pending, self.printouts) for pending in status.pending]
        self.spare_printouts = [p for p in self.printouts if all(p not in c.printouts for c in self.calls)]
        self.annals = Annals()
        self.logbooks = {player: Logbook(player) for player in self.liveries if self.own_clocks}
        places = gazetteer.with_pages(self.now)
        self.reel = Reel(self.liveries, places.keys())
        self.secrecy = Secrecy(campaign, campaign.seal, address) if campaign.seal else None
        self._shared = {
            "players": self.liveries,
            "places": places,
            "stated": stated_rules(self.now),
            "words": words(self.now.map) if self.now.map else {},
            "has_map": bool(self.now.map),
            "own_clocks": self.own_clocks,
            "secrecy": self.secrecy,
            "calls": self.calls,
            "fogged": campaign.fogged,
        }

    def render(self, template: str, **values: Any) -> str:
        return render(template, **self._shared, **values)

    def turns(self) -> Iterator[File]:
        chronicle = Chronicle(self.campaign, self.private)
        if start := chronicle.start():
            self.annals.begin(start)
            yield from self.reel.begin(start)
        sheets = [each.sheet for call in self.calls if call.battle for each in call.printouts]
        battles = [sheet.place for sheet in sheets if sheet.place and not self.own_clocks]
        for chapter in chronicle.chapters():
            self.annals.add(chapter)
            for logbook in self.logbooks.values():
                logbook.add(chapter)
            yield from self.reel.add(chapter, battles) if chapter.passages else []
            parts = story_parts(chapter, own_clocks=self.own_clocks)
            values = {"chapter": chapter, "turns": chronicle.turns, "figure": self.reel.latest}
            yield self._page(f"turns/{chapter.turn:03}", "turn", **values, **parts)
        self.annals.bulletins.sort(key=lambda bulletin: bulletin.step)
        if self.own_clocks and self.campaign.head:
            yield from self.reel.end(self.now)

    def front(self) -> Iterator[File]:
        timeline, files = self.reel.timeline()
        yield from files
        latest = _latest([s for s in self.annals.summaries.values() if s.state != "unplayed" or s.rulings], 2)
        yield self._page(
            "index",
            "front",
            status=self.status,
            figure=self.reel.latest,
            timeline=timeline,
            view=self.now,
            summaries=latest if latest and latest[0].state == "unplayed" else latest[:1],
            bulletins=_latest(self.annals.bulletins, _ON_THE_FRONT),
            spare_printouts=self.spare_printouts,
            head=self.campaign.head,
            is_sample=starts_campaigns(self.campaign) and not self.campaign.charter.settings.gm,
        )

    def players(self) -> Iterator[File]:
        leading: dict[str, Chart] = {}
        for player, livery in self.liveries.items():
            drawn = (draw_chart(heading, series, livery) for heading, series in self.annals.figures.items())
            charts = [chart for chart in drawn if chart]
            yield from ((chart.file, chart.markup) for chart in charts)
            if charts:
                leading[player] = charts[0]
            logbook = self.logbooks.get(player, Logbook(player))
            yield self._page(
                f"players/{player}",
                "player",
                player=livery,
                sections=self.now.players.get(player, []),
                spare_printouts=[each for each in self.spare_printouts if player in each.sheet.players],
                log=logbook if logbook.entries else None,
                charts=charts,
                ledger=flows(self.annals.last_story.get(player, []), player),
                news=_latest(self.annals.news[player], _RECENT),
            )
            for name, entries, earlier, later in _with_neighbours(logbook.pages()):
                yield self._page(name, "log", player=livery, entries=entries, earlier=earlier, later=later)
        yield self._page("players/index", "players", view=self.now, charts=leading)

    def places(self) -> Iterator[File]:
        yield self._page("places/index", "places", chart=self.now.map)
        for entry in gazetteer.entries(self.now):
            place = entry["place"].id
            yield self._page(
                place_page(place),
                "place",
                **entry,
                reigns=_latest(self.annals.reigns[place], _RECENT),
                happenings=_latest(self.annals.happenings[place], _RECENT),
            )

    def lists(self) -> Iterator[File]:
        yield from self._paged("turns/index", "turns", list(self.annals.summaries.values()), _RECENT)
        yield from self._paged("turns/fallen", "fallen", self.annals.losses, _LOSSES_ON_A_PAGE)
        if self.own_clocks:
            yield from self._paged("turns/news", "news", self.annals.bulletins, 2 * _RECENT)

    def sheets(self) -> Iterator[File]:
        values = {"base": "../", "campaign": self.campaign.charter.settings.name}
        for each in self.printouts:
            call = next((call for call in self.calls if each in call.printouts), None)
            setting = guess_setting(each.sheet)
            yield each.file, self.render("sheet.html", **values, **setting, sheet=each.sheet, call=call)
        if self.campaign.fogged:
            blank = Sheet(group="", title="Your sheet", players=[], sections=[])
            yield (
                OWN_SHEET,
                self.render("sheet.html", **values, **guess_setting(blank), sheet=blank, call=None),
            )

    def help(self) -> Iterator[File]:
        stages = self.campaign.game.ruleset.stages
        models: dict[str, type] = {name: stage.answer for name, stage in stages.items()}
        values = {"address": self.address, "settings": self.campaign.charter.settings}
        yield self._page("join", "join", **values)
        yield self._page(
            "manual",
            "manual",
            **values,
            has_battles=any(issubclass(model, Report) for model in models.values()),
            keys={stage: schema_of(model)["properties"] for stage, model in models.items()},
        )
        yield self._page("rules", "rules", sections=self.now.rules)
        slips = desk(self.campaign, self.status, self.calls, self.address)
        yield self._page("give/gm", "desk", **values, **slips, status=self.status)

    def _page(self, name: str, template: str, **values: Any) -> File:
        return f"{name}.md", self.render(template, base="../" * name.count("/"), **values)

    def _paged(self, name: str, template: str, entries: Sequence[Any], size: int) -> Iterator[File]:
        """The latest entries come first, on the page that has the plain name."""
        latest = entries[::-1]
        names = [name, *(f"{name}-{page + 2}" for page in range((len(latest) - 1) // size))]
        parts = {each: latest[page * size : (page + 1) * size] for page, each in enumerate(names)}
        for each, part, later, earlier in _with_neighbours(parts):
            yield self._page(each, template, entries=part, later=later, earlier=earlier)


def _with_neighbours(parts: dict[str, T]) -> Iterator[tuple[str, T, str | None, str | None]]:
    """Each page and what is on it, with the names of the pages before and after it."""
    around = [None, *map(basename, parts), None]
    return ((name, part, around[at], around[at + 2]) for at, (name, part) in enumerate(parts.items()))


def _latest(entries: Sequence[T], most: int) -> Sequence[T]:
    return entries[: -most - 1 : -1]
