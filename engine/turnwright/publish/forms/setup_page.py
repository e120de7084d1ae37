"""The page on which a GM sets up a new campaign, or changes the settings of this one."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import msgspec

from turnwright.admin.sent_settings import is_being_played
from turnwright.browser.setup.engine import Present
from turnwright.campaign.campaign import Campaign
from turnwright.core import Map, Sketch, SketchLink, SketchPlace, SketchRegion, View
from turnwright.forge.address import Address
from turnwright.pictures.limits import longest_at
from turnwright.publish.forms.runtime import Runtime, runtime_for_setup, withholds_data
from turnwright.publish.forms.sealed_pages import key_library
from turnwright.publish.look.gallery import Gallery
from turnwright.publish.render.site_paths import SETUP_PAGE, hashed
from turnwright.reading import limits
from turnwright.reading.schema import schema_of
from turnwright.reading.text import decode
from turnwright.settings.campaign_yaml import Settings, read_campaign_file
from turnwright.settings.colours import NAMED, PALETTE
from turnwright.settings.new_file import MOST_PLAYERS
from turnwright.settings.player_colours import PlayerColours
from turnwright.settings.published import as_published


def setup_page(
    campaign: Campaign,
    view: View,
    colours: Mapping[str, PlayerColours],
    gallery: Gallery,
    page: Callable[..., str],
    address: Address | None,
    of_forms: Runtime | None,
) -> Iterator[tuple[str, str | bytes]]:
    """`view` is what everybody sees now."""
    runtime = of_forms and runtime_for_setup(campaign.ruleset_name, of_forms)
    facts = _facts(campaign, view, gallery) | {"players": colours, "runtime": runtime and runtime.addresses}
    script = (
        f"window.twSetup = JSON.parse({msgspec.json.encode(msgspec.json.encode(facts).decode()).decode()});\n"
    )
    library = None if campaign.secrecy.hides_orders else key_library()
    yield from runtime.files if runtime else []
    yield from filter(None, [library, (file := hashed("settings.js", script), script)])
    yield from gallery.new_files()
    values = {"address": address, "library": library and library[0], "name": campaign.config.settings.name}
    yield f"{SETUP_PAGE}.md", page(SETUP_PAGE, base="", facts=file, **values)


def _facts(campaign: Campaign, view: View, gallery: Gallery) -> dict[str, Any]:
    config, secrecy = campaign.config, campaign.secrecy
    text = decode(as_published(config.source, fogged=secrecy.hides_forces), limits.CAMPAIGN_BYTES)
    withheld = campaign.ruleset_name if withholds_data(campaign.ruleset_name) else None
    present = Present(
        text, secrecy.hides_orders, bool(campaign.head or withheld or secrecy.hides_forces), withheld
    )
    # Fog may hide part of a picture, or the place that it shows.
    named = read_campaign_file(text.encode()).pictures().items()
    shown = {
        name: None if secrecy.hides_forces else gallery.show(name, longest_at(where)) for where, name in named
    }
    return {
        "name": config.settings.name,
        "ruleset": campaign.ruleset_name,
        "given": msgspec.json.encode(present).decode(),
        "settings": schema_of(Settings),
        "beingPlayed": is_being_played(campaign),
        "sealed": secrecy.hides_orders,
        "map": _sketch(view.map) if view.map and campaign.head else None,
        "teams": [team.name for team in view.teams],
        "palette": PALETTE,
        "colours": NAMED,
        "pictures": {name: copy and copy.file for name, copy in shown.items()},
        "mostPlayers": MOST_PLAYERS,
    }


def _sketch(game_map: Map) -> Sketch:
    regions = [
        SketchRegion(
            region.name,
            [SketchPlace(each.name, each.owner) for each in region.places if each.ownable or game_map.grid],
            region.at,
        )
        for region in game_map.regions
    ]
    sketch = Sketch(
        regions, [SketchLink(link.between, link.hazardous) for link in game_map.links], game_map.grid
    )
    sketch.lay_out(1000)
    return sketch
