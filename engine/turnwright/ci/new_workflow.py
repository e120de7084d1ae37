"""The New campaign workflow: turns a copy of this repository into a GM's own campaign, from a browser."""

from dataclasses import dataclass

from turnwright.admin.engine_pin import holds_the_engine
from turnwright.admin.init import create_campaign, wants_a_seal
from turnwright.admin.sent_settings import brought_key, is_being_played
from turnwright.admin.standard_files import SCAFFOLD
from turnwright.ci import accounts
from turnwright.ci.clone import Clone
from turnwright.ci.run import Run
from turnwright.core import listed
from turnwright.core.problems import RefusedError
from turnwright.publish.render.site_paths import KEY_PAGE
from turnwright.settings.campaign_yaml import FILE

_README = ".github/README.md"
"""GitHub shows this in place of the engine's own."""


def add_players_readme(clone: Clone) -> None:
    if holds_the_engine(clone.root) and not (path := clone.root / _README).exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes((SCAFFOLD / "README.md").read_bytes())
        clone.commit([_README], "Add the players' README")


@dataclass(frozen=True)
class NewCampaign:
    run: Run
    ruleset: str
    players: list[str]
    gm: list[str]
    name: str | None
    replace: bool
    in_the_open: bool
    preset: str | None = None

    def work(self) -> None:
        run, root = self.run, self.run.clone.root
        if not self.replace and self._people_are_playing():
            raise RefusedError(
                "People are playing a campaign here. To end it and start another, run this again with "
                "Replace ticked. The old one stays in the repository's history."
            )
        # A bare login is the player's id too.
        seats = [entry if "=" in entry else f"{entry.lstrip('@')[:32]}={entry}" for entry in self.players]
        key = self._key if wants_a_seal(self.ruleset) and not self.in_the_open else None
        campaign = create_campaign(
            root, self.ruleset, seats, gm=self.gm, name=self.name, preset=self.preset, replace=True, key=key
        )
        message = accounts.record_accounts(campaign, accounts.read_roster(campaign), run.forge)
        if unknown := accounts.read_roster(campaign).unknown:
            raise RefusedError(
                f"There is no account called {listed(unknown, 'or')}, so nothing has changed. Check the "
                "spelling, or have them sign up first. Then run this again."
            )
        run.clone.commit([accounts.FILE], message)
        add_players_readme(run.clone)
        run.push()
        run.start("resolve.yml")  # It sets the Clock, which the last campaign may have left on.
        run.log(f"Started a campaign for {listed(campaign.game.names)}.")
        run.log(f"In a few minutes, send them to {run.forge.address.site}join.html")

    def _key(self, title: str) -> str:
        where = (
            f"at `{self.run.forge.address.site}{KEY_PAGE}.html`, which is ready a few minutes after "
            "you set Source to GitHub Actions in Settings > Pages and run Publish"
        )
        try:
            return brought_key(where, "Then run this again. To play with public orders instead, tick Open.")
        except RefusedError:
            self.run.start("publish.yml")  # A new copy has no site yet, and so no page to make the key on.
            raise

    def _people_are_playing(self) -> bool:
        """A campaign that cannot be opened may be anybody's."""
        try:
            return is_being_played(self.run.snapshot().campaign)
        except RefusedError:
            return (self.run.clone.root / FILE).exists()
