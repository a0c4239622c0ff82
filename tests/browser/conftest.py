import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def missing(reason):
    """Skip for want of a program, except in CI, which must run everything."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium.

    It lasts one module only: Django refuses ORM calls while Playwright's event loop runs.
    """
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if not path:
        missing("browser tests need Chromium on PATH")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield chromium
        chromium.close()
