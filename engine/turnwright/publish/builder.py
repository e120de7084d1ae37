"""The "Give orders" pages: what the form in the browser needs, and a way to send orders without it."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import msgspec

from turnwright.campaign.drafts import blank_file, schema_file
from turnwright.campaign.folder import Campaign
from turnwright.campaign.orders import order_file
from turnwright.core import Field, Request
from turnwright.forge.address import LONGEST_LINK, Address
from turnwright.publish.calls import Ask, Call
from turnwright.publish.figures import Figure
from turnwright.publish.livery import Livery, liveries
from turnwright.publish.paths import File, form_page, hashed
from turnwright.publish.private import reports_mark
from turnwright.publish.received import Received, head_of, received
from turnwright.publish.sealing import Envelope, envelope_for
from turnwright.reading.schema import for_editors, schema_of


def builder_page(campaign: Campaign, request: Request) -> str:
    return form_page(order_file(campaign.game, request))


def builder_files(
    campaign: Campaign,
    calls: Iterable[Call],
    address: Address | None,
    figure: Figure | None,
    page: Callable[..., str],
    *,
    can_seal: bool,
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
        sealable = campaign.is_sealable(request)
        envelope = envelope_for(campaign, request, file, sent) if sealable and can_seal else None
        editing = envelope.merged is not None if envelope else sent is not None
        # What should be sealed and cannot be is not for a pull request.
        forge = None if sealable and not can_seal else address
        links = _links(forge, envelope.file if envelope else file, editing=editing) if forge else None
        come = Received() if ask.secret else received(campaign, call, ask, address)
        form = _form(campaign, ask, fields, come, links, envelope, players)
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
                received=come,
                unsealed=sealable and not can_seal,
                figure=None if campaign.fogged else figure,
                envelope=envelope,
                editing=editing,
                form=form_file,
                blank=text,
                link=address
                and links
                and (links["edit"] or (links["new"] if envelope else _new_file(address, file, text))),
            ),
        )


def fields_and_template(
    campaign: Campaign, request: Request, address: Address | None
) -> tuple[list[Field], str]:
    fields, site = campaign.game.fields(request), address.site if address else None
    return fields, blank_file(campaign, request, online=bool(address), site=site, fields=fields)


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
    come: Received,
    links: dict[str, Any] | None,
    envelope: Envelope | None,
    players: Mapping[str, Livery],
) -> str:
    """A script and not JSON, because a page that is opened from a disk may not fetch."""
    game, request, file = campaign.game, ask.request, ask.file
    model: type = game.model(request)
    form: dict[str, Any] = {
        "campaign": campaign.charter.settings.name,
        "request": request.id,
        "file": envelope.file if envelope else file,
        "envelope": envelope,
        "head": head_of(request),
        "schema": schema_of(model),
        "fields": fields,
        "players": players,
        "sent": come.sent,
        "theirs": come.theirs,
        "reports": reports_mark(campaign, request.player) if campaign.fogged else None,
        "links": links,
    }
    # Parsed and not written as a literal, in which a key called __proto__ would vanish.
    return f"window.twForm = JSON.parse({json.dumps(msgspec.json.encode(form).decode())});\n"
