import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest


def page(club, name):
    club.run("site")
    return club.read(f"public/{name}.html")


def button(markup):
    link, label = re.search(r'<a class="md-button" href="(.*?)">(.*?)</a>', markup).groups()
    return urlsplit(html.unescape(link)), label


@pytest.mark.parametrize("origin", ["git@github.com:club/war.git", "https://me:secret@github.com/club/war"])
def test_the_button_opens_the_template_and_then_the_merged_file(club, origin):
    club.git("remote", "add", "origin", origin)
    markup = page(club, "players/blue")
    link, label = button(markup)
    query = parse_qs(link.query)
    assert (label, link.netloc, link.path) == ("Send your orders", "github.com", "/club/war/new/main")
    assert query["value"] == [
        html.unescape(re.search(r'tw-file"><code>(.*?)</code>', markup, re.DOTALL)[1]) + "\n"
    ]

    club.write(query["filename"][0], query["value"][0])
    assert club.json("status")["submitted"] == ["blue"]
    link, label = button(page(club, "players/blue"))
    assert (label, link.path) == ("Change your orders", "/club/war/edit/main/orders/001/blue.yaml")


def test_a_template_too_long_for_a_link_is_cut_to_its_head(club):
    club.git("remote", "add", "origin", "git@github.com:club/war.git")
    ships = "".join(
        f"    Hulk number {n} of the line: {{points: 9, hull: 1, squadron: 0}}\n" for n in range(80)
    )
    club.write("campaign.yaml", club.read("campaign.yaml") + "data:\n  ships:\n" + ships)
    link, _ = button(page(club, "players/blue"))
    assert parse_qs(link.query)["value"][0].endswith("turn: 1\nplayer: blue\n")


def test_the_join_page_fits_where_the_campaign_is(club):
    assert "orders go straight to the GM" in page(club, "join")
    club.git("remote", "add", "origin", "git@github.com:club/war.git")
    markup = page(club, "join")
    for expected in (
        "github.com/signup",
        "Tell the GM (some-login)",
        "Fork this repository",
        "awaiting approval",
    ):
        assert expected in markup
