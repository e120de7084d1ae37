"""Puts the generated files into site/, beside the GM's own, which it never touches."""

from datetime import UTC, datetime
from pathlib import Path

from turnwright.campaign.folder import Campaign
from turnwright.campaign.status import status_of
from turnwright.forge.address import address_of
from turnwright.publish.pages import pages

_STAMP = (
    "Written by Turnwright, which will overwrite any edit. To keep this file as your own, delete this line."
)
_FOLDERS = ("players", "turns", "turnwright")


def write_pages(campaign: Campaign, site: Path) -> None:
    """An unchanged file is not rewritten, or `mkdocs serve` would rebuild for ever."""
    status = status_of(campaign, datetime.now(UTC))
    wanted = set()
    for name, text in pages(campaign, status, address_of(campaign.root)):
        path = site / name
        wanted.add(path)
        data = (
            text + (f"\n/* {_STAMP} */\n" if name.endswith(".css") else f"\n<!-- {_STAMP} -->\n")
        ).encode()
        if not path.exists() or (_is_ours(found := path.read_bytes()) and found != data):
            path.parent.mkdir(parents=True, exist_ok=True)
            # A half-written file would lack its stamp, and be taken for the GM's.
            draft = path.with_name(f".{path.name}.part")
            draft.write_bytes(data)
            draft.replace(path)
    for folder in _FOLDERS:
        for path in (site / folder).glob("*"):
            if path not in wanted and path.is_file() and _is_ours(path.read_bytes()):
                path.unlink()


def _is_ours(data: bytes) -> bool:
    return _STAMP.encode() in data[-2 * len(_STAMP) :]
