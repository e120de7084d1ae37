"""Finding what a person means by a name, whatever its case, spacing, plural or abbreviation."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Generic, TypeVar

from turnwright.core.events import NEUTRAL
from turnwright.core.problems import Judge, Where
from turnwright.core.prose import listed, shown

T = TypeVar("T")

GM = "gm"
"""Stands where a player's id would: as a file's name, a key's owner, and the group of the GM's own steps."""
EVERYONE = "everyone"
"""The viewer who sees only what is public."""

_NUMERALS = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
_COUNT_FIRST = re.compile(r"(\d{1,6})(?!\.\d)\s*(\D.*)", re.DOTALL)
_TIMES_FIRST = re.compile(r"(\d{1,6})\s*[x×*]\s*(.+)", re.DOTALL | re.IGNORECASE)
_TIMES_LAST = re.compile(r"(.+?)\s+[x×*]\s*(\d{1,6})", re.DOTALL | re.IGNORECASE)
_MOST_LISTED = 8
_PLAYER_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,31}")
_RESERVED = {GM, EVERYONE, NEUTRAL, "all", "bot", "campaign", "default", "index", "nobody", "none", "readme"}
_NONE = {NEUTRAL, "neutrals", "false", "no", "nobody", "none", "noone", "nothing"}


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return tuple(re.findall(r"\d+|[^\W\d_]+", re.sub("['’]", "", plain))) or (plain.strip(),)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for any two spellings that differ only in case, accents, spacing or punctuation."""
    return "".join(_words(name))


def slug(name: str) -> str:
    """Fit for a file's name. One that would lose letters gets a hash, so that two names stay apart."""
    words = _words(name)
    plain = [word for word in words if word.isascii() and word.isalnum()]
    if len(plain) == len(words) and len(text := "-".join(plain)) <= 30:
        return text
    return "-".join([*(word[:20] for word in plain[:1]), hashlib.sha256(name.encode()).hexdigest()[:6]])


@lru_cache(maxsize=4096)
def _singulars(key: str) -> frozenset[str]:
    return frozenset({key, key.removesuffix("s"), key.removesuffix("es"), re.sub("ies$", "y", key)} - {""})


@lru_cache(maxsize=4096)
def _letters(name: str) -> frozenset[str]:
    """All that a short form of it could be spelt with."""
    return frozenset(name_key(name) + "".join(_NUMERALS.get(word, "") for word in _words(name)))


def _abbreviates(key: str, words: tuple[str, ...], *, from_start: bool, whole_words: bool) -> bool:
    """Whether `key` can be spelt from some of `words`, in order. Numbers are never cut short."""
    reached = {0}
    for position, word in enumerate(words):
        if word.isdigit() or word in _NUMERALS:
            forms = {word, _NUMERALS.get(word, word)}
        elif whole_words:
            forms = {word, word.removesuffix("s") or word}
        else:
            forms = {word[:length] for length in range(1, len(word) + 1)}
        ends = {at + len(form) for at in reached for form in forms if key.startswith(form, at)}
        reached = ends if from_start and position == 0 else reached | ends
        if not reached:
            return False
    return len(key) in reached


@lru_cache(maxsize=1024)
def _best_fits(names: tuple[str, ...], key: str, exactly: bool) -> tuple[str, ...]:
    """Remembered, since a long file asks the same few questions many times."""
    keys = _singulars(key)
    alike = tuple(name for name in names if not keys.isdisjoint(_singulars(name_key(name))))
    if (found := tuple(name for name in names if name_key(name) == key) or alike) or exactly:
        return found
    return (
        _shortened_to(names, keys, from_start=True, whole_words=True)
        or _shortened_to(names, keys, from_start=False, whole_words=True)
        or _shortened_to(names, [key], from_start=True, whole_words=False)
    )


def _shortened_to(
    names: Iterable[str], keys: Collection[str], *, from_start: bool, whole_words: bool
) -> tuple[str, ...]:
    spells = partial(_abbreviates, from_start=from_start, whole_words=whole_words)
    needed = frozenset.intersection(*map(frozenset, keys)) if keys else frozenset()
    able = (name for name in names if needed <= _letters(name))
    return tuple(name for name in able if any(spells(key, _words(name)) for key in keys))


class Names(Generic[T]):
    """Things of one kind, each known by one or more names. `what` completes "… is not"."""

    def __init__(self, what: str, names: Mapping[str, T]) -> None:
        self._what = what
        self._names = names

    @staticmethod
    def of(what: str, names: Iterable[str]) -> "Names[str]":
        return Names(what, {name: name for name in names})

    def matches(self, text: str, *, exactly: bool = False) -> list[T]:
        """Everything that fits `text` best. With `exactly`, short forms do not fit."""
        if text in self._names:
            return [self._names[text]]
        found = _best_fits(tuple(self._names), name_key(text), exactly)
        return list(dict.fromkeys(self._names[name] for name in found))

    def find(self, text: str, judge: Judge, where: Where, rule: str | None = None) -> T | None:
        """The one thing that `text` names. Otherwise it tells the judge why not, and gives None."""
        found = self.matches(text)
        if len(found) == 1:
            return found[0]
        if found:
            options = listed((self._name_of(each) for each in found[:_MOST_LISTED]), "or")
            judge.refuse(where, f"{shown(text)} could be {options}. Write more of the name.", rule)
        else:
            judge.refuse(where, f"{shown(text)} is not {self._what}. {self.suggestion(text)}".strip(), rule)
        return None

    def means_none(self, text: str) -> bool:
        """Whether it is a word such as `none`, `nobody` or `neutral`, which nothing here is called."""
        return name_key(text) in _NONE and not self.matches(text, exactly=True)

    def split_count(self, text: str) -> tuple[int, str]:
        """`2 A-wing`, `2x A-wing` and `A-wing x2` as a count and a name."""
        readings = list(_counts(text))
        if not readings or self.matches(text, exactly=True):
            return 1, text
        for exactly in (True, False):
            for count, name in readings:
                if self.matches(name, exactly=exactly):
                    return count, name
        return readings[0]

    def suggestion(self, text: str) -> str:
        """The nearest name, or all of them if they are few, as a sentence."""
        from difflib import SequenceMatcher  # Only mistakes pay for this import.

        key = name_key(text)

        def likeness(name: str) -> float:
            full = name_key(name)
            return max(SequenceMatcher(None, key, part).ratio() for part in (full, full[: len(key) + 1]))

        nearest = max(self._names, key=likeness, default=None)
        if nearest is not None and likeness(nearest) >= 0.6:
            return f"Did you mean {nearest}?"
        names = [self._name_of(each) for each in dict.fromkeys(self._names.values())]
        if len(names) > 2 * _MOST_LISTED:
            return f"Choose one such as {listed(names[:3], 'or')}."
        return f"Choose from {listed(names, 'or')}." if names else ""

    def _name_of(self, thing: T) -> str:
        return next(name for name, each in self._names.items() if each == thing)


def _counts(text: str) -> Iterator[tuple[int, str]]:
    for pattern in (_COUNT_FIRST, _TIMES_FIRST):
        if match := pattern.fullmatch(text):
            yield int(match[1]), match[2]
    if match := _TIMES_LAST.fullmatch(text):
        yield int(match[2]), match[1]


def player_names(players: Mapping[str, str], former: Mapping[str, str] = {}) -> Names[str]:
    """Players, by id, by display name, or by a `former` name that nobody has taken since."""
    names = {player: player for player in players}
    names |= {name: player for player, name in players.items() if name not in names}
    taken = set(map(name_key, names))
    return Names("a player", names | {old: who for old, who in former.items() if name_key(old) not in taken})


def names_its_writer(report: object) -> bool:
    """Whether it says `winner: me`, which means somebody else in each side's report."""
    return name_key(str(getattr(report, "winner", ""))) == "me"


def player_id_fault(player: str) -> str | None:
    if player in _RESERVED:
        return f"{shown(player)} has a meaning of its own, so it cannot be a player's id. Choose another."
    if not _PLAYER_ID.fullmatch(player):
        return (
            f"{shown(player)} cannot be a player's id, which names their order files. Use up to 32 plain "
            "letters, digits and dashes, and put the full name under `name`."
        )
    return None


def title_of(written: str) -> str:
    """The display name of a player who has only an id."""
    return written if written != written.lower() else written.replace("-", " ").replace("_", " ").title()
