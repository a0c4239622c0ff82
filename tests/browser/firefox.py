"""A stock Firefox, which Playwright drives over WebDriver BiDi, with some gaps."""

import os

import pytest

PATH = os.environ.get("TEST_FIREFOX")
# A test cannot ask for reduced motion, so the whole browser has it.
PREFERENCES = {"ui.prefersReducedMotion": 1}


def cannot(what):
    return pytest.mark.skipif(bool(PATH), reason=f"in Firefox, Playwright cannot {what}")
