"""A table of players: their logins, look and teams, and what they start with."""

from turnwright.browser.setup.forms import beside_the_map, by_player
from turnwright.browser.setup.spreadsheet.sheet import Sheet, values_in
from turnwright.browser.setup.spreadsheet.table import Row
from turnwright.core import counted
from turnwright.reading.schema import Schema, forms, schema_of
from turnwright.settings.campaign_yaml import Seat


def read_players(sheet: Sheet, seats: dict[str, Row]) -> list[str]:
    draft, parts = sheet.draft, beside_the_map(sheet.draft)["properties"]
    setup, before = draft.answer["setup"], repr(draft.answer["setup"])

    def entry(key: str) -> Schema:
        schema: Schema = forms(parts[key])["object"]["additionalProperties"]
        return schema

    columns = {key: sheet.columns_of(entry(key)) for key in by_player(draft)}
    if names := sheet.counters("setup", next(iter(seats), "")):
        columns["counters"] = sheet.counter_columns(entry("counters"), names)
    of_a_seat = sheet.columns_of(schema_of(Seat))
    for seat, row in seats.items():
        draft.answer["players"][seat] |= values_in(row, of_a_seat)
        for key, its in columns.items():
            if values := values_in(row, its):
                setup.setdefault(key, {}).setdefault(seat, {}).update(values)
    if "teams" in parts and (key := sheet.column(["Team", "Alliance"]) or ""):
        teams = {
            team: [each for each in its if each not in seats] for team, its in setup.get("teams", {}).items()
        }
        for seat, row in seats.items():
            teams.setdefault(row[key].text, []).append(seat)
        setup["teams"] = {team: its for team, its in teams.items() if team and its}
    draft.own |= repr(setup) != before
    return [f"Read {counted(len(seats), 'player')}."]
