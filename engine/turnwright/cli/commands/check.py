"""`turnwright check`."""

from pathlib import Path

import click

from turnwright.campaign.campaign import Campaign, check_is_campaign, open_campaign
from turnwright.campaign.gm_file import after_rulings
from turnwright.cli.arguments import A_FILE, command, json_option
from turnwright.cli.locations import meant
from turnwright.cli.output import print_events, print_json, print_problems
from turnwright.core import counted, listed
from turnwright.core.problems import MOST_PROBLEMS, RefusedError, errors
from turnwright.orders.filenames import SUFFIX
from turnwright.orders.forecast import Forecast
from turnwright.orders.judge import Checked
from turnwright.settings.campaign_yaml import FILE
from turnwright.turns.check_files import check_all, check_file
from turnwright.turns.check_look import look_warnings


@command("check", "check blue", "check orders/001/blue.yaml")
@click.argument("files", nargs=-1, type=A_FILE, metavar="[FILE]...")
@json_option
@click.pass_obj
def check(root: Path, files: tuple[Path, ...], as_json: bool) -> None:
    """List every mistake in orders, then forecast them.

    A player's id stands for their file. With no FILE, it checks campaign.yaml and all this turn's orders.
    """
    paths = [meant(root, file) for file in files]
    if not as_json:
        check_is_campaign(root)
    fogged = False
    try:
        campaign = open_campaign(root)
    except RefusedError as error:
        results = [Checked(error.problems[0].file or FILE, error.problems)]
    else:
        fogged = campaign.secrecy.hides_forces
        results = _results(campaign, paths)
        if all(result.file != FILE for result in results) and (campaign.head or not paths):
            print_problems(campaign.warnings + ([] if paths else look_warnings(campaign)))
    if as_json:
        print_json({"files": list(map(_as_json, results))})
    else:
        for position, result in enumerate(results):
            click.echo(nl=bool(position))
            _print_checked(result)
        if fogged:
            _advise_sealing(results)
    if any(result.refused for result in results):
        raise SystemExit(1)


def _results(campaign: Campaign, paths: list[Path]) -> list[Checked]:
    if paths:
        return [check_file(campaign, file) for path in paths for file in _files_meant(campaign, path)]
    results = check_all(campaign)
    if unread := [each.file for each in results if each.status == "unopened" and each.sealed is not None]:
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
    own = [campaign.root / campaign.secrecy.file_for(request) for request in campaign.requests_of(path.name)]
    return [file for file in own if file.exists()] or own


def _as_json(result: Checked) -> dict[str, object]:
    keys = ("severity", "line", "column", "rule", "message")
    problems = [{key: getattr(problem, key) for key in keys} for problem in result.problems]
    return {"file": result.file, "ok": not result.refused, "problems": problems, "forecast": result.forecast}


def _print_checked(result: Checked) -> None:
    mistakes = len(errors(result.problems))
    if mistakes:
        count = "at least " * (mistakes >= MOST_PROBLEMS) + counted(mistakes, "mistake")
        click.secho(f"{result.file} is refused, with {count}.", fg="red", bold=True)
    else:
        warnings = f", with {counted(len(result.problems), 'warning')}" if result.problems else ""
        click.secho(f"{result.file} is accepted{warnings}.", fg="green", bold=True)
    print_problems(result.problems, err=False)
    forecast = Forecast.of(result)
    if forecast.events:
        click.secho(f"{forecast.heading}:", bold=True)
        print_events(forecast.events)
    if forecast.ledger:
        click.secho(f"{forecast.ledger_heading}:", bold=True)
        for account, (gain, loss) in forecast.ledger.items():
            click.echo(f"  {account}:{f' +{gain}' * bool(gain)}{f' -{loss}' * bool(loss)}")
