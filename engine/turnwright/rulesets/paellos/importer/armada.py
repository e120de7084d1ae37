"""The names of Star Wars: Armada's hulls and squadrons, however a fleet builder spells them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from turnwright.core import name_key
from turnwright.rulesets.paellos.tables import Tables

_HULLS = """
    Acclamator I-class Assault Ship; Acclamator II-class Assault Ship; Arquitens-class Command Cruiser;
    Arquitens-class Light Cruiser; Assault Frigate Mark II A; Assault Frigate Mark II B; CR90 Corvette A;
    CR90 Corvette B; Consular-class Armed Cruiser; Consular-class Charger c70; Cymoon 1 Refit Star Destroyer;
    Executor I-class Star Dreadnought; Executor II-class Star Dreadnought; GR-75 Combat Retrofits;
    GR-75 Medium Transports; Gladiator I-class Star Destroyer; Gladiator II-class Star Destroyer;
    Gozanti-class Assault Carriers; Gozanti-class Cruisers; Hammerhead Scout Corvette;
    Hammerhead Torpedo Corvette; Hardcell-class Battle Refit; Hardcell-class Transport;
    Imperial I-class Star Destroyer; Imperial II-class Star Destroyer; Interdictor Combat Refit;
    Interdictor Suppression Refit; Kuat Refit Star Destroyer; MC30c Scout Frigate; MC30c Torpedo Frigate;
    MC75 Armored Cruiser; MC75 Ordnance Cruiser; MC80 Assault Cruiser; MC80 Battle Cruiser;
    MC80 Command Cruiser; MC80 Star Cruiser; Munificent-class Comms Frigate; Munificent-class Star Frigate;
    Nebulon-B Escort Frigate; Nebulon-B Support Refit; Onager-class Star Destroyer; Onager-class Testbed;
    Pelta-class Assault Ship; Pelta-class Command Ship; Pelta-class Medical Frigate;
    Pelta-class Transport Frigate; Providence-class Carrier; Providence-class Dreadnought;
    Quasar Fire I-class Cruiser-Carrier; Quasar Fire II-class Cruiser-Carrier; Raider I-class Corvette;
    Raider II-class Corvette; Recusant-class Light Destroyer; Recusant-class Support Destroyer;
    Star Dreadnought Assault Prototype; Star Dreadnought Command Prototype; Starhawk-class Battleship Mark I;
    Starhawk-class Battleship Mark II; Venator I-class Star Destroyer; Venator II-class Star Destroyer;
    Victory I-class Star Destroyer; Victory II-class Star Destroyer
"""
_SQUADRONS = """
    A-wing; ARC-170 Starfighter; Aggressor Assault Fighter; B-wing; BTL-B Y-wing; Belbullab-22 Starfighter;
    Delta-7 Aethersprite; Droid Tri-fighter; E-wing; Firespray-31; HWK-290; Hyena-class Droid Bomber;
    JumpMaster 5000; Lambda-class Shuttle; Lancer-class Pursuit Craft; Mandalorian Gauntlet Fighter;
    Scurrg H-6 Bomber; TIE Advanced; TIE Bomber; TIE Defender; TIE Fighter; TIE Interceptor; TIE Phantom;
    V-19 Torrent; VCX-100 Freighter; VT-49 Decimator; Vulture-class Droid Fighter; X-wing; Y-wing; YT-1300;
    YT-2400; YV-666; Z-95 Headhunter
"""
"""The generic ones. Any other is an ace."""

_SAME = {
    r"\bm(?:ar)?k\.?\s*(?=\d|i+\b)": "",
    r"\bisd\b": "imperial star destroyer",
    r"\bvsd\b": "victory star destroyer",
    r"\bssd\b|\bsuper star destroyer\b": "star dreadnought",
    r"\bimperial\b(?=.*\b(?:cymoon|kuat)\b)|\bhome one\b": "",
    r"(?<=\d)s\b": "",
    r"\barmoured\b": "armored",
    r"\b([abexy])wing": r"\1 wing",
}
_FILLER = {"clas", "liberty", "modified", "squadron", "type"}
"""As `_words` leaves them, without a final s."""
_NUMERALS = {"i": "1", "ii": "2"}


class Kind(NamedTuple):
    name: str
    is_ship: bool


def _words(name: str) -> frozenset[str]:
    text = name.casefold()
    for pattern, instead in _SAME.items():
        text = re.sub(pattern, instead, text)
    words = (word.removesuffix("s") or word for word in re.findall(r"\d+|[^\W\d_]+", text))
    return frozenset(_NUMERALS.get(word, word) for word in words) - _FILLER


def _kinds(names: Iterable[str], is_ship: bool) -> dict[frozenset[str], Kind]:
    return {_words(name): Kind(name.strip(), is_ship) for name in names}


class Catalogue:
    """The game's kinds, each under the name that the campaign's unit list has for it, if it has one."""

    def __init__(self, tables: Tables) -> None:
        self._kinds = _kinds(_HULLS.split(";"), True) | _kinds(_SQUADRONS.split(";"), False)
        own = _kinds(tables.ships, True) | _kinds(tables.squadrons, False)
        longer = {fits[0]: kind for words, kind in own.items() if len(fits := self._fits(words)) == 1}
        self._kinds |= longer | own
        self._spelt = {
            name_key(spelling): Kind(name, name in tables.ships)
            for spelling, name in tables.spellings([*tables.ships, *tables.squadrons]).items()
        }

    def find(self, name: str, *, in_full: bool = False) -> Kind | None:
        """The words may come in any order and, unless `in_full`, some may be left out."""
        words = _words(name)
        if exact := self._spelt.get(name_key(name)) or self._kinds.get(words):
            return exact
        fits = {self._kinds[each] for each in self._fits(words)}
        return fits.pop() if len(fits) == 1 and not in_full else None

    def _fits(self, words: frozenset[str]) -> list[frozenset[str]]:
        return [each for each in self._kinds if words <= each] if words else []
