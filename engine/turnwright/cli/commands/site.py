"""`turnwright site`."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import click

from turnwright.campaign.campaign import open_campaign
from turnwright.cli.arguments import command, serve_option
from turnwright.cli.output import print_problems, progress
from turnwright.cli.renew_pages import take_or_warn
from turnwright.disk.repository import alone
from turnwright.forge.address import address_of
from turnwright.publish.mkdocs_run import build_site, serve_site
from turnwright.publish.site.writer import write_pages


@command("site", "site --serve")
@serve_option
@click.option("--pages-only", is_flag=True, help="Write the Markdown and maps into site/, and stop.")
@click.option("--private", is_flag=True, help="Build a separate site, with the text of your own tables.")
@click.pass_obj
def site(root: Path, serve: bool, pages_only: bool, private: bool) -> None:
    """Build the campaign's site into public/."""
    if serve + pages_only + private > 1:
        raise click.UsageError("Use only one of --serve, --pages-only and --private.")
    run_site(root, serve=serve, pages_only=pages_only, private=private)


def run_site(root: Path, *, serve: bool, pages_only: bool = False, private: bool = False) -> None:
    campaign = open_campaign(root, with_key=False)
    print_problems(campaign.warnings)
    take_or_warn(campaign)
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
