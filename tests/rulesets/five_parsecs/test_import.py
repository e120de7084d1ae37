import html
import json
import textwrap

import pytest
import yaml
from msgspec.structs import replace

from tests.campaign_repo import Club
from tests.rulesets.five_parsecs.position import berth
from turnwright.campaign.campaign import open_campaign
from turnwright.core import Judge, Source
from turnwright.reading.text import decode
from turnwright.rulesets.five_parsecs.importer import import_table

ROWS = [("1-5", "Café, shut.", "credits +1; rumours +1"), ("6-100", 'The "Owl"; open.', "")]
COMMAS = 'Roll,Text,Effects\r\n{},"Café, shut.",credits +1; rumours +1\r\n{},"The ""Owl""; open.",\r\n'
SEMICOLONS = 'sep=;\n1-5;Café, shut.;"credits +1; rumours +1"\n6-00;"The ""Owl""; open.";\n;;\n'
TABS = 'Text\td100\tEffects\nCafé, shut.\t1-5\tcredits +1; rumours +1\n"The ""Owl"";\nopen."\t6-00\n'
FROM_AND_TO = 'From,To,Result,Effect\n1,5,"Café, shut.",credits +1; rumours +1\n6,100,"The ""Owl""; open."'
SAVED = {
    "excel": COMMAS.format("01-05", "06-00").encode("cp1252"),
    "bom and en dashes": COMMAS.format("01–05", "06 – 100").encode("utf-8-sig"),
    "cp1252 en dashes": COMMAS.format("1–5", "6–00").encode("cp1252"),
    "day and month": COMMAS.format("05-Jan", "Jun-00").encode(),
    "whole date": COMMAS.format("1/5/2026", "'6-100").encode(),
    "iso date": COMMAS.format("2026-05-01", "6-100").encode(),
    "from column B": (",Travel\n," + COMMAS.format("1-5", "6-00").replace("\n", "\n,")).encode(),
    "semicolons": SEMICOLONS.encode(),
    "tabs": TABS.encode("utf-16"),
    "two columns": FROM_AND_TO.encode(),
}
SECRET = "roll,text,effects\n1-100,Zanzibar <b>marmalade</b>. Quoth the heron.,credits +2\n"


def imported(data, name="travel events.csv"):
    source = Source(name, decode(data, 1 << 16), None, berth().game.state, {}, None, None, judge := Judge())
    return import_table(source), judge.problems


def rows_of(result):
    """With their private text put back."""
    rows = []
    for row in result.facts["rows"]:
        for placeholder, words in result.private.items():
            row = row.replace(placeholder, words)
        rows.append(tuple([*row.split(" | "), ""][:3]))
    return rows


@pytest.mark.parametrize("saved", SAVED)
def test_a_csv_is_read_however_the_spreadsheet_saved_it(saved):
    """FP-08"""
    result, problems = imported(SAVED[saved])
    assert (result.facts["table"], result.facts["die"], rows_of(result)) == ("travel", "d100", ROWS)
    assert bool(problems) == ("date" in saved or "month" in saved or "column B" in saved)


@pytest.mark.parametrize("delimiter", ";,\t|")
@pytest.mark.parametrize(
    "headings", ["", "Roll;Text;Effects", "Roll;Text;Effects;;", "#;Text;Effect 1;Effect 2"]
)
def test_effects_that_run_on_into_further_cells_are_all_kept(headings, delimiter):
    """FP-08"""
    text = f"{headings}\n1-50;Storm.;hull -1\n51-100;Calm;credits +1; xp +1\n".replace(";", delimiter)
    result, problems = imported(text.encode())
    assert (rows_of(result)[1], problems) == (("51-100", "Calm.", "credits +1; xp +1"), [])


@pytest.mark.parametrize("delimiter", ";\t")
def test_a_comma_in_the_first_rows_text_is_not_taken_for_the_delimiter(delimiter):
    """FP-08"""
    result, _ = imported("1-6;Slow, wet, cold.;xp +1".replace(";", delimiter).encode())
    assert rows_of(result) == [("1-6", "Slow, wet, cold.", "xp +1")]


@pytest.mark.parametrize("headings", [b"", b"Roll,Text,Effects\n"])
def test_a_semicolon_between_the_first_rows_effects_is_not_taken_for_the_delimiter(headings):
    """FP-08"""
    result, problems = imported(headings + b"1-6,Calm.,credits +1; xp +1\n")
    assert (rows_of(result), problems) == ([("1-6", "Calm.", "credits +1; xp +1")], [])


def test_a_long_table_is_read_to_its_last_row():
    """FP-08"""
    rows = [(str(roll), "Slow, wet; cold. " * 9 + "Dark.", "credits +1; xp +1") for roll in range(1, 101)]
    result, problems = imported("".join('{},"{}",{}\n'.format(*row) for row in rows).encode())
    assert (rows_of(result), problems) == (rows, [])


def test_text_in_two_columns_is_all_kept():
    """FP-08"""
    result, _ = imported(b"Roll,Result,Description\n1-6,Calm.,No wind.")
    assert rows_of(result) == [("1-6", "Calm. No wind.", "")]


@pytest.mark.parametrize(
    ("text", "kept", "effects", "heading"),
    [
        ("D6,Feature,Description\n1-6,Salt Flats,It glares.", "Salt Flats. It glares.", "", "Feature"),
        ("D6,Feature,Description\n1-6,Quest,It glares.", "Quest. It glares.", "", "Feature"),
        ("Roll,Speed,Text,Effects\n1-6,5,Thugs,roving", "Thugs. Speed: 5", "roving", "Speed"),
        ("Roll,Name,Effect\n1-6,Late bus,The day is lost.", "Late bus. The day is lost.", "", "Effect"),
        ("Roll,Name,Effect\n1-6,Gate,Armed men stop you.", "Gate. Armed men stop you.", "", "Effect"),
        ("Roll,Name,Effects\n1-6,Tip,Gain 2 credits.", "Tip. Gain 2 credits.", "", "Effects"),
        ("Roll,Effect\n1-6,The day is lost", "The day is lost.", "", "Effect"),
    ],
)
def test_a_column_of_other_words_is_kept_as_private_text_and_named(text, kept, effects, heading):
    """FP-08"""
    result, (problem,) = imported(text.encode())
    assert (rows_of(result), problem.severity, problem.line) == ([("1-6", kept, effects)], "warning", 1)
    assert f'The column "{heading}"' in problem.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Roll,Text\n1-6,Gravel, at speed.",
            '"at speed." would be lost, since it is in a column that has no',
        ),
        ("Roll,Text\n1-6,Calm,credits +1", '"credits +1" would be lost'),
        ("Roll;Effects;Text\n1-6;credits +1; xp +1;Calm", "put both in one pair of quotes"),
        ("\n1-6,Gravel, at, speed.", '"speed." would be lost'),
        ("Roll;Text;Effects;Notes\n1-6;Calm;credits +1; xp +1", "an effect among the notes"),
        ("Roll,Text,Efects\n1-3,Calm,xp +1\n4-6,Storm,xp +2", '"Efects" is not a heading that a table has'),
        (
            "Roll,Text,Effect\n1-3,Gate,Armed men stop you.\n4-6,Tip,xp +1",
            'the column "Effect" holds effects',
        ),
        ("Roll,Text,Effects\n1-6,Tip,Credtis +2", "Did you mean credits?"),
        ("d6,d100,Text\n1-6,1-100,Calm", '"d100" is a second column of rolls'),
        ("Roll,Text,,Effects\n1-6,Calm,Windless,xp +1", '"Windless" would be lost'),
        ('Roll,Text\n1-6,"Calm\n7-8,Storm', "starts with a quote, but does not end with it"),
        ('Roll,Text\n1-6,"Run!" she says.', "write each quote within it twice"),
    ],
)
def test_a_cell_with_no_one_meaning_is_refused_at_its_line(text, words):
    """FP-08"""
    result, (problem,) = imported(text.encode())
    assert (result, problem.severity, problem.line) == (None, "error", 2)
    assert words in problem.message


def test_a_title_a_comment_and_a_note_are_named_as_they_are_left_out():
    """FP-08"""
    result, problems = imported(b"My table\nRoll,Text,Page\n# To be checked\n1-6,Calm.,p. 71\n")
    assert rows_of(result) == [("1-6", "Calm.", "")]
    assert [(each.severity, each.line) for each in problems] == [("warning", line) for line in (1, 3, 4)]


def test_gaps_and_overlaps_are_named_with_their_lines():
    """FP-08"""
    result, problems = imported(b"01-50,A\n48-60,B\n65-99,C,credit 2 or so\n")
    assert (result, [problem.line for problem in problems]) == (None, [2, 3, 3])
    assert "48-60 overlaps 1-50: both have 48-50" in problems[0].message
    assert "no row has 61-64 and 100" in problems[2].message


def test_other_files_are_not_taken_for_tables():
    assert imported(b"2 X-wing\nCR90 Corvette B (39)\n", "fleet.txt") == (None, [])
    assert "No row has a roll" in imported(b"Roll,Text\n")[1][0].message
    assert "Say which table" in imported(b"1-6,A\n", "mine.csv")[1][0].message


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "lay_out",
    [json.dumps, lambda keys: yaml.dump([keys]), lambda keys: textwrap.indent(yaml.dump(keys), "  ")],
    ids=["braces", "dashed", "indented"],
)
def test_a_campaign_file_takes_a_table_however_it_is_laid_out(solo, tmp_path, lay_out):
    solo.commit("campaign.yaml", lay_out(yaml.safe_load(solo.read("campaign.yaml"))))
    before = open_campaign(solo.root).config.settings
    (tmp_path / "world.csv").write_text(SECRET)
    assert "committed in campaign.yaml" in solo.run("import", tmp_path / "world.csv")
    after = open_campaign(solo.root).config.settings
    assert "‹world 1-100" in after.data["tables"]["world"]["rows"][0]
    assert replace(after, data=before.data) == before


@pytest.mark.slow
def test_private_text_is_nowhere_in_git_or_in_a_site_that_may_be_hosted(solo, tmp_path):
    """FP-08. One table comes before the first step, and one after it."""
    (tmp_path / "world.csv").write_text(SECRET)
    (tmp_path / "mine.yaml").write_text("table: enemy\nrows:\n  - {roll: 1-6, text: Zanzibar geese}\n")
    assert "committed in campaign.yaml" in solo.run("import", tmp_path / "world.csv")
    solo.play()
    assert "committed as a ruling" in solo.run("import", tmp_path / "mine.yaml")
    solo.play()
    solo.run("site")
    assert ".git/private-site/site/index.html" in solo.run("site", "--private")
    assert b"Zanzibar" not in everything_in(solo.root / "public") + everything_in(solo.root / "site")
    log = solo.read(".git/private-site/site/turns/001.html")
    assert "<b>marmalade" not in log
    assert "Zanzibar <b>marmalade</b>. Quoth the heron. Gains $2." in html.unescape(log)
    assert "against Zanzibar geese" in log

    solo.git("add", "--all")
    objects = solo.every_object()
    solo.git("clone", "--quiet", "--no-local", solo.root, tmp_path / "clone")
    clone = Club(tmp_path / "clone")
    assert "3 steps checked" in clone.run("verify")
    clone.run("site")
    assert "‹world 1-100" in clone.read("public/turns/001.html")
    for secret in (b"Zanzibar", b"Quoth"):
        assert secret not in objects + everything_in(clone.root)


def test_a_tables_own_file_is_kept_out_of_git_or_else_its_owner_is_told(solo):
    """FP-08"""
    solo.write("my tables/travel [1].csv", SECRET)
    assert "now ignores" in solo.run("import", solo.root / "my tables/travel [1].csv")
    solo.git("add", "--all")
    assert "travel" not in solo.git("ls-files")
    solo.commit("world.csv", SECRET)
    assert "git has world.csv itself" in solo.run("import", solo.root / "world.csv")


def test_a_row_of_endless_cells_is_refused_at_once():
    """FP-08"""
    result, (problem,) = imported(b"Roll,Text\n1-5,Calm.\n6,Windy." + b",x" * 51)
    assert (result, problem.line, "up to 50 cells" in problem.message) == (None, 3, True)
