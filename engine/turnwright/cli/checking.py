"""`check`, which players run most and so must start fastest."""

from pathlib import Path

import click

from turnwright.campaign.checks import check_all, check_file
from turnwright.campaign.envelope import SUFFIX
from turnwright.campaign.folder import Campaign, check_is_campaign, open_campaign
from turnwright.campaign.gm import after_rulings
from turnwright.campaign.orders import Checked
from turnwright.campaign.settings import FILE
from turnwright.cli.output import print_events, print_json, print_ledger, print_problems
from turnwright.core import Report, counted, listed
from turnwright.core.problems import MOST_PROBLEMS, RefusedError, errors


def run_check(root: Path, paths: list[Path], *, as_json: bool) -> bool:
    """Says whether everything passed."""
    if not as_json:
        check_is_campaign(root)
    fogged = False
    try:
        campaign = open_campaign(root)
    except RefusedError as error:
        results = [Checked(error.problems[0].file or FILE, error.problems)]
    else:
        fogged = campaign.fogged
        results = _results(campaign, paths)
        if all(result.file != FILE for result in results) and (campaign.head or not paths):
            print_problems(campaign.warnings)
    if as_json:
        print_json({"files": list(map(_as_json, results))})
    else:
        for position, result in enumerate(results):
            click.echo(nl=bool(position))
            _print_checked(result)
        if fogged:
            _advise_sealing(results)
    return all(result.ok for result in results)


def _results(campaign: Campaign, paths: list[Path]) -> list[Checked]:
    if paths:
        return [check_file(campaign, file) for path in paths for file in _files_meant(campaign, path)]
    results = check_all(campaign)
    if unread := [each.file for each in results if each.unread and each.sealed is not None]:
        click.echo(f"Sealed, and not checked without the campaign's key: {listed(unread)}.", err=True)
    results = [each for each in results if each.file not in unread]
    if not results or errors(campaign.warnings):
        results.insert(0, check_file(campaign, campaign.root / FILE))
    return results


def _advise_sealing(results: list[Checked]) -> None:
    in_orders = [each for each in results if each.file.startswith("orders/")]
    if plain := [each.file for each in in_orders if each.source and not each.sealed]:
        click.echo(f"\nUnder fog, run `turnwright seal` on {listed(plain)} before you commit or send it.")


def _files_meant(campaign: Campaign, path: Path) -> list[Path]:
    """The other commands take a player, so people give this one a player too. A file may be sealed since."""
    if path.exists():
        return [path]
    if (sealed := path.parent / (path.name + SUFFIX)).exists():
        return [sealed]
    if path.name.lower() not in (campaign := after_rulings(campaign)).game.names:
        return [path]
    own = [campaign.root / campaign.file_for(request) for request in campaign.requests_of(path.name)]
    return [file for file in own if file.exists()] or own


def _as_json(result: Checked) -> dict[str, object]:
    keys = ("severity", "line", "column", "rule", "message")
    problems = [{key: getattr(problem, key) for key in keys} for problem in result.problems]
    return {"file": result.file, "ok": result.ok, "problems": problems, "forecast": result.forecast}


def _print_checked(result: Checked) -> None:
    mistakes = len(errors(result.problems))
    if mistakes:
        count = "at least " * (mistakes >= MOST_PROBLEMS) + counted(mistakes, "mistake")
        click.secho(f"{result.file} is refused, with {count}.", fg="red", bold=True)
    else:
        warnings = f", with {counted(len(result.problems), 'warning')}" if result.problems else ""
        click.secho(f"{result.file} is accepted{warnings}.", fg="green", bold=True)
    print_problems(result.problems, err=False)
    if result.forecast and not result.answer:
        click.secho("What it does:", bold=True)
        print_events(result.forecast)
    elif result.forecast and result.answer:
        reported = isinstance(result.answer, Report)
        click.secho("If this report counts:" if reported else "Forecast, if rivals do nothing:", bold=True)
        print_events(result.forecast)
        print_ledger(result.forecast, result.answer.player)
