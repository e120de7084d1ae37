"""The "Give orders" pages: what the form in the browser needs, and a way to send orders without it."""

import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

import msgspec

from turnwright.campaign.drafts import as_written, fields_of, schema_file, template
from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import Checked, order_file
from turnwright.campaign.status import Status
from turnwright.core import Field, Request
from turnwright.core.problems import errors
from turnwright.core.requests import FORMAT
from turnwright.forge.address import LONGEST_LINK, Address
from turnwright.publish.figures import Figure
from turnwright.publish.livery import Livery, liveries
from turnwright.publish.paths import File, hashed
from turnwright.reading.schema import for_editors, schema_of


def builder_page(campaign: Campaign, request: Request) -> str:
    return f"give/{PurePosixPath(order_file(campaign.game, request)).stem}.md"


def builder_files(
    campaign: Campaign,
    status: Status,
    address: Address | None,
    figure: Figure | None,
    page: Callable[..., str],
) -> Iterator[File]:
    """`page` renders a template, with `players` and `script` at hand."""
    game = campaign.game
    players, site = liveries(game.names), address.site if address else None
    for name, stage in game.ruleset.stages.items():
        model: type = stage.answer
        yield schema_file(name), json.dumps(for_editors(schema_of(model)), indent=1) + "\n"
    for pending in status.pending:
        for request in pending.requests:
            file, sent = order_file(game, request), pending.sent.get(request.player)
            fields = fields_of(game, request)
            text = template(game, request, online=bool(address), site=site, fields=fields)
            form = _form(campaign, request, fields, sent, address, players)
            form_file = hashed("form.js", form)
            yield form_file, form
            yield (
                builder_page(campaign, request),
                page(
                    "give",
                    base="../",
                    request=request,
                    player=players[request.player],
                    deadline=campaign.charter.spoken(pending.deadline),
                    figure=figure,
                    form=form_file,
                    file=file,
                    blank=text,
                    sent=sent,
                    refusals=errors(sent.problems) if sent else [],
                    source=(sent.source or b"").decode(errors="replace") if sent else "",
                    link=address and (address.edit(file) if sent else _new_file(address, file, text)),
                ),
            )


def _new_file(address: Address, file: str, text: str) -> str:
    """A template that is too long for a link is cut to its head."""
    link = address.new_file(file, text)
    return link if len(link) <= LONGEST_LINK else address.new_file(file, text.partition("\n\n")[0] + "\n")


def _form(
    campaign: Campaign,
    request: Request,
    fields: list[Field],
    sent: Checked | None,
    address: Address | None,
    players: Mapping[str, Livery],
) -> str:
    """A script and not JSON, because a page that is opened from a disk may not fetch."""
    game, file = campaign.game, order_file(campaign.game, request)
    model: type = game.model(request)
    form: dict[str, Any] = {
        "campaign": campaign.charter.settings.name,
        "request": request.id,
        "file": file,
        "head": {"format": FORMAT, "turn": request.turn, "player": request.player},
        "schema": schema_of(model),
        "fields": fields,
        "players": players,
        "sent": as_written(sent.source or b"", model) if sent else None,
        "links": address
        and {"new": address.new_file(file, ""), "edit": address.edit(file), "longest": LONGEST_LINK},
    }
    # Parsed and not written as a literal, in which a key called __proto__ would vanish.
    return f"window.twForm = JSON.parse({json.dumps(msgspec.json.encode(form).decode())});\n"
