"""Every generated file of a campaign's site. What it shows of the game comes from stored views alone.

No page grows with the history: a long list shows its latest entries, or runs on over several pages.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from posixpath import basename
from typing import Any, TypeVar

from turnwright.admin.private_text import restored
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.status import Status
from turnwright.core import Report, Sheet
from turnwright.core.ledger import flows
from turnwright.forge.address import Address
from turnwright.forge.issue_text import SEAT, issue_text
from turnwright.publish.forms.awaited import awaited_step
from turnwright.publish.forms.gm_page import gm_page_files
from turnwright.publish.forms.order_form import order_form_files
from turnwright.publish.forms.print_sheets import OWN_SHEET, guess_setting, printouts
from turnwright.publish.forms.relay import relayable
from turnwright.publish.forms.runtime import runtime_for
from turnwright.publish.forms.sealed_pages import SealedPages, key_page, starts_campaigns
from turnwright.publish.forms.setup_page import setup_page
from turnwright.publish.forms.signposts import signposts
from turnwright.publish.look.background import backdrop_of
from turnwright.publish.look.club_look import ClubLook
from turnwright.publish.maps.legend import words
from turnwright.publish.render import typeface
from turnwright.publish.render.markup import render, stated_rules
from turnwright.publish.render.site_paths import File, assets, place_page
from turnwright.publish.story import place_pages
from turnwright.publish.story.charts import Chart, draw_charts
from turnwright.publish.story.exports import exports
from turnwright.publish.story.headlines import greatest_first, lead_and_rest
from turnwright.publish.story.map_timeline import MapTimeline
from turnwright.publish.story.player_log import PlayerLog
from turnwright.publish.story.previews import Preview, preview
from turnwright.publish.story.summaries import Summaries, holdings
from turnwright.publish.story.turn_page import story_parts
from turnwright.publish.story.turns import Turns
from turnwright.reading.schema import schema_of
from turnwright.settings.player_colours import colours_in

T = TypeVar("T")

_RECENT = 20
_ON_THE_FRONT = 6
_LOSSES_ON_A_PAGE = 60


def pages(
    campaign: Campaign,
    status: Status,
    address: Address | None,
    private: Mapping[str, str] = {},
    *,
    previews: bool = False,
) -> Iterator[tuple[str, str | bytes]]:
    """`private` has words that may not be published, by the placeholders that stand for them.

    `previews` are for a site that knows its own address, since a chat can fetch them from no other.
    """
    site = _Site(campaign, status, address, private, previews=previews)
    # The turns come first, because they fill in the summaries that the rest are written from.
    for part in (site.turns, site.front, site.players, site.places, site.lists, site.sheets, site.help):
        for file in part():
            yield file
            yield from site.look.gallery.new_files()
    can_seal = not site.secrecy or site.secrecy.can_seal
    runtime = runtime_for(campaign.ruleset_name)
    yield from runtime.files if runtime else []
    yield from order_form_files(
        campaign,
        site.calls,
        address,
        site.maps.latest,
        site.colours,
        site.render,
        can_seal=can_seal,
        runtime=runtime,
    )
    desk_page = partial(site.render, frame=site.maps.latest, relayable=relayable(campaign, site.calls))
    yield from gm_page_files(campaign, status, address, site.colours, runtime, desk_page)
    yield from signposts(campaign, site.calls, site.render)
    yield from exports(campaign, status, site.now, site.summaries, address)
    yield from site.secrecy.files(site.render, address) if site.secrecy else []
    yield from key_page(campaign, site.render, address)
    yield from setup_page(campaign, site.now, site.colours, site.look.gallery, site.render, address, runtime)
    yield from assets()
    yield typeface.PUBLISHED, typeface.DISPLAY.read_bytes()


class _Site:
    def __init__(
        self,
        campaign: Campaign,
        status: Status,
        address: Address | None,
        private: Mapping[str, str],
        *,
        previews: bool,
    ) -> None:
        self.previews = previews
        self.preview: Preview | None = None
        """That of the latest turn that has been played."""
        self.campaign, self.status, self.address, self.private = campaign, status, address, private
        self.own_clocks = campaign.game.ruleset.own_clocks
        self.now = restored(campaign.game.view([]), private)
        self.colours = colours_in(campaign.config, campaign.game)
        self.printouts = [] if status.ending else printouts(self.now.sheets)
        self.calls = [awaited_step(campaign, pending, self.printouts) for pending in status.pending]
        self.spare_printouts = [p for p in self.printouts if all(p not in c.printouts for c in self.calls)]
        self.summaries, self.look = Summaries(), ClubLook(campaign, self.colours, self.now.teams)
        self.logs = {player: PlayerLog(player) for player in self.colours if self.own_clocks}
        places = place_pages.with_pages(self.now)
        backdrop, space = backdrop_of(campaign, self.look.gallery), bool(self.now.map and self.now.map.space)
        self.maps = MapTimeline(
            self.colours, places.keys(), backdrop, space=space, turn_word=self.now.turn_word
        )
        self.secrecy = SealedPages(campaign) if campaign.secrecy.hides_orders else None
        self._shared = {
            "players": self.colours,
            "look": self.look,
            "places": places,
            "stated": stated_rules(self.now),
            "greatest_first": greatest_first,
            "lead_and_rest": lead_and_rest,
            "words": words(self.now.map) if self.now.map else {},
            "turn_word": self.now.turn_word,
            "has_map": bool(self.now.map),
            "own_clocks": self.own_clocks,
            "secrecy": self.secrecy,
            "calls": self.calls,
            "fogged": campaign.secrecy.hides_forces,
        }

    def render(self, template: str, **values: Any) -> str:
        return render(template, **self._shared, **values)

    def turns(self) -> Iterator[tuple[str, str | bytes]]:
        turns = Turns(self.campaign, self.private)
        if start := turns.start():
            self.summaries.begin(start)
            yield from self.maps.begin(start)
        sheets = [each.sheet for call in self.calls if call.battle for each in call.printouts]
        battles = [sheet.place for sheet in sheets if sheet.place and not self.own_clocks]
        for turn_story in turns.stories():
            self.summaries.add(turn_story)
            for log in self.logs.values():
                log.add(turn_story)
            yield from self.maps.add(turn_story, battles) if turn_story.steps else []
            parts = story_parts(turn_story, own_clocks=self.own_clocks)
            values = {"turn_story": turn_story, "turns": turns.numbers, "frame": self.maps.latest}
            shown = None
            if self.previews and turn_story.state != "unplayed":
                name = self.campaign.config.settings.name
                shown, picture = preview(
                    name,
                    turn_story.turn,
                    parts["headlines"],
                    self.maps.drawn,
                    self.colours,
                    self.now.turn_word,
                )
                self.preview = shown
                yield shown.file, picture
            yield self._page(f"turns/{turn_story.turn:03}", "turn", **values, **parts, preview=shown)
        self.summaries.step_news.sort(key=lambda item: item.step)
        if self.own_clocks and self.campaign.head:
            yield from self.maps.end(self.now)

    def front(self) -> Iterator[File]:
        timeline, files = self.maps.timeline()
        yield from files
        latest = _latest(
            [s for s in self.summaries.by_turn.values() if s.state != "unplayed" or s.rulings], 2
        )
        yield self._page(
            "index",
            "front",
            status=self.status,
            frame=self.maps.latest,
            timeline=timeline,
            preview=self.preview,
            view=self.now,
            holdings=holdings(self.now),
            summaries=latest if latest and latest[0].state == "unplayed" else latest[:1],
            step_news=_latest(self.summaries.step_news, _ON_THE_FRONT),
            spare_printouts=self.spare_printouts,
            head=self.campaign.head,
            is_sample=starts_campaigns(self.campaign) and not self.campaign.config.settings.gm,
        )

    def players(self) -> Iterator[File]:
        leading: dict[str, Chart] = {}
        standings = self.summaries.standings.items()
        columns = [draw_charts(*column, self.colours, self.now.turn_word) for column in standings]
        for player, colours in self.colours.items():
            charts = [column[player] for column in columns if player in column]
            yield from ((chart.file, chart.markup) for chart in charts)
            if charts:
                leading[player] = charts[0]
            log = self.logs.get(player, PlayerLog(player))
            yield self._page(
                f"players/{player}",
                "player",
                player=colours,
                sections=self.now.players.get(player, []),
                spare_printouts=[each for each in self.spare_printouts if player in each.sheet.players],
                log=log if log.entries else None,
                charts=charts,
                ledger=flows(self.summaries.last_story.get(player, []), player),
                latest=self.summaries.latest.get(player),
                histories=self.summaries.histories.of(player),
                news=_latest(self.summaries.news[player], _RECENT),
            )
            for name, entries, earlier, later in _with_neighbours(log.pages()):
                yield self._page(
                    name, "player-log", player=colours, entries=entries, earlier=earlier, later=later
                )
        for banner in (each for each in (*self.look.teams, *self.look.banners.values()) if each.lore):
            yield self._page(banner.lore_page, "lore", banner=banner)
        yield self._page("players/index", "players", view=self.now, charts=leading)

    def places(self) -> Iterator[File]:
        yield self._page("places/index", "places", game_map=self.now.map)
        for entry in place_pages.entries(self.now):
            place = entry["place"].id
            yield self._page(
                place_page(place),
                "place",
                **entry,
                ownerships=_latest(self.summaries.ownerships[place], _RECENT),
                place_events=_latest(self.summaries.place_events[place], _RECENT),
            )

    def lists(self) -> Iterator[File]:
        yield from self._paged("turns/index", "turns", list(self.summaries.by_turn.values()), _RECENT)
        yield from self._paged("turns/fallen", "fallen", self.summaries.losses, _LOSSES_ON_A_PAGE)
        if self.own_clocks:
            yield from self._paged("turns/news", "news", self.summaries.step_news, 2 * _RECENT)

    def sheets(self) -> Iterator[File]:
        values = {"base": "../", "campaign": self.campaign.config.settings.name}
        for each in self.printouts:
            call = next((call for call in self.calls if each in call.printouts), None)
            setting = guess_setting(each.sheet)
            yield each.file, self.render("sheet.html", **values, **setting, sheet=each.sheet, call=call)
        if self.campaign.secrecy.hides_forces:
            blank = Sheet(group="", title="Your sheet", players=[], sections=[])
            yield (
                OWN_SHEET,
                self.render("sheet.html", **values, **guess_setting(blank), sheet=blank, call=None),
            )

    def help(self) -> Iterator[File]:
        stages = self.campaign.game.ruleset.stages
        models: dict[str, type] = {name: stage.answer for name, stage in stages.items()}
        values: dict[str, Any] = {"address": self.address, "settings": self.campaign.config.settings}
        free = [player for player in self.campaign.game.names if not self.campaign.config.seat(player).login]
        ask = self.address and self.address.new_issue("May I have a seat?", issue_text(SEAT, "{}"))
        yield self._page("join", "join", **values, free_sides=free, ask_for_a_seat=ask)
        yield self._page(
            "manual",
            "how-to-play",
            **values,
            has_battles=any(issubclass(model, Report) for model in models.values()),
            keys={stage: schema_of(model)["properties"] for stage, model in models.items()},
        )
        yield self._page("rules", "rules", sections=self.now.rules)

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
