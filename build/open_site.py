"""Opens built sites in Chromium as far as the title: `python build/open_site.py DIR...`.

The workflow runs it on the two whose runtimes come from a CDN, which the tests never ask for.
"""

import sys
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Browser, Error

from game.tools.browser.session import chromium
from game.tools.serve import serving

PATIENCE_SECONDS = 180


def failure_to_open(browser: Browser, site: Path) -> str:
    """With all that the page logged, or nothing if the title appears."""
    with serving(site) as url, closing(browser.new_page()) as page:
        logged: list[str] = []
        page.on("console", lambda message: logged.append(message.text))
        page.on("pageerror", lambda error: logged.append(str(error)))
        try:
            page.goto(url)
            root = page.wait_for_selector(
                "html[data-scene]", state="attached", timeout=PATIENCE_SECONDS * 1000
            )
            scene = root and root.get_attribute("data-scene")
        except Error as error:
            scene = f"nothing ({error.message.splitlines()[0]})"
        return "" if scene == "title" else "\n".join([f"{site}: showed {scene}, and not the title", *logged])


if __name__ == "__main__":
    with chromium() as browser:
        failures = [failure_to_open(browser, Path(site)) for site in sys.argv[1:]]
    sys.exit("\n".join(filter(None, failures)) or 0)
