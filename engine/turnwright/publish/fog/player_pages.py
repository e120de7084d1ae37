"""What one player may see under fog, as markup and files for their browser to put into the public pages."""

import re
from datetime import UTC, datetime
from posixpath import basename
from typing import Any

from markdown import Markdown
from msgspec import Struct
from msgspec.structs import replace

from turnwright.campaign.campaign import Campaign
from turnwright.campaign.pending import pending_step
from turnwright.core import Event, Field, Request, Section, Text, View
from turnwright.core.ledger import flows
from turnwright.forge.address import address_of
from turnwright.history.state_files import INPUTS, bot_file
from turnwright.history.store import StoredStep
from turnwright.publish.forms.awaited import awaited_step
from turnwright.publish.forms.order_form import form_contents
from turnwright.publish.forms.print_sheets import OWN_SHEET, Printout, guess_setting, printouts
from turnwright.publish.forms.received import received
from turnwright.publish.forms.report_marks import reports_mark
from turnwright.publish.look.background import backdrop_of
from turnwright.publish.look.gallery import Gallery
from turnwright.publish.look.lore import PlaceLooks, blocks_of
from turnwright.publish.render.markup import render, stated_rules
from turnwright.publish.story import place_pages
from turnwright.publish.story.histories import Histories
from turnwright.publish.story.map_timeline import MapTimeline, Moment
from turnwright.publish.story.turn_page import as_given
from turnwright.settings.player_colours import colours_in

TURNS_TOLD = 3

_BASE = "../"
_EXTENSIONS = ("admonition", "attr_list", "tables", "pymdownx.details")
# Users' text cannot match, since its quotes are escaped.
_LINK_TO_A_PAGE = re.compile(r'(href="[^"#]*)\.md(?=["#])')


class Form(Struct):
    fields: list[Field]
    given: str
    page: str
    sent: dict[str, Any] | None = None
    theirs: dict[str, Any] | None = None
    received: str | None = None
    """Of a battle: markup for its reports."""
    typed: str | None = None


class OwnPages(Struct):
    head: str | None
    page: str
    map: str
    forms: dict[str, Form]
    """By request."""
    files: dict[str, str]
    reports: str
    """The mark of those that it was made from."""


class Account(Struct, frozen=True):
    """One turn, as one player knows it."""

    turn: int
    story: list[Event]
    orders: list[str]


class OwnPageMaker:
    """All that goes into one comes from that player's view, or from their own orders."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._game = campaign, campaign.game
        self._address = address_of(campaign.root)
        self._public = campaign.game.view([])
        self._players = colours_in(campaign.config, campaign.game)
        self._places = place_pages.with_pages(self._public)
        self._backdrop = backdrop_of(campaign, Gallery(campaign.root))
        self._looks = PlaceLooks(campaign.config.settings)
        self._stated = stated_rules(self._public)
        self._turns = _latest_turns(campaign)
        self._events = {
            turn: [event for step in steps for event in step.events()] for turn, steps in self._turns.items()
        }
        self._battles = {
            group: awaited_step(campaign, pending_step(campaign, requests, datetime.now(UTC), {}), [])
            for group, requests in campaign.game.groups().items()
            if campaign.game.is_battle(requests[0])
        }
        self._markdown = Markdown(extensions=_EXTENSIONS)

    def of(self, player: str) -> OwnPages:
        view, head = self._game.view([], player), self._campaign.head
        accounts = [self._account(turn, player) for turn in self._turns]
        requests = [request for request in self._game.requests() if request.player == player]
        sheets = [each for each in printouts(view.sheets) if each.sheet not in self._public.sheets]
        # The public pages link to an outline of some, in whose place the browser puts the whole.
        linked = {each.file for each in printouts(self._public.sheets)}
        unlinked = [
            Printout(each.sheet, f"{OWN_SHEET}#{player}/{basename(each.file)}")
            for each in sheets
            if each.file not in linked
        ]
        # Rulings before a turn is played leave the last turn's arrows and marks on the map.
        story = next((each.story for each in accounts if self._was_played(each.turn)), [])
        maps = MapTimeline(self._players, self._places, self._backdrop)
        battles = [sheet.place for sheet in view.sheets if sheet.place]
        files = maps.draw(view.map, story, Moment("Your own map", "Now"), battles)
        histories = Histories()
        for account in reversed(accounts):
            histories.add(account.turn, account.story)
        page = self._html(
            "fog-page",
            frame=maps.latest,
            printouts=unlinked,
            sections=view.players.get(player, []),
            known=self._known(view, player),
            accounts=accounts,
            histories=histories.of(player),
            losses=[(each.turn, event) for each in accounts for event in each.story if event.fallen],
            ledger=flows(story, player),
        )
        return OwnPages(
            head=head.hash if head else None,
            page=page,
            map=self._html("fog-map", frame=maps.latest),
            forms={request.id: self._form(request, unlinked) for request in requests},
            files=dict(files) | {each.file: self._sheet(each) for each in sheets},
            reports=reports_mark(self._campaign, player),
        )

    def _was_played(self, turn: int) -> bool:
        return any(step.record.kind == "play" for step in self._turns[turn])

    def _account(self, turn: int, player: str) -> Account:
        own = (
            as_given(step, bot_file(player) if sent.bot else INPUTS + sent.file)
            for step in self._turns[turn]
            for sent in step.record.orders
            if sent.player == player
        )
        return Account(turn, self._game.view(self._events[turn], player).story, list(filter(None, own)))

    def _known(self, view: View, player: str) -> list[tuple[str, list[Section]]]:
        """Of rivals and places, where this player knows more than everybody does."""
        names, public = self._game.names, self._public
        places = place_pages.with_pages(view)
        rivals = {rival: its for rival, its in view.players.items() if its != public.players.get(rival)}
        more = {at: its for at, its in view.places.items() if its != public.places.get(at)}
        for at, place in places.items():
            known_to_all = at in self._places and self._looks.of(self._places[at]).description
            if not known_to_all and (blocks := blocks_of(self._looks.of(place).description)):
                more[at] = [
                    Section("What it is like", [Text(each.text) for each in blocks]),
                    *more.get(at, []),
                ]
        return [
            *((names[rival], its) for rival, its in rivals.items() if rival != player),
            *((places[at].name, its) for at, its in more.items()),
        ]

    def _form(self, request: Request, sheets: list[Printout]) -> Form:
        contents = form_contents(self._campaign, request, self._address)
        its_sheets = [each for each in sheets if each.sheet.group == request.group]
        page = self._html("fog-form", order_template=contents.template, printouts=its_sheets)
        if not (call := self._battles.get(request.group)):
            return Form(contents.fields, contents.given, page)
        ask = replace(next(each for each in call.asks if each.player == request.player), secret=False)
        come = received(self._campaign, call, ask, None)
        markup = self._html("received", call=call, ask=ask, received=come, envelope=None)
        sent, theirs = contents.spelt(come.sent), contents.spelt(come.theirs)
        return Form(contents.fields, contents.given, page, sent, theirs, markup, come.typed)

    def _sheet(self, printout: Printout) -> str:
        name, sheet = self._campaign.config.settings.name, printout.sheet
        return self._render("sheet.html", campaign=name, sheet=sheet, call=None, **guess_setting(sheet))

    def _render(self, template: str, **values: Any) -> str:
        shared = {"players": self._players, "places": self._places, "stated": self._stated, "fogged": False}
        return render(template, base=_BASE, look=None, **shared, **values)

    def _html(self, template: str, **values: Any) -> str:
        markup = self._markdown.reset().convert(self._render(template, **values))
        return _LINK_TO_A_PAGE.sub(r"\1.html", markup)


def _latest_turns(campaign: Campaign) -> dict[int, list[StoredStep]]:
    """The newest turn first, each with the steps that stand, in the order that they were played."""
    turns: dict[int, list[StoredStep]] = {}
    number = campaign.next_step
    while step := campaign.history.last_standing(number - 1):
        if step.record.turn not in turns and len(turns) == TURNS_TOLD:
            break
        turns.setdefault(step.record.turn, []).insert(0, step)
        number = step.record.step
    return turns
