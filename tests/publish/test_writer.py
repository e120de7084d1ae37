"""Generated files live beside the GM's own."""

import re


def files(club):
    site = club.root / "site"
    return sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())


def test_pages_only_writes_the_sources_and_builds_nothing(club):
    assert "Wrote the pages" in club.run("site", "--pages-only")
    assert {"index.md", "manual.md", "give/blue.md", "turnwright/state.json"} <= set(files(club))
    assert not (club.root / "public").exists()
    assert club.git("status", "--porcelain") == ""


def test_the_gms_pages_are_neither_overwritten_nor_removed(club):
    own = [
        "site/about.md",
        "site/index.md",
        "site/players/blue.md",
        "site/turns/prologue.md",
        "site/turnwright/my.svg",
    ]
    for name in own:
        club.write(name, "# Mine\n")
    for _ in range(2):
        club.run("site", "--pages-only")
    assert [club.read(name) for name in own] == ["# Mine\n"] * 5


def test_an_edited_page_is_overwritten_unless_its_stamp_is_deleted(club):
    club.run("site", "--pages-only")
    generated = club.read("site/rules.md")
    club.edit("site/rules.md", "The rules in force", "Our rules")
    club.run("site", "--pages-only")
    assert club.read("site/rules.md") == generated

    adopted = "\n".join(generated.splitlines()[:-1])
    club.write("site/rules.md", adopted)
    club.run("site", "--pages-only")
    assert club.read("site/rules.md") == adopted


def test_stale_pages_and_maps_are_removed(club):
    club.run("site", "--pages-only")
    before = set(files(club))
    (old_map,) = [name for name in before if name.endswith(".svg")]
    club.write("campaign.yaml", re.sub(r"\bblue\b", "green", club.read("campaign.yaml")))
    club.run("site", "--pages-only")
    assert before - set(files(club)) >= {"players/blue.md", "give/blue.md", old_map}
    assert "players/green.md" in files(club)


def test_unchanged_files_are_not_rewritten(club):
    """Or `mkdocs serve`, which watches them, would rebuild for ever."""

    def stamps():
        return {name: (club.root / "site" / name).stat().st_mtime_ns for name in files(club)}

    club.run("site", "--pages-only")
    before = stamps()
    club.run("site", "--pages-only")
    assert stamps() == before
    club.send("blue")
    club.run("site", "--pages-only")
    after = stamps()
    assert (after["index.md"] > before["index.md"], after["rules.md"]) == (True, before["rules.md"])
