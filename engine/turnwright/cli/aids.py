"""`import` and `odds`."""

import sys
import textwrap
from datetime import UTC, datetime
from pathlib import Path

import click
from msgspec.structs import replace

from turnwright.campaign.aids import Advice, ask_import, ask_odds
from turnwright.campaign.files import read_limited
from turnwright.cli.dossiers import renew_dossiers
from turnwright.cli.output import print_json, print_problems
from turnwright.core import Imported
from turnwright.core.chances import error_of, method_of, percent_of
from turnwright.core.problems import RefusedError
from turnwright.reading import limits
from turnwright.reading.writing import WIDTH, inline, write

_BAR = 20


def run_import(
    root: Path, path: Path | None, ruleset: str | None, *, player: str | None, at: str | None, as_json: bool
) -> None:
    """Without a path, it reads standard input."""
    name, limit = path.name if path else "the input", limits.CAMPAIGN_BYTES
    data = read_limited(path.resolve(), name, limit) if path else sys.stdin.buffer.read(limit + 1)
    advice = ask_import(root, ruleset, name, data, player=player, at=at)
    print_problems(advice.warnings)
    told = _commit(root, advice.value, name, path) if advice.value.private and advice.in_campaign else None
    if as_json:
        print_json(advice.value.facts)
    else:
        click.echo(told or _to_paste(advice, name), nl=False)


def _commit(root: Path, imported: Imported, name: str, path: Path | None) -> str:
    from turnwright.campaign.adopting import adopt  # Slow, and most imports commit nothing.
    from turnwright.campaign.private import keep_out_of_git

    where = adopt(root, datetime.now(UTC), imported, name)
    renew_dossiers(root)
    kept = "Its text stays on this machine, and shows only in a site that is built here."
    notes = filter(None, [keep_out_of_git(root, path) if path else None, *imported.notes])
    return "\n".join([f"{name} is committed {where}, without its text.", kept, *notes, ""])


def _to_paste(advice: Advice[Imported], name: str) -> str:
    imported = advice.value
    if advice.turn is None:
        lead, body = (
            "Add these to campaign.yaml, under the same keys where it has them.",
            write(imported.setup),
        )
    else:
        lead = f"Save this as orders/{advice.turn:03}/gm.yaml, or add the ruling to those that are there."
        ruling = textwrap.indent(write({"reason": f"Imported from {name}.", **imported.ruling}), "    ")
        body = f"turn: {inline(advice.turn)}\nrulings:\n  - {ruling.lstrip()}"
    private = ["The text is left out. Import it inside the campaign, and this machine keeps it."]
    comments = [
        line
        for note in (lead, *imported.notes, *private * bool(imported.private))
        for line in textwrap.wrap(
            note, WIDTH, initial_indent="# ", subsequent_indent="#   ", break_on_hyphens=False
        )
    ]
    return "\n".join([*comments, body])


def run_odds(root: Path, attacker: str, defender: str, ruleset: str | None, *, as_json: bool) -> None:
    try:
        advice = ask_odds(root, ruleset, attacker, defender)
    except RefusedError as error:
        named = [replace(each, file=each.file or next(map(str, each.where), None)) for each in error.problems]
        raise RefusedError(*named) from None
    odds = advice.value
    print_problems(advice.warnings)
    if as_json:
        outcomes = [{"text": o.text, "chance": o.chance, "error": error_of(odds, o)} for o in odds.outcomes]
        facts = {"title": odds.title, "exact": not odds.samples, "samples": odds.samples}
        print_json(facts | {"outcomes": outcomes, "working": odds.working})
        return
    click.secho(odds.title, bold=True)
    width = max((len(percent_of(odds, outcome)) for outcome in odds.outcomes), default=0)
    for outcome in odds.outcomes:
        bar = ("█" * round(_BAR * outcome.chance)).ljust(_BAR, "·") + "  " if sys.stdout.isatty() else ""
        click.echo(f"  {bar}{percent_of(odds, outcome):>{width}}  {outcome.text}")
    for line in (*odds.working, method_of(odds)):
        click.secho(line, dim=True)
