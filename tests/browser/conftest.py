import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import firefox
from tests.browser.visitor import Visitor
from tests.support.processes import ROOT

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def missing(reason):
    """Skip for want of a program, except in CI, which must run everything."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def launch(playwright):
    if firefox.PATH:
        return playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=firefox.PATH,
            firefox_user_prefs=firefox.PREFERENCES,
        )
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if not path:
        missing("browser tests need Chromium on PATH")
    return playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium, or the stock Firefox whose path is in TEST_FIREFOX.

    It lasts one module only: Django refuses ORM calls while Playwright's event loop runs.
    """
    with sync_playwright() as playwright, launch(playwright) as launched:
        yield launched


@pytest.fixture
def visit(browser, node):
    """Opens a browser of its own for each visitor. None may log an error."""
    visitors = []

    def arrive(**options):
        visitors.append(Visitor(browser, node, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def npm_file():
    """Finds a file of a package in package.json."""

    def find(name):
        if not (path := ROOT / "node_modules" / name).exists():
            missing(f"needs node_modules/{name}: run `npm ci`")
        return path

    return find
