"""A Chromium, for as long as a `with` block lasts."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from game.tools.browser.tab import Tab
from game.tools.bundle import build_if_stale
from game.tools.errors import ToolError
from game.tools.serve import serving

MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
CHROMIUM_NAMES = ("chromium", "google-chrome", MAC_CHROME)


@contextmanager
def chromium() -> Iterator[Browser]:
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        raise ToolError("found no Chromium or Chrome: install one, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def playing(route: str = "", size: tuple[int, int] = (390, 844), touch: bool = True) -> Iterator[Tab]:
    """Builds if stale and opens the game, for a script that wants a look at it."""
    with serving(build_if_stale()) as url, chromium() as browser:
        yield Tab(browser, url, size, touch).open(route)
