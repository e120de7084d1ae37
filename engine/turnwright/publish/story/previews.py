"""What a chat shows under a link to a turn: its headline, and a picture with its map."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from io import BytesIO
from textwrap import shorten

from msgspec import Struct
from PIL import Image, ImageDraw, ImageFont

from turnwright.core import Event, Map
from turnwright.publish.maps.draw import Picture
from turnwright.publish.maps.thumbnail import NIGHT, Thumbnail
from turnwright.publish.render.site_paths import hashed
from turnwright.publish.render.typeface import DISPLAY
from turnwright.publish.story.headlines import greatest_first
from turnwright.settings.player_colours import PlayerColours

_WIDTH, _HEIGHT, _MARGIN = 800, 420, 28
_GOLD, _SOFT = "#e6b955", "#c0cbe8"
_TOLD, _NAMED, _LINES = 4, 3, 6
_LETTERED = re.compile(r"[ -~\xa0-\xff–—‘’“”…]*")
"""What the typeface has. Other words are left to the text beside the picture, which the chat sets itself."""


class Preview(Struct, frozen=True):
    title: str
    description: str
    file: str


def preview(
    campaign: str,
    turn: int,
    headlines: Sequence[Event],
    drawn: tuple[Map, Picture] | None,
    players: Mapping[str, PlayerColours],
    turn_word: str = "turn",
) -> tuple[Preview, bytes]:
    """It is given only what the turn's public page shows."""
    greatest = greatest_first(headlines)[:_TOLD]
    lead, *rest = [" ".join(event.text.split()) for event in greatest] or [""]
    image = Image.new("RGB", (_WIDTH, _HEIGHT), NIGHT)
    if drawn:
        image.paste(_map(*drawn, players, greatest), (_WIDTH - _HEIGHT, 0))
    room = _WIDTH - 2 * _MARGIN - (_HEIGHT - _MARGIN) * bool(drawn)
    called = f"{turn_word.capitalize()} {turn}"
    _write(image, called.upper(), (_MARGIN, 30), 26, _GOLD)
    image.paste(_GOLD, (_MARGIN, 70, _MARGIN + 56, 74))
    size = 44 if len(lead) < 50 else 32
    for n, line in enumerate(_wrapped(lead, size, room, _LINES if size < 44 else _LINES - 2)):
        _write(image, line, (_MARGIN, 96 + round(n * size * 1.25)), size, "#fff")
    for line in _wrapped(campaign, 22, room, 1):
        _write(image, line, (_MARGIN, _HEIGHT - 52), 22, _SOFT)
    image.save(jpeg := BytesIO(), "JPEG", quality=85)
    title, description = f"{called}: {lead}" if lead else called, " ".join(rest) or campaign
    file = hashed("preview.jpg", jpeg.getvalue())
    return Preview(title, shorten(description, 300, placeholder="…"), file), jpeg.getvalue()


def _map(
    game_map: Map, picture: Picture, players: Mapping[str, PlayerColours], news: list[Event]
) -> Image.Image:
    """The places of the greatest headlines are named, unless one name would hide another."""
    thumbnail, names = Thumbnail(game_map, picture, players, _HEIGHT), {p.id: p.name for p in game_map.places}
    image, taken = thumbnail.image(), list[complex]()
    for place in [*dict.fromkeys(e.place for e in news if e.place and e.place in names)][:_NAMED]:
        at = thumbnail.at(place)
        if any(abs((at - other).real) < 130 and abs((at - other).imag) < 26 for other in taken):
            continue
        for name in _wrapped(names[place], 18, 150, 1):
            width = _lettering(name, 18).width + 10
            left = min(max(round(at.real - width / 2), 0), _HEIGHT - width)
            top = min(round(at.imag) + thumbnail.radius + 3, _HEIGHT - 25)
            image.paste("#fff", (left, top, left + width, top + 25))
            _write(image, name, (left + 5, top + 1), 18, NIGHT)
            taken.append(at)
    return image


@lru_cache(maxsize=64)
def _wrapped(text: str, size: int, room: int, most: int) -> list[str]:
    lines: list[str] = []
    for word in text.split() if _LETTERED.fullmatch(text) else []:
        if lines and _length(f"{lines[-1]} {word}…", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    kept = [*lines[: most - 1], f"{lines[most - 1]}…"] if len(lines) > most else lines
    return [_cut(line, size, room) for line in kept]


def _cut(line: str, size: int, room: int) -> str:
    """Only a single word can be too long."""
    length = _length(line, size)
    return line if length <= room else f"{line[: int(len(line) * room / length) - 2]}…"


def _length(text: str, size: int) -> float:
    """A word at a time, since headlines use the same few."""
    return sum(_length_of_word(word, size) for word in re.split("( )", text))


@lru_cache(maxsize=1024)
def _length_of_word(word: str, size: int) -> float:
    return _font(size).getlength(word)


def _write(image: Image.Image, text: str, corner: tuple[int, int], size: int, colour: str) -> None:
    image.paste(colour, corner, _lettering(text, size))


@lru_cache(maxsize=256)
def _lettering(text: str, size: int) -> Image.Image:
    mask = Image.new("L", (round(_length(text, size)) + 1, round(size * 1.4)))
    ImageDraw.Draw(mask).text((0, 0), text, 255, _font(size))
    return mask


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(DISPLAY, size, layout_engine=ImageFont.Layout.BASIC)
