"""The desk's form: every deed that the position allows, and the fields of each."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from turnwright.browser.desk.common_deeds import common_deeds
from turnwright.browser.desk.facts import DeskFacts
from turnwright.browser.desk.model_deeds import any_change, completed, deeds_for
from turnwright.core import Choice, Deed, Desk, Field, Game, Ruleset, Ruling, View
from turnwright.core.apply_rulings import ruling_model
from turnwright.reading.schema import Schema, schema_of

DEED = "deed"
"""The key under which a draft keeps the title of each ruling's deed. It is in no file that is sent."""

_REASON = Field(key="reason", title="Your reason", hint="Everybody can read it.")
_ENGINES = (*Ruling.__struct_encode_fields__, "options", "result")


def draft_model(ruleset: Ruleset[Any]) -> Any:
    return _with_deed(ruling_model(ruleset))


@cache
def _with_deed(model: Any) -> Any:
    return msgspec.defstruct("Ruling", [(DEED, str, "")], bases=(model,), kw_only=True, omit_defaults=True)


@dataclass(frozen=True)
class DeskFields:
    """At one position."""

    game: Game[Any]
    facts: DeskFacts

    def deeds(self, written: Mapping[str, Any]) -> list[Deed]:
        """A game's own deed takes the place of the engine's that has the same title."""
        game, rulings = self.game, self.game.ruleset.rulings
        desk = self._desk(written)
        own = rulings.deeds(desk) if rulings else []
        common = common_deeds(desk, game, self._view, self.facts, self._keys)
        deeds = {deed.title: deed for deed in (*own, *common, *own)}
        its_keys = {key: schema for key, schema in self._keys.items() if key not in _ENGINES}
        if not own:
            return [*deeds.values(), *deeds_for(its_keys, rulings.needs if rulings else {})]
        left = its_keys.keys() - {key for deed in own for key in keys_of(deed)}
        return [*deeds.values(), *([any_change(its_keys)] if left else [])]

    def deed_of(self, written: Mapping[str, Any]) -> Deed:
        """A ruling that was not made at this desk is taken for the simplest deed that has its keys."""
        deeds, given = self.deeds(written), written.keys() - {"reason", DEED}
        fitting = sorted((each for each in deeds if given <= keys_of(each)), key=lambda d: len(keys_of(d)))
        whole = (each for each in fitting if {field.key for field in each.needs} <= given)
        named = (each for each in deeds if each.title == written.get(DEED))
        return next(named, None) or next(whole, None) or Deed(written.get(DEED, "A ruling"), "", [])

    def field(self, deed: Deed, written: Mapping[str, Any]) -> Field:
        desk = self._desk(written)
        parts = [completed(part, self._keys[str(part.key)], desk) for part in (*deed.needs, *deed.may)]
        reason = replace(_REASON, initial="News.") if "news" in keys_of(deed) else _REASON
        return Field(
            key=None,
            title=deed.title,
            hint=deed.hint,
            parts=[*parts, reason],
            preset={DEED: deed.title, **deed.fixed},
            folded=not deed.common,
            closed=True,
        )

    @cached_property
    def starters(self) -> list[Field]:
        return [self.field(deed, {}) for deed in self.deeds({})]

    def whole(self, items: list[Field]) -> list[Field]:
        facts = self.facts
        now = Choice(facts.step, f"Resolve {facts.forcible} now")
        return [
            Field(key=None, closed=True),
            Field(key="rulings", title="Your deeds", parts=[*self.starters, *items]),
            Field(
                key="advance",
                title="Go ahead without waiting",
                hint="This plays it after any deeds above, whoever has sent nothing.",
                choices={"": [now]},
            )
            if facts.forcible
            else Field(key="advance", parts=[]),
            Field(
                key="preview",
                title="See how the turn might go",
                hint="This uses practice dice. Send it as a pull request, read the comment, and close it.",
                choices={"": [Choice(True, "Preview")]},
                folded=True,
            )
            if facts.forcible and not facts.sealed
            else Field(key="preview", parts=[]),
        ]

    def _desk(self, written: Mapping[str, Any]) -> Desk[Any]:
        plain = {key: value for key, value in written.items() if key == "undo" or isinstance(value, str)}
        return Desk(self.game.state, self.game.names, plain, self._places)

    @cached_property
    def _keys(self) -> dict[str, Schema]:
        model: type = ruling_model(self.game.ruleset)
        return dict(schema_of(model)["properties"])

    @cached_property
    def _view(self) -> View:
        return self.game.whole_view([])

    @cached_property
    def _places(self) -> dict[str, list[Choice]]:
        names = self.game.names
        places: dict[str, list[Choice]] = {name: [] for name in names.values()}
        for place in self._view.map.places if self._view.map else []:
            holder = names.get(place.owner or "", "Nobody's" if place.ownable else "Elsewhere")
            label = place.id if place.name in place.id else place.name
            choice = Choice(place.id, label, detail=place.note, most=1, place=place.id, player=place.owner)
            places.setdefault(holder, []).append(choice)
        last = sorted(places.items(), key=lambda each: each[0] == "Elsewhere")
        return {holder: choices for holder, choices in last if choices}


def keys_of(deed: Deed) -> set[str]:
    return {*deed.fixed, *(str(field.key) for field in (*deed.needs, *deed.may))}
