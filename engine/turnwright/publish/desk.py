"""The GM's desk: each common deed as a gm.yaml that is ready to send."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import takewhile
from typing import Any

from turnwright.campaign.drafts import as_written
from turnwright.campaign.envelope import SUFFIX, gm_request
from turnwright.campaign.folder import Campaign
from turnwright.campaign.gm import word_model
from turnwright.campaign.inbox import gm_files
from turnwright.campaign.orders import gm_file
from turnwright.campaign.status import Status
from turnwright.core import Ruling
from turnwright.core.hearing import ruling_model
from turnwright.forge.address import LONGEST_LINK, Address
from turnwright.publish.calls import Call
from turnwright.publish.sealing import ciphertext, envelope_for
from turnwright.reading.schema import forms, schema_of
from turnwright.reading.writing import inline, write


@dataclass(frozen=True)
class Blank:
    """A line of a ruling that the GM fills in. Left empty, it fails the check."""

    label: str
    before: str
    after: str = ""
    as_typed: bool = False
    """Whether it is YAML, and not words that must be quoted."""
    long: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)

    @property
    def empty(self) -> str:
        return self.before + ("" if self.as_typed else '""') + self.after


_REASON = Blank("Your reason, for all to read", "  - reason: ")


@dataclass(frozen=True)
class Deed:
    kind: str
    """The template has the words for each."""
    about: str = ""
    ruling: dict[str, Any] | None = None
    blanks: Sequence[Blank] = ()
    word: dict[str, Any] = field(default_factory=dict)
    """Keys for the top of the file."""


@dataclass(frozen=True)
class Slip:
    """A deed, written out: the start of the file, then a line for each blank, then its end."""

    deed: Deed
    start: str
    blanks: list[Blank]
    end: str

    @property
    def text(self) -> str:
        return self.start + "".join(f"{blank.empty}\n" for blank in self.blanks) + self.end


def desk(campaign: Campaign, status: Status, calls: list[Call], address: Address | None) -> dict[str, Any]:
    files = gm_files(campaign)
    # A file that is there already is carried on, so that no ruling which is waiting in it is lost.
    secret = campaign.fogged or bool(campaign.seal and any(word.secret for word in status.gm))
    sent = next((word for word in status.gm if word.file.endswith(SUFFIX) == secret), None)
    turn = files[sent.file] if sent else campaign.game.turn
    envelope = envelope_for(campaign, gm_request(turn), gm_file(turn), sent) if secret else None
    file = envelope.file if envelope else gm_file(turn)
    written = as_written(sent.source or b"", word_model(campaign.game)) if sent else {}
    earlier = found if isinstance(found := written.get("rulings"), list) else []
    deeds = [*[Deed("drop")] * bool(envelope and sent), *_deeds(campaign, status, calls)]
    slips = [_slip(deed, turn, earlier) for deed in deeds]

    def link(slip: Slip) -> str | None:
        if address is None or sent:
            return address.edit(file) if address else None
        filled = address.new_file(file, slip.text)
        return filled if len(filled) <= LONGEST_LINK and not envelope else address.new_file(file, "")

    model: type = ruling_model(campaign.game.ruleset)
    keys, options = schema_of(model)["properties"], schema_of(campaign.game.ruleset.options_model)
    return {
        "file": file,
        "sent": sent,
        "is_applied": bool(envelope and sent and _was_applied(campaign, sent.file, turn)),
        "envelope": envelope and asdict(envelope),
        "reports": [
            (call, ask, sealed)
            for call in calls
            for ask in call.asks
            if call.battle and (sealed := ciphertext(ask.sent))
        ],
        "slips": [(slip, link(slip)) for slip in slips],
        "new_file": address.new_file(file, "") if address and not sent else None,
        "longest": LONGEST_LINK,
        "keys": {
            key: schema.get("description", "")
            for key, schema in keys.items()
            if key == "battle" or key not in (*Ruling.__struct_fields__, "options")
        },
        "options": list(forms(options)["object"].get("properties", {})),
    }


def _was_applied(campaign: Campaign, file: str, turn: int) -> bool:
    """Whether a step of this turn has read this very file, which needs no key."""
    steps = map(campaign.history.step, range(campaign.next_step - 1, 0, -1))
    return any(step.holds_as_it_is(file) for step in takewhile(lambda step: step.record.turn >= turn, steps))


def _slip(deed: Deed, turn: int, earlier: list[Any]) -> Slip:
    start = write({"turn": turn, **deed.word})
    if earlier or deed.ruling is not None:
        start += "rulings:\n" + "".join(f"  - {inline(each)}\n" for each in earlier)
    if deed.ruling is None:
        return Slip(deed, start, [], "")
    end = "".join(f"    {key}: {inline(value)}\n" for key, value in deed.ruling.items())
    return Slip(deed, start, [_REASON, *deed.blanks], end)


def _deeds(campaign: Campaign, status: Status, calls: list[Call]) -> Iterator[Deed]:
    game = campaign.game
    for call in (call for call in calls if call.battle and not call.decided):
        for ask in call.answered if call.awaited or call.conflict or campaign.fogged else []:
            ruling = {"battle": call.request.subject, "accept": ask.player}
            yield Deed("accept", f"{game.names[ask.player]}: {call.title}", ruling)
    if pending := status.next_step(force=True):
        yield Deed("advance", pending.title, word={"advance": status.step})
    if pending and not campaign.seal:
        yield Deed("preview", pending.title, word={"preview": True})
    if any(ask.frozen for call in calls for ask in call.asks):
        yield Deed("reopen", ruling={"reopen": "all"})
    if last := campaign.history.last_standing(status.step - 1):
        yield Deed("undo", f"step {last.record.step}, {last.record.title}", {"undo": last.record.step})
    if status.ending:
        return
    yield Deed("news", ruling={}, blanks=[Blank("The news", "    news: ", long=True)])
    if game.ruleset.rulings:
        change = Blank("The keys, a line for each", "    ", as_typed=True, long=True)
        yield Deed("change", ruling={}, blanks=[change])
        rule = Blank("The house rule, a colon, and its new value", "    options: {", "}", as_typed=True)
        yield Deed("options", ruling={}, blanks=[rule])
        yield Deed("join", ruling={}, blanks=[Blank("The new player's id", "    join: ")])
        yield Deed("leave", ruling={}, blanks=[Blank("Who leaves", "    leave: ", choices=game.names)])
    winner = Blank("Who wins", "    winners: [", "]", as_typed=True, choices=game.names)
    yield Deed("end", ruling={"end": True}, blanks=[winner])
