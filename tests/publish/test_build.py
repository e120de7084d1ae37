"""`turnwright site`, and MkDocs on its own."""

import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.campaign_repo import Club
from tests.publish.sites import article, map_file, page, page_names


def mkdocs_build(club):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    return subprocess.run(command, cwd=club.root, capture_output=True, encoding="utf-8")


def test_plain_mkdocs_builds_strictly_with_no_pages_written_beforehand(club):
    club.play()
    result = mkdocs_build(club)
    assert result.returncode == 0, result.stderr
    assert article(club, "index").one("h1").text == "Turn 2"


@pytest.mark.parametrize("site", ["played", "marked_up", "paused", "clocks"])
def test_stock_mkdocs_makes_the_same_html_from_the_same_pages(site, request, tmp_path):
    club = request.getfixturevalue(site)
    stock = Club(shutil.copytree(club.root, tmp_path / "stock"))
    stock.edit("mkdocs.yml", "[turnwright]", "[]")
    assert mkdocs_build(stock).returncode == 0
    for name in page_names(club):
        assert article(stock, name) == article(club, name), name


def test_the_gms_pages_have_all_of_markdown(club):
    club.write("site/about.md", "![Flag][f] \\* <https://example.invalid>\n\n[f]: flag.svg\n")
    club.write("site/flag.svg", "<svg/>")
    club.run("site")
    about = article(club, "about")
    assert (about.one("img").attributes["src"], about.one("p").text) == (
        "flag.svg",
        "* https://example.invalid",
    )


def test_zensical_builds_the_same_pages(club):
    club.play(2)
    club.run("site", "--pages-only")
    done = subprocess.run(
        [sys.executable, "-m", "zensical", "build"], cwd=club.root, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    built, told = page_names(club), article(club, "turns/002").text
    assert map_file(club, "turns/002").is_file()
    club.run("site")
    assert (built, told) == (page_names(club), article(club, "turns/002").text)


def test_on_github_the_page_for_a_missing_address_finds_its_styles(club):
    club.git("remote", "add", "origin", "git@github.com:club/war.git")
    club.run("site")
    assert 'href="/war/turnwright/site.css"' in club.read("public/404.html")


@pytest.mark.parametrize("site", ["played", "paused", "clocks"])
def test_every_link_leads_to_a_file_and_an_anchor(site, request):
    club = request.getfixturevalue(site)
    public = club.root / "public"
    # The page for a missing address can be served from anywhere, so its links are absolute.
    pages = {public / f"{name}.html": page(club, name) for name in page_names(club) if name != "404"}
    anchors = {path: {each.attributes.get("id") for each in pages[path].descendants()} for path in pages}
    reached = set()
    for path, document in pages.items():
        for each in document.descendants():
            link = urlsplit(each.attributes.get("href") or each.attributes.get("src") or "")
            if link.path and not link.netloc and link.scheme != "data":
                target = (path.parent / link.path).resolve()
                assert target.is_file(), (path, link)
                assert not link.fragment or link.fragment in anchors[target], (path, link)
                reached.add(target)
    # Only a bookmark leads to the address of a player's form when that is not awaited.
    assert reached >= set(pages) - {public / f"give/{path.name}" for path in public.glob("players/*.html")}


def test_a_campaign_with_no_mkdocs_yml_gets_the_standard_one(club):
    (club.root / "mkdocs.yml").unlink()
    assert (club.root / "public/index.html").as_uri() in club.run("site")
    assert article(club, "index").one("h1").text == "Turn 1"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("nav:", "nav: [", "error parsing the configuration file"),
        ("name: material", "name: marble", "Unrecognised theme name: 'marble'"),
        ("site_name: Turnwright", "site_name: 2026-13-45", "month must be in 1..12"),
        ("plugins: [turnwright]", "plugins: []", "Add `turnwright` to `plugins`"),
    ],
)
def test_a_broken_mkdocs_yml_gets_a_message(club, old, new, message):
    club.edit("mkdocs.yml", old, new)
    output = club.refusal("site")
    assert "mkdocs.yml: error:" in output
    assert message in output


def test_the_site_is_never_built_over_the_gms_pages(club):
    """MkDocs by default reads docs/, and empties site/ to build into it."""
    club.write("docs/index.md", "# Manual\n")
    club.write("mkdocs.yml", "site_name: Ours\nplugins: [turnwright]\n")
    assert "`site_dir: public`" in club.refusal("site")
    assert club.read("site/about.md").startswith("# About")


def test_a_broken_campaign_yaml_gets_a_message_from_either_command(club):
    club.edit("campaign.yaml", "credits: 30", "credits: lots")
    assert "campaign.yaml:12:" in club.refusal("site")
    result = mkdocs_build(club)
    assert result.returncode == 1
    assert "campaign.yaml:12:" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("command", [("turnwright", "site", "--serve"), ("mkdocs", "serve")], ids=" ".join)
def test_serving_follows_the_campaign(club, command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    club.write("mkdocs.yml", f"{club.read('mkdocs.yml')}dev_addr: 127.0.0.1:{port}\n")

    def serves(text, meanwhile=lambda: None):
        for _ in range(120):
            with suppress(ConnectionError), closing(HTTPConnection("127.0.0.1", port, timeout=60)) as client:
                client.request("GET", "/")
                if text in client.getresponse().read().decode():
                    return True
            assert server.poll() is None
            meanwhile()
            time.sleep(0.5)
        return False

    with subprocess.Popen([sys.executable, "-m", *command], cwd=club.root) as server:
        try:
            assert serves("<title>The Paellos Sector</title>")
            # The watcher starts a moment after the server, and would miss a file written only once.
            assert serves("Orders in", meanwhile=lambda: club.send("blue"))
        finally:
            server.terminate()


def test_a_site_is_served_at_another_port_if_its_own_is_taken(club, monkeypatch):
    served = []
    monkeypatch.setattr("mkdocs.commands.serve.serve", lambda _, dev_addr, **__: served.append(dev_addr))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        club.write("mkdocs.yml", f"{club.read('mkdocs.yml')}dev_addr: {address}\n")
        club.run("site", "--serve")
    club.run("site", "--serve")
    assert [each == address for each in served] == [False, True]
