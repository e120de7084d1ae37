"""What the templates ask of the club's look."""

from collections.abc import Mapping
from statistics import mode

from msgspec import Struct

from turnwright.campaign.campaign import Campaign
from turnwright.core import Place, Team
from turnwright.core.names import slug
from turnwright.publish.look.gallery import Gallery, Shown
from turnwright.publish.look.lore import Block, PlaceLooks, blocks_of
from turnwright.settings.look import SideLook
from turnwright.settings.player_colours import PlayerColours

_EMBLEM, _THUMBNAIL = 384, 160


class Banner(Struct, frozen=True):
    """How a player or a team presents itself."""

    name: str
    colour: str
    players: list[str]
    emblem: Shown | None
    motto: str | None
    lore: list[Block]
    lore_page: str
    """Without its suffix. No id has a dot, so it is no player's own page."""
    is_team: bool


class ClubLook:
    def __init__(self, campaign: Campaign, colours: Mapping[str, PlayerColours], teams: list[Team]) -> None:
        self.gallery = Gallery(campaign.root)
        config, self._colours = campaign.config, colours
        self._places = PlaceLooks(config.settings)
        self.banners = {
            player: self._banner(config.seat(player), each.name, [player], player)
            for player, each in colours.items()
        }
        self.teams = [
            self._banner(
                config.team(team.name), team.name, team.players, f"team.{slug(team.name)}", is_team=True
            )
            for team in teams
            if team.players
        ]

    def _banner(
        self, look: SideLook, name: str, players: list[str], stem: str, *, is_team: bool = False
    ) -> Banner:
        colour = mode(self._colours[player].colour for player in players)
        emblem, lore = self.gallery.show(look.emblem, _EMBLEM), blocks_of(look.lore)
        return Banner(name, colour, players, emblem, look.motto, lore, f"players/{stem}.lore", is_team)

    def description(self, place: Place) -> list[Block]:
        return blocks_of(self._places.of(place).description)

    def picture(self, place: Place) -> Shown | None:
        return self.gallery.show(self._places.of(place).picture)

    def thumbnail(self, place: Place) -> Shown | None:
        return self.picture(place) and self.gallery.show(self._places.of(place).picture, _THUMBNAIL)
