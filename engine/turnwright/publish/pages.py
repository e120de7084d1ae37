"""Every generated file of a campaign's site. What it shows of the game comes from stored views alone.

No page grows with the history: a long list shows its latest entries, or runs on over several pages.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from posixpath import basename
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from turnwright.campaign.folder import Campaign
from turnwright.campaign.status import Status
from turnwright.core import Text, View
from turnwright.core.ledger import flows
from turnwright.forge.address import Address
from turnwright.publish.annals import Annals, ownable_places
from turnwright.publish.builder import builder_files, builder_page
from turnwright.publish.charts import Chart, draw_chart
from turnwright.publish.exports import exports
from turnwright.publish.figures import Figure, draw_figure, timeline
from turnwright.publish.livery import liveries
from turnwright.publish.markup import render
from turnwright.publish.paths import File, assets, place_page
from turnwright.publish.story import story_parts
from turnwright.reading.schema import schema_of

_RECENT = 20
_LOSSES_ON_A_PAGE = 60


def pages(campaign: Campaign, status: Status, address: Address | None) -> Iterator[File]:
    site = _Site(campaign, status, address)
    # The turns come first, because they fill in the annals that the rest are written from.
    for part in (site.turns, site.front, site.players, site.places, site.lists, site.help):
        yield from part()
    yield from builder_files(campaign, status, address, site.figure, site.render)
    yield from exports(campaign, status, site.now, site.annals, address)
    yield from assets()


class _Site:
    def __init__(self, campaign: Campaign, status: Status, address: Address | None) -> None:
        self.campaign, self.status, self.address = campaign, status, address
        self.now = campaign.head.view() if campaign.head else campaign.game.view([])
        self.liveries = liveries(campaign.game.names)
        self.annals = Annals()
        self.figures: list[Figure] = []
        rules = (part for section in self.now.rules for part in section.parts)
        stated = {part.rule for part in rules if isinstance(part, Text) and part.rule}
        self._shared = {
            "players": self.liveries,
            "places": {place.id: place for place in ownable_places(self.now)},
            "citations": {rule: Markup(render("citation", rule=rule).strip()) for rule in stated},
            "forms": {request.player: builder_page(campaign, request) for request in status.requests},
        }

    @property
    def figure(self) -> Figure | None:
        return self.figures[-1] if self.figures else None

    def render(self, template: str, **values: Any) -> str:
        return render(template, **self._shared, **values)

    def turns(self) -> Iterator[File]:
        """Only one turn's views are held in memory at a time."""
        history = self.campaign.history
        steps = [history.step(number) for number in range(1, history.length() + 1)]
        if start := steps[0].view_before() if steps else self.now:
            yield from self._remember(0, start)
        steps.sort(key=lambda step: step.record.turn)
        turns = {turn: list(group) for turn, group in groupby(steps, lambda step: step.record.turn)}
        for turn, its_steps in turns.items():
            views = [step.brief_view() for step in its_steps]
            view = replace(views[-1], story=[event for each in views for event in each.story])
            yield from self._remember(turn, view)
            values = {"turn": turn, "turns": turns, "steps": its_steps, "figure": self.figure, "view": view}
            yield self._page(f"turns/{turn:03}", "turn", **values, **story_parts(view.story, its_steps))

    def front(self) -> Iterator[File]:
        reel, files = timeline(self.figures)
        yield from files
        head = self.campaign.head
        yield self._page(
            "index",
            "front",
            status=self.status,
            deadline=self.campaign.charter.spoken(self.status.deadline),
            figure=self.figure,
            timeline=reel,
            view=self.now,
            headlines=self.annals.headlines[head.record.turn] if head else [],
            head=head,
        )

    def players(self) -> Iterator[File]:
        leading: dict[str, Chart] = {}
        for player, sections in self.now.players.items():
            livery = self.liveries[player]
            drawn = (draw_chart(heading, series, livery) for heading, series in self.annals.figures.items())
            charts = [chart for chart in drawn if chart]
            yield from ((chart.file, chart.markup) for chart in charts)
            if charts:
                leading[player] = charts[0]
            yield self._page(
                f"players/{player}",
                "player",
                player=livery,
                sent=player in {*self.status.submitted, *self.status.refused},
                sections=sections,
                charts=charts,
                ledger=flows(self.annals.last_story, player),
                news=_latest(self.annals.news_of(player)),
            )
        yield self._page("players/index", "players", view=self.now, charts=leading)

    def places(self) -> Iterator[File]:
        chart = self.now.map
        yield self._page("places/index", "places", chart=chart)
        if chart is None:
            return
        regions = {region.name: region for region in chart.regions}
        for region in regions.values():
            links = [link for link in chart.links if region.name in link.between]
            beyond = [(regions[link.between[1 - link.between.index(region.name)]], link) for link in links]
            for place in (place for place in region.places if place.ownable):
                yield self._page(
                    place_page(place.id),
                    "place",
                    place=place,
                    region=region,
                    beyond=beyond,
                    legend=chart.legend,
                    reigns=_latest(self.annals.reigns[place.id]),
                    happenings=_latest(self.annals.happenings[place.id]),
                )

    def lists(self) -> Iterator[File]:
        yield from self._paged("turns/index", "turns", list(self.annals.headlines.items()), _RECENT)
        yield from self._paged("turns/fallen", "fallen", self.annals.losses, _LOSSES_ON_A_PAGE)

    def help(self) -> Iterator[File]:
        stages = self.campaign.game.ruleset.stages
        models: dict[str, type] = {name: stage.answer for name, stage in stages.items()}
        values = {"address": self.address, "settings": self.campaign.charter.settings}
        yield self._page("join", "join", **values)
        yield self._page(
            "manual",
            "manual",
            **values,
            has_map=bool(self.now.map),
            keys={stage: schema_of(model)["properties"] for stage, model in models.items()},
        )
        yield self._page("rules", "rules", sections=self.now.rules)

    def _remember(self, turn: int, view: View) -> Iterator[File]:
        self.annals.add(turn, view)
        figure, files = draw_figure(view, self.liveries, turn)
        self.figures += filter(None, [figure])
        yield from files

    def _page(self, name: str, template: str, **values: Any) -> File:
        return f"{name}.md", self.render(template, base="../" * name.count("/"), **values)

    def _paged(self, name: str, template: str, entries: Sequence[Any], size: int) -> Iterator[File]:
        """The latest entries come first, on the page that has the plain name."""
        latest = entries[::-1]
        names = [name, *(f"{name}-{page + 2}" for page in range((len(latest) - 1) // size))]
        around = [None, *map(basename, names), None]
        for page, each in enumerate(names):
            part = latest[page * size : (page + 1) * size]
            yield self._page(each, template, entries=part, later=around[page], earlier=around[page + 2])


def _latest(entries: Sequence[Any]) -> Sequence[Any]:
    return entries[: -_RECENT - 1 : -1]
