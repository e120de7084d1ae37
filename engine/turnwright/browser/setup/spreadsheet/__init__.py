"""Brings a club's table of places, or of players, into a draft."""

from turnwright.browser.setup.draft import SetupDraft
from turnwright.browser.setup.seating import generated, reseated
from turnwright.browser.setup.spreadsheet.places import PlaceReader
from turnwright.browser.setup.spreadsheet.players import read_players
from turnwright.browser.setup.spreadsheet.sheet import OWNER, Sheet, spellings
from turnwright.browser.setup.spreadsheet.table import read_table
from turnwright.core import listed


def imported(draft: SetupDraft, source: bytes, *, how: str, seed: str) -> tuple[SetupDraft, list[str]]:
    """The draft with the table in it, and what the GM should know. Raises RefusedError.

    It is a table of `players`, or else of places that `replace` the map's own or `update` them.
    """
    mapmaker, before = draft.ruleset.mapmaker, list(draft.answer["players"])
    if how != "players" and mapmaker and draft.map:
        headings = ["Place", *spellings(mapmaker.words["place"]), "Name"]
        sheet = Sheet(draft, read_table(source, [*headings, *OWNER]))
        notes = PlaceReader(sheet, mapmaker, draft.map, headings).read(replace=how == "replace")
        sheet.drop_spare_seats(how == "replace")
        draft = reseated(draft, before, seed)
        draft.own = True
    else:
        sheet = Sheet(draft, read_table(source, headings := ["Player", "Name", *OWNER]))
        key = sheet.column(headings) or ""
        seats = {seat: row for row in sheet.rows if (seat := sheet.player(row[key]))}
        sheet.drop_spare_seats(fresh := draft.new and not draft.own)
        draft = sheet.draft = generated(draft, seed) if fresh else reseated(draft, before, seed)
        notes = read_players(sheet, seats)
    if sheet.newcomers:
        notes.append(f"These are now players: {listed(sheet.newcomers)}.")
    if unread := sheet.unread():
        notes.append(f"These columns were not read, so fill in by hand whatever they hold: {listed(unread)}.")
    return draft, notes
