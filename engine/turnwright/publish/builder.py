"""The "Give orders" pages: what the form in the browser needs, and a way to send orders without it."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from turnwright.campaign.drafts import as_written, schema_file, sealing_note, template
from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import order_file
from turnwright.core import Field, Request
from turnwright.core.forms import PERSONAL_KEYS
from turnwright.core.problems import errors
from turnwright.core.requests import FORMAT
from turnwright.forge.address import LONGEST_LINK, Address
from turnwright.publish.calls import Ask, Call
from turnwright.publish.figures import Figure
from turnwright.publish.livery import Livery, liveries
from turnwright.publish.paths import File, form_page, hashed
from turnwright.publish.sealing import Envelope, envelope_for
from turnwright.reading.schema import for_editors, schema_of
from turnwright.reading.writing import write


def builder_page(campaign: Campaign, request: Request) -> str:
    return form_page(order_file(campaign.game, request))


def builder_files(
    campaign: Campaign,
    calls: Iterable[Call],
    address: Address | None,
    figure: Figure | None,
    page: Callable[..., str],
) -> Iterator[File]:
    """`page` renders a template, with `players` and `script` at hand."""
    game = campaign.game
    players = liveries(game.names)
    for name, stage in game.ruleset.stages.items():
        model: type = stage.answer
        yield schema_file(name), json.dumps(for_editors(schema_of(model)), indent=1) + "\n"
    for call, ask in [(each, ask) for each in calls for ask in each.asks]:
        request, file, sent = ask.request, ask.file, ask.sent
        # Under fog they are in the player's dossier, and so is the map.
        fields, text = ([], "") if campaign.fogged else fields_and_template(campaign, request, address)
        envelope = envelope_for(campaign, ask)
        editing = envelope.merged is not None if envelope else sent is not None
        links = _links(address, envelope.file if envelope else file, editing=editing) if address else None
        rivals = [
            _Rival.of(campaign, each, ask, address)
            for each in call.answered
            if call.battle and each is not ask
        ]
        form = _form(campaign, ask, fields, rivals[0].report if rivals else None, links, envelope, players)
        form_file = hashed("form.js", form)
        yield form_file, form
        yield (
            ask.page,
            page(
                "give",
                base="../",
                call=call,
                ask=ask,
                player=players[ask.player],
                rivals=rivals,
                figure=None if campaign.fogged else figure,
                envelope=envelope,
                editing=editing,
                form=form_file,
                blank=text,
                refusals=errors(sent.problems) if sent else [],
                source=(sent.source or b"").decode(errors="replace") if sent else "",
                link=address
                and links
                and (links["edit"] or (links["new"] if envelope else _new_file(address, file, text))),
            ),
        )


def fields_and_template(
    campaign: Campaign, request: Request, address: Address | None
) -> tuple[list[Field], str]:
    game, site = campaign.game, address.site if address else None
    fields = game.fields(request)
    text = template(game, request, online=bool(address), site=site, fields=fields)
    return fields, text + sealing_note(campaign, request)


@dataclass(frozen=True)
class _Rival:
    """The other side's report of a battle."""

    player: str
    report: dict[str, Any]
    """Without its head and its story, which are their own."""
    text: str
    outcome: list[str]
    """What follows from it, in words."""
    story: str | None
    agreeing: str | None
    """A link that sends the same report in this player's name, if one can."""

    @staticmethod
    def of(campaign: Campaign, theirs: Ask, ask: Ask, address: Address | None) -> "_Rival":
        assert theirs.sent
        game, answer, head = campaign.game, theirs.sent.answer, _head(ask.request)
        written = as_written(theirs.sent.source or b"", game.model(theirs.request))
        report = {key: value for key, value in written.items() if key not in (*head, *PERSONAL_KEYS)}
        link = address.new_file(ask.file, write(head | report)) if address and not ask.sent else None
        fitting = link if link and len(link) <= LONGEST_LINK else None
        # Under fog, a site can read a report but cannot judge it.
        forecast = game.check(theirs.request, answer).forecast if answer else []
        outcome = [
            event.text for event in forecast if event.audience == "everyone" and event.weight != "detail"
        ]
        text = write(report) if report else ""
        story = written.get("story")
        return _Rival(
            theirs.player, report, text, outcome, story if isinstance(story, str) else None, fitting
        )


def _head(request: Request) -> dict[str, Any]:
    return {"format": FORMAT, "turn": request.turn, "player": request.player}


def _new_file(address: Address, file: str, text: str) -> str:
    """A template that is too long for a link is cut to its head."""
    link = address.new_file(file, text)
    return link if len(link) <= LONGEST_LINK else address.new_file(file, text.partition("\n\n")[0] + "\n")


def _links(address: Address, file: str, *, editing: bool) -> dict[str, Any]:
    return {
        "new": address.new_file(file, ""),
        "edit": editing and address.edit(file),
        "longest": LONGEST_LINK,
    }


def _form(
    campaign: Campaign,
    ask: Ask,
    fields: list[Field],
    theirs: dict[str, Any] | None,
    links: dict[str, Any] | None,
    envelope: Envelope | None,
    players: Mapping[str, Livery],
) -> str:
    """A script and not JSON, because a page that is opened from a disk may not fetch."""
    game, request, file, sent = campaign.game, ask.request, ask.file, ask.sent
    model: type = game.model(request)
    form: dict[str, Any] = {
        "campaign": campaign.charter.settings.name,
        "request": request.id,
        "file": envelope.file if envelope else file,
        "envelope": envelope,
        "head": _head(request),
        "schema": schema_of(model),
        "fields": fields,
        "players": players,
        "sent": as_written(sent.source or b"", model) if sent else None,
        "theirs": theirs,
        "links": links,
    }
    # Parsed and not written as a literal, in which a key called __proto__ would vanish.
    return f"window.twForm = JSON.parse({json.dumps(msgspec.json.encode(form).decode())});\n"
