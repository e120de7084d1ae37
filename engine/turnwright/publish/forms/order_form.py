"""The "Give orders" pages: what the form in the browser needs, and a way to send orders without it."""

import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import msgspec

from turnwright.browser.form.facts import FormFacts
from turnwright.browser.form.fitting import fitted
from turnwright.campaign.blank_files import blank_file
from turnwright.campaign.campaign import Campaign
from turnwright.campaign.gm_file import after_rulings
from turnwright.core import Field, Game, Request
from turnwright.core.ruleset import no_fields
from turnwright.disk.json_files import digest
from turnwright.forge.address import LONGEST_LINK, Address
from turnwright.orders.filenames import SUFFIX, order_file
from turnwright.orders.templates import schema_file
from turnwright.publish.forms.awaited import AwaitedFile, AwaitedStep
from turnwright.publish.forms.received import Received, head_of, received
from turnwright.publish.forms.report_marks import reports_mark
from turnwright.publish.forms.runtime import Runtime
from turnwright.publish.forms.sealed_pages import Envelope, envelope_for
from turnwright.publish.render.site_paths import File, form_page, hashed
from turnwright.publish.story.map_timeline import MapFrame
from turnwright.reading.schema import for_editors, schema_of
from turnwright.settings.installed import entry_point
from turnwright.settings.player_colours import PlayerColours

_LOG = logging.getLogger("mkdocs.plugins.turnwright")
_CHOICES = re.compile(r"^ *#   .*\n", re.MULTILINE)
"""Lines that list choices are inset from the other comments."""


class FormContents(msgspec.Struct, frozen=True):
    """The parts of a form that tell of its player's position."""

    fields: list[Field] = []
    template: str = ""
    given: str = ""

    def spelt(self, written: dict[str, Any] | None) -> dict[str, Any] | None:
        """As the controls spell it."""
        return written and fitted(self.fields, written)[1]


def order_form_page(campaign: Campaign, request: Request) -> str:
    return form_page(order_file(campaign.game, request))


def order_form_files(
    campaign: Campaign,
    calls: Iterable[AwaitedStep],
    address: Address | None,
    frame: MapFrame | None,
    players: Mapping[str, PlayerColours],
    page: Callable[..., str],
    *,
    can_seal: bool,
    runtime: Runtime | None,
) -> Iterator[File]:
    """`page` renders a template, with `players` and `script` at hand."""
    game = campaign.game
    fogged = campaign.secrecy.hides_forces
    ruled = campaign if fogged else after_rulings(campaign)
    for name, stage in game.ruleset.stages.items():
        model: type = stage.answer
        yield schema_file(name), json.dumps(for_editors(schema_of(model)), indent=1) + "\n"
    for call, ask in [(each, ask) for each in calls for ask in each.asks]:
        request, file, sent = ask.request, ask.file, ask.sent
        position = ruled if request in ruled.game.requests() else campaign
        # Under fog they are in the player's own pages, and so is the map.
        contents = FormContents() if fogged else form_contents(position, request, address)
        text = contents.template
        sealable = campaign.secrecy.is_sealable(request)
        envelope = envelope_for(campaign, request, file, sent) if sealable and can_seal else None
        editing = envelope.merged is not None if envelope else sent is not None
        # What should be sealed and cannot be is not for the forge.
        forge = None if sealable and not can_seal else address
        sending = _sending(campaign, call, ask, forge, exists=editing)
        come = Received() if ask.secret else received(campaign, call, ask, address)
        form = _form(campaign, ask, contents, come, sending, envelope, players, runtime)
        form_file = hashed("form-data.js", form)
        yield form_file, form
        yield (
            ask.page,
            page(
                "order-form",
                base="../",
                call=call,
                ask=ask,
                player=players[ask.player],
                received=come,
                unsealed=sealable and not can_seal,
                frame=None if fogged else frame,
                envelope=envelope,
                form=form_file,
                order_template=text,
                link=forge and _by_hand(forge, envelope.file if envelope else file, text, editing=editing),
            ),
        )


def form_contents(campaign: Campaign, request: Request, address: Address | None) -> FormContents:
    fields, site = _fields(campaign.game, request), address.site if address else None
    given = FormFacts.of(campaign.recalled, entry_point(campaign.ruleset_name).value, request)
    text = blank_file(campaign, request, online=bool(address), site=site, fields=fields)
    return FormContents(fields, text, msgspec.json.encode(given).decode())


def _fields(game: Game[Any], request: Request) -> list[Field]:
    """A fault in one form must not keep everybody else from giving orders."""
    try:
        return game.fields(request)
    except Exception as error:
        _LOG.warning(
            "The ruleset could not make the order form of %s, so that form offers no choices. "
            "Tell its author: %r",
            game.names[request.player],
            error,
        )
        return replace(game, ruleset=replace(game.ruleset, form=None, fields=no_fields)).fields(request)


def _by_hand(address: Address, file: str, text: str, *, editing: bool) -> str:
    """A template that is too long for a link loses its lists of choices or else all but its head."""
    if editing or file.endswith(SUFFIX):
        return address.edit(file) if editing else address.new_file(file, "")
    for version in (text, _CHOICES.sub("", text)):
        if len(version) < LONGEST_LINK and address.fits(link := address.new_file(file, version)):
            return link
    return address.new_file(file, text.partition("\n\n")[0] + "\n")


def issue_title(campaign: Campaign, call: AwaitedStep, ask: AwaitedFile) -> str:
    what = "report" if call.battle else "orders"
    return f"{call.title or f'Turn {call.turn}'}: the {what} of {campaign.game.names[ask.player]}"


def _sending(
    campaign: Campaign, call: AwaitedStep, ask: AwaitedFile, forge: Address | None, *, exists: bool
) -> dict[str, Any]:
    """`SenderOptions` in web/send/types.d.ts, with what every version of the file shares."""
    # In a campaign with no logins at all, the GM is trying it out or has yet to add them.
    no_account = bool(campaign.config.settings.gm) and not campaign.config.seat(ask.player).login
    return {
        "forge": forge and forge.for_pages,
        "label": f"Send your {'report' if call.battle else 'orders'}",
        "ways": ["share", "issue", "pull"] if no_account else ["issue", "pull", "share"],
        "fixed": no_account,
        "title": issue_title(campaign, call, ask),
        "exists": exists,
    }


def _mark(ask: AwaitedFile) -> str | None:
    """It changes with the file that is in, and is made of nothing that the page may not show."""
    if not (sent := ask.sent):
        return None
    return digest(sent.sealed or (b"" if ask.secret else sent.source or b""))


def _form(
    campaign: Campaign,
    ask: AwaitedFile,
    contents: FormContents,
    come: Received,
    sending: dict[str, Any],
    envelope: Envelope | None,
    players: Mapping[str, PlayerColours],
    runtime: Runtime | None,
) -> str:
    """A script and not JSON, because a page that is opened from a disk may not fetch."""
    game, request, file = campaign.game, ask.request, ask.file
    model: type = game.model(request)
    form: dict[str, Any] = {
        "campaign": campaign.config.settings.name,
        "request": request.id,
        "file": envelope.file if envelope else file,
        "envelope": envelope,
        "head": head_of(request),
        "schema": schema_of(model),
        "fields": contents.fields,
        "given": contents.given,
        "runtime": runtime and runtime.addresses,
        "players": players,
        "sent": contents.spelt(come.sent),
        "typed": come.typed,
        "mark": _mark(ask),
        "theirs": contents.spelt(come.theirs),
        "reports": reports_mark(campaign, request.player) if campaign.secrecy.hides_forces else None,
        # Under fog, nothing else here tells an open form that a ruling has changed the position.
        "step": campaign.next_step,
        "sending": sending,
    }
    # Parsed and not written as a literal, in which a key called __proto__ would vanish.
    return f"window.twForm = JSON.parse({json.dumps(msgspec.json.encode(form).decode())});\n"
