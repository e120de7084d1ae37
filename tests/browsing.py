"""Fixtures for any test that drives Chromium. Playwright is slow to import, so they put that off."""

import shutil
from contextlib import ExitStack

import pytest

from tests.server import serving

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def visitor(browser):
    """Makes a visitor to a built site, served under a sub-path. Any fault that one meets fails the test."""
    from tests.publish.visitor import Visitor

    made = []
    with ExitStack() as stack:

        def make(club, width=390, **options):
            # The server comes first, so that it outlives a page which is still loading when the test ends.
            host = stack.enter_context(serving(lambda heard: guest.answer(heard)))
            context = browser.new_context(viewport={"width": width, "height": 844}, **options)
            made.append(guest := Visitor(club, stack.enter_context(context).new_page(), host))
            return guest

        yield make
    assert [fault for each in made for fault in each.faults] == []
