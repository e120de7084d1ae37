"""`site`."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import click

from turnwright.campaign.folder import open_campaign
from turnwright.campaign.repository import alone
from turnwright.cli.dossiers import warn_of_stale_dossiers
from turnwright.cli.output import print_problems
from turnwright.cli.progress import progress
from turnwright.forge.address import address_of
from turnwright.publish.build import build_site, serve_site
from turnwright.publish.writer import write_pages


def run_site(root: Path, *, serve: bool, pages_only: bool = False, private: bool = False) -> None:
    campaign = open_campaign(root, with_key=False)
    print_problems(campaign.warnings)
    warn_of_stale_dossiers(campaign)
    if pages_only:
        write_pages(campaign, root / "site", address_of(root))
        click.echo(f"Wrote the pages into {root / 'site'}")
    elif serve:
        serve_site(root)
    else:
        with _only_build(root), progress("Building the site") as show:
            built = build_site(root, show, private=private)
        what = "a site with your private text, which is not for hosting" if private else "the site"
        click.echo(f"Built {what}. Open {(built / 'index.html').as_uri()}")


def _only_build(root: Path) -> AbstractContextManager[None]:
    """MkDocs begins by emptying its folder, which would wreck a build that is under way."""
    return alone(root / ".git" / "turnwright-site") if (root / ".git").is_dir() else nullcontext()
