"""The GM's desk: a page that writes gm.yaml from taps, and checks it."""

import json
from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from typing import Any

import msgspec

from turnwright.browser.desk.fields import draft_model
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.inbox import gm_files
from turnwright.campaign.status import Status
from turnwright.core.apply_rulings import ruling_model
from turnwright.forge.address import Address
from turnwright.orders.filenames import gm_file
from turnwright.orders.gm_file import gm_file_with
from turnwright.publish.forms.desk_contents import desk_contents, file_sent, is_sealed
from turnwright.publish.forms.report_marks import desk_mark
from turnwright.publish.forms.runtime import Runtime
from turnwright.publish.forms.sealed_pages import envelope_for
from turnwright.publish.render.site_paths import File, hashed
from turnwright.reading.schema import schema_of
from turnwright.sealing.sealed_orders import gm_request
from turnwright.settings.player_colours import PlayerColours


def gm_page_files(
    campaign: Campaign,
    status: Status,
    address: Address | None,
    players: Mapping[str, PlayerColours],
    runtime: Runtime | None,
    page: Callable[..., str],
) -> Iterator[File]:
    """`page` renders a template, with the map's `frame` at hand."""
    game, sent = campaign.game, file_sent(campaign, status)
    turn = gm_files(campaign)[sent.file] if sent else game.turn
    sealed = is_sealed(campaign, status)
    envelope = envelope_for(campaign, gm_request(turn), gm_file(turn), sent) if sealed else None
    file = envelope.file if envelope else gm_file(turn)
    contents = desk_contents(campaign, status, public=True)
    spent = bool(envelope and sent and _was_applied(campaign, sent.file, turn))
    data: dict[str, Any] = {
        "campaign": campaign.config.settings.name,
        "file": file,
        "step": campaign.next_step,
        "head": {"turn": turn},
        "schema": schema_of(gm_file_with(draft_model(game.ruleset))),
        "players": players,
        "theirs": None,
        "runtime": runtime and runtime.addresses,
        "contents": contents,
        "mark": desk_mark(campaign) if campaign.secrecy.hides_forces else None,
        "envelope": envelope,
        "spent": spent,
        "sending": {
            "forge": address and address.for_pages,
            "label": "Send your deeds",
            "ways": ["issue", "pull"],
            "title": f"Turn {turn}: the GM's rulings",
            "exists": sent is not None,
        },
    }
    # Parsed and not written as a literal, in which a key called __proto__ would vanish.
    script = f"window.twDesk = JSON.parse({json.dumps(msgspec.json.encode(data).decode())});\n"
    yield (name := hashed("desk-data.js", script)), script
    model: type = ruling_model(game.ruleset)
    yield (
        "give/gm.md",
        page(
            "gm-page",
            base="../",
            status=status,
            address=address,
            data=name,
            file=file,
            sent=sent,
            spent=spent,
            envelope=envelope,
            link=address and (address.edit(file) if sent else address.new_file(file, "")),
            keys={key: its.get("description", "") for key, its in schema_of(model)["properties"].items()},
        ),
    )


def _was_applied(campaign: Campaign, file: str, turn: int) -> bool:
    """Whether a step of this turn has read this very file, which needs no key."""
    steps = map(campaign.history.step, range(campaign.next_step - 1, 0, -1))
    return any(step.holds_as_it_is(file) for step in takewhile(lambda step: step.record.turn >= turn, steps))
