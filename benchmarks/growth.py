"""Ten times the campaign may cost 11 times as much. Each part prints its figures beside their targets."""

from functools import partial
from pathlib import Path

from cases import against_mkdocs, building
from long_campaign import LongCampaign
from measure import compare, judged, run

_MOST = 11
_FEW_PLAYERS = 2
_TURNS_FOR_PLAYERS = 20


def size(old_campaign: LongCampaign, turns: int, runs: int) -> None:
    """What a clone downloads, and what a workflow checks out."""
    short, long, what = _short_and_long(old_campaign, turns)
    packed, stored = _megabytes(long / ".git/objects"), _megabytes(long / "state")
    print(f"MB after {old_campaign.turns} turns: packed {judged(packed, 50)}, state/ {judged(stored, 100)}")
    _bytes(what, short, long)


def turns(old_campaign: LongCampaign, turns: int, runs: int) -> None:
    """The whole history, against its first tenth."""
    short, long, what = _short_and_long(old_campaign, turns)
    _verify(what, short, long, runs)
    late = against_mkdocs(long, old_campaign.turns, runs)
    early = against_mkdocs(short, -(-old_campaign.turns // 10), runs)
    print(f"site, {what}: ratio {judged(late.seconds / early.seconds, _MOST)}")
    public = long / "public"
    heaviest = max(public.rglob("*.html"), key=lambda page: page.stat().st_size)
    print(f"MB of memory: {judged(late.megabytes, 500)}. MB published: {judged(_megabytes(public), 100)}")
    print(f"Heaviest page: {heaviest.relative_to(public)}, {heaviest.stat().st_size // 1024} KB")


def players(old_campaign: LongCampaign, turns: int, runs: int) -> None:
    """Two campaigns of their own, of the same length."""
    turns, seats = min(turns, _TURNS_FOR_PLAYERS), (_FEW_PLAYERS, 10 * _FEW_PLAYERS)
    both = [LongCampaign(old_campaign.home, old_campaign.ruleset, n, old_campaign.secrecy) for n in seats]
    for each in both:
        each.play_to(turns)
    turns = min(turns, *(each.turns for each in both))
    few, many = (each.copy(turns, "old") for each in both)
    what = f"{seats[1]} players against {seats[0]}, for {turns} turns"
    _bytes(what, few, many)
    _verify(what, few, many, runs)
    compare(f"site, {what}", building(many), building(few), _MOST, runs)


def _short_and_long(old_campaign: LongCampaign, turns: int) -> tuple[Path, Path, str]:
    old_campaign.play_to(turns)
    tenth = -(-old_campaign.turns // 10)
    what = f"{old_campaign.turns} turns against {tenth}"
    return old_campaign.copy(tenth, "young"), old_campaign.copy(old_campaign.turns, "old"), what


def _bytes(what: str, small: Path, large: Path) -> None:
    less, more = (_megabytes(root / "state") for root in (small, large))
    print(f"state/, {what}: {more:.2f} MB against {less:.2f}, ratio {judged(more / less, _MOST)}")


def _verify(what: str, small: Path, large: Path, runs: int) -> None:
    verifying = partial(run, "turnwright", "-C")
    compare(
        f"verify, {what}",
        partial(verifying, large, "verify"),
        partial(verifying, small, "verify"),
        _MOST,
        runs,
    )


def _megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 2**20
