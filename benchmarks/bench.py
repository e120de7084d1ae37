"""`make bench`: every target for speed and size, for every installed ruleset, in one run."""

import os
import tempfile
from pathlib import Path
from typing import get_args

import click
from cases import age, commands, site, worst
from growth import players, size, turns
from long_campaign import KEY, LongCampaign, Secrecy
from measure import compile_engine
from order_page import page

from turnwright.admin.init import wants_a_seal
from turnwright.sealing.campaign_key import VARIABLE
from turnwright.settings.installed import installed, load_ruleset

PARTS = {part.__name__: part for part in (commands, worst, site, page, age, size, turns, players)}


@click.command()
@click.option("--ruleset", "rulesets", type=click.Choice(installed()), multiple=True, help="Default: all.")
@click.option("--part", "parts", type=click.Choice(list(PARTS)), multiple=True, help="Default: all.")
@click.option("--secrecy", type=click.Choice(get_args(Secrecy)), help="Default: those that each part names.")
@click.option("--turns", "length", type=click.IntRange(1), default=200, show_default=True)
@click.option("--players", "seats", type=click.IntRange(1, 24), default=12, show_default=True)
@click.option("--runs", type=click.IntRange(1), default=15, show_default=True)
@click.option("--keep", type=Path, help="A folder to keep the campaigns in, for the next run.")
def bench(
    rulesets: tuple[str, ...],
    parts: tuple[str, ...],
    secrecy: Secrecy | None,
    length: int,
    seats: int,
    runs: int,
    keep: Path | None,
) -> None:
    """Compares median CPU times. `--ruleset` and `--part` may each be given several times."""
    compile_engine()
    os.environ |= {"NO_MKDOCS_2_WARNING": "1", VARIABLE: KEY}
    for ruleset in rulesets or installed():
        for kind, its_parts in ({secrecy: list(PARTS)} if secrecy else _plan(ruleset)).items():
            if chosen := [part for part in its_parts if part in (parts or PARTS)]:
                print(f"\n== {ruleset}, {kind}, {seats} players ==")
                with tempfile.TemporaryDirectory() as folder:
                    campaign = LongCampaign((keep or Path(folder)).resolve(), ruleset, seats, kind)
                    for part in chosen:
                        PARTS[part](campaign, length, runs)
                    print(campaign.attendance())


def _plan(ruleset: str) -> dict[Secrecy, list[str]]:
    """Everything, in a campaign such as `init` makes. The rest only where secrecy makes a difference."""
    usual: Secrecy = "sealed" if wants_a_seal(ruleset) else "open"
    plan: dict[Secrecy, list[str]] = {"sealed": ["commands", "site"], "open": ["commands", "site"]}
    plan[usual] = list(PARTS)
    if "fog" in load_ruleset(ruleset).options_model.__struct_fields__:
        plan["fog"] = ["size"]
    return plan


if __name__ == "__main__":
    bench()
