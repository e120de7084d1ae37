"""What has come in for a request: the player's own file, and the other side's report of a battle."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from turnwright.browser.form.whole_file import held
from turnwright.campaign.campaign import Campaign
from turnwright.core import Problem, Request
from turnwright.core.common_fields import PERSONAL_KEYS
from turnwright.core.problems import errors
from turnwright.core.requests import FORMAT
from turnwright.forge.address import Address
from turnwright.orders.templates import as_written
from turnwright.publish.forms.awaited import AwaitedFile, AwaitedStep
from turnwright.reading.text import characters
from turnwright.reading.writing import write


class Rival(Struct, frozen=True):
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
    def of(campaign: Campaign, theirs: AwaitedFile, ask: AwaitedFile, address: Address | None) -> "Rival":
        assert theirs.sent
        game, answer, head = campaign.game, theirs.sent.answer, head_of(ask.request)
        written = as_written(theirs.sent.source or b"", game.model(theirs.request))
        report = {key: value for key, value in written.items() if key not in (*head, *PERSONAL_KEYS)}
        link = address.new_file(ask.file, write(head | report)) if address and not ask.sent else None
        fitting = link if address and link and address.fits(link) else None
        # As it would go for the reader, who is told of their own side's damage.
        agreed = answer and replace(answer, player=ask.player, story=None, photos=[])
        events = game.check(ask.request, agreed).forecast if agreed else []
        outcome = [line for event in events for line in (event.text, *event.working)]
        text = write(report) if report else ""
        story = written.get("story")
        return Rival(theirs.player, report, text, outcome, story if isinstance(story, str) else None, fitting)


class Received(Struct, frozen=True):
    """Empty for a reader who may be told only that a file has come."""

    sent: dict[str, Any] | None = None
    source: str = ""
    refusals: list[Problem] = []
    rivals: list[Rival] = []

    @property
    def typed(self) -> str | None:
        """The file itself, in the place of `sent`, if a form's controls cannot hold it."""
        return self.source if self.source and self.sent is None else None

    @property
    def theirs(self) -> dict[str, Any] | None:
        return self.rivals[0].report if self.rivals else None


def received(campaign: Campaign, call: AwaitedStep, ask: AwaitedFile, address: Address | None) -> Received:
    """`address` is for a link that sends a rival's report on as it is, in the open."""
    others = [each for each in call.asks if call.battle and each is not ask and each.state == "in"]
    rivals = [Rival.of(campaign, each, ask, address) for each in others]
    if not ask.sent:
        return Received(rivals=rivals)
    source = ask.sent.source or b""
    written = held(source, campaign.game.model(ask.request))
    return Received(written, characters(source), errors(ask.sent.problems), rivals)


def head_of(request: Request) -> dict[str, Any]:
    return {"format": FORMAT, "turn": request.turn, "player": request.player}
