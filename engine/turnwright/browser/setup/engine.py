"""The set-up page's questions. Each takes JSON and gives JSON."""

from base64 import b64decode
from collections.abc import Callable

import msgspec
from msgspec import Struct

from turnwright.browser.replies import reply
from turnwright.browser.setup.draft import SetupDraft, draft_of, file_of
from turnwright.browser.setup.forms import fields_of, forms_of
from turnwright.browser.setup.seating import generated, reseated
from turnwright.browser.setup.spreadsheet import imported
from turnwright.core import Problem
from turnwright.core.problems import RefusedError, errors
from turnwright.reading.document import in_order
from turnwright.settings.campaign_yaml import FILE, read_campaign_file
from turnwright.settings.edit import carried_over
from turnwright.settings.installed import installed, load_ruleset
from turnwright.settings.player_colours import PlayerColours, colours_in
from turnwright.settings.purpose import Purpose, judge_opening, version_of, with_purpose

_RESUMED = (
    "This has changes that you made earlier on this device. To drop them, press Start again, under Send."
)
_DROPPED = "The campaign has changed since you began your last draft, so that has been dropped."


class Present(Struct):
    """The campaign whose site this is."""

    text: str
    sealed: bool
    played: bool
    """Or else its setup cannot be judged here. Either way, only its live settings can be changed."""
    withheld: str | None = None
    """A ruleset whose data the site does not have."""


class _Game(Struct):
    ruleset: str
    preset: str | None
    title: str
    description: str


class SetupEngine:
    def __init__(self, given: str) -> None:
        self._present = msgspec.json.decode(given, type=Present)

    def games(self) -> str:
        """What a new campaign may start from."""
        games: list[_Game] = []
        for name in sorted({*installed()} - {self._present.withheld or ""}):
            ruleset = load_ruleset(name)
            presets = [
                _Game(name, each.name, f"{ruleset.title}: {each.name}", each.description)
                for each in ruleset.presets
            ]
            games += presets or [_Game(name, None, ruleset.title, ruleset.summary)]
        return reply(games=games)

    def resumed(self, kept: str) -> str:
        """The present campaign, with whichever changes of an earlier draft are still to be made."""
        old, fresh = msgspec.json.decode(kept, type=SetupDraft | None), self._opened(self._present.text)
        try:
            draft = self._carried_over(old) if old else fresh
        except RefusedError:
            return self._drawn(fresh, [_DROPPED])
        return self._drawn(draft, [_RESUMED] * ((draft.answer, draft.map) != (fresh.answer, fresh.map)))

    def opened(self, draft: str) -> str:
        return self._drawn(_draft(draft))

    def generated(self, draft: str, seed: str) -> str:
        return self._attempt(lambda: (generated(_draft(draft), seed), []))

    def reseated(self, draft: str, before: str, seed: str) -> str:
        return self._attempt(lambda: (reseated(_draft(draft), msgspec.json.decode(before), seed), []))

    def imported(self, draft: str, base64: str, how: str, seed: str) -> str:
        return self._attempt(lambda: imported(_draft(draft), b64decode(base64), how=how, seed=seed))

    def checked(self, text: str, ends: str) -> str:
        """The file to send, and its problems. Their paths go by the draft's ids.

        `ends` is whether the GM has agreed to end the present campaign.
        """
        draft, present = _draft(text), self._present
        version = version_of(present.text.encode())
        source, ids, colours = b"", dict[str, str](), dict[str, PlayerColours]()
        try:
            source, ids = file_of(draft)
            config = read_campaign_file(source)
            sealed = not draft.open if draft.new else present.sealed
            game, problems = (
                (None, config.document.problems) if draft.fixed else judge_opening(config, sealed=sealed)
            )
            colours = colours_in(config, game) if game else {}
        except RefusedError as error:
            problems = error.problems
        purpose = Purpose(edits=version)
        if draft.new:
            purpose = Purpose(replaces=version if ends == "true" else None, open_orders=draft.open)
        seats = {written: seat for seat, written in ids.items()}
        return reply(
            text=with_purpose(source, purpose).decode() if source else "",
            changed=draft.new or version_of(source) != version,
            fields=fields_of(draft),
            colours={seats.get(player, player): each.colour for player, each in colours.items()},
            passed=not errors(problems),
            problems=[_by_seat(problem, seats) for problem in in_order(problems, FILE)],
        )

    def _opened(self, text: str) -> SetupDraft:
        return draft_of(text, fixed=self._present.played)

    def _carried_over(self, old: SetupDraft) -> SetupDraft:
        present = self._present
        if (old.base, old.fixed) == (present.text, present.played):
            return old
        text = carried_over(old.base.encode(), file_of(old)[0], present.text.encode())
        config, now = read_campaign_file(text), read_campaign_file(present.text.encode())
        if not present.played:
            judge_opening(config, sealed=True)
        elif errors(config.document.problems) or config.fingerprints() != now.fingerprints():
            raise RefusedError("The first turn has fixed what this would change.")
        return msgspec.structs.replace(self._opened(text.decode()), base=present.text)

    def _attempt(self, work: Callable[[], tuple[SetupDraft, list[str]]]) -> str:
        try:
            return self._drawn(*work())
        except RefusedError as error:
            return reply(refusal=str(error))

    def _drawn(self, draft: SetupDraft, notes: list[str] | None = None) -> str:
        return reply(draft=draft, forms=forms_of(draft), notes=notes or [])


def _by_seat(problem: Problem, seats: dict[str, str]) -> Problem:
    where = tuple(seats.get(key, key) if isinstance(key, str) else key for key in problem.where)
    return msgspec.structs.replace(problem, where=where)


def _draft(text: str) -> SetupDraft:
    return msgspec.json.decode(text, type=SetupDraft)
