"""The built site in Chromium, on a phone's screen."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.publish.sites import BLUE, CAMPAIGN, DISPATCH, PLANET, RED, map_file, page_names

CHROMIUM = shutil.which("chromium")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="chromium is not on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def phone(browser):
    with browser.new_context(viewport={"width": 390, "height": 844}, offline=True) as context:
        yield context.new_page()


def visit(phone, club, name):
    phone.goto((club.root / f"public/{name}.html").as_uri())


@pytest.mark.parametrize("site", ["played", "marked_up"])
def test_every_page_fits_a_phone_with_no_errors_and_no_outside_requests(phone, site, request):
    club = request.getfixturevalue(site)
    faults, requested = [], []
    phone.on("console", lambda message: message.type == "error" and faults.append(message.text))
    phone.on("pageerror", faults.append)
    phone.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    phone.on("request", lambda sent: requested.append(sent.url))
    # The page for a missing address has absolute links, which need a server.
    for name in sorted(set(page_names(club)) - {"404"}):
        visit(phone, club, name)
        phone.evaluate("document.querySelectorAll('details').forEach(log => log.open = true)")
        assert phone.evaluate("document.documentElement.scrollWidth") <= 390, name
        assert phone.evaluate("[...document.images].every(image => image.naturalWidth > 0)"), name
    assert faults == []
    assert map_file(club, "index").as_uri() in requested
    assert [url for url in requested if not url.startswith((club.root.as_uri(), "data:"))] == []


def test_a_turn_is_two_taps_from_the_front_page(phone, played):
    visit(phone, played, "index")
    phone.locator(".md-tabs").get_by_text("Turns").click()
    phone.locator("article").get_by_role("link", name="Turn 2").click()
    phone.wait_for_url("**/turns/002.html")
    assert phone.inner_text("h1") == "Turn 2"


def test_markup_is_shown_as_it_was_typed(phone, marked_up):
    visit(phone, marked_up, "players/blue")
    assert (phone.title(), phone.inner_text("h1")) == (f"{BLUE} - {CAMPAIGN}", BLUE)
    visit(phone, marked_up, "turns/001")
    assert phone.inner_text("blockquote").splitlines() == DISPATCH
    phone.locator(".tw-map a").click()
    phone.wait_for_url("**/*.svg")
    assert {BLUE, RED, PLANET} <= set(phone.locator("text").all_text_contents())
