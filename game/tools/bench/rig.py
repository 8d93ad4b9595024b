"""What every area measures with: a browser, a bundle, and a number of runs to take the median of."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

import game
from game.files.late import LISTS, REST
from game.tools.browser.measure import FrameCost, frame_cost
from game.tools.browser.tab import Tab
from game.tools.bundle.archives import zipped

PHONE, LAPTOP = (390, 844), (1280, 720)
SLOW_PHONE = 4
"""How many times the processor is slowed."""
SECONDS = 3

BOTS = ("tools/**/*.py", "scenes/*/tools/**/*.py", "host/headless.py")
FOR_COMMANDS = {
    "argparse.py": b"Namespace = object",
    "game/tools/autoplay/__init__.py": b"",
    "game/tools/trust.py": b"open_game = None",
}
"""Stand-ins for what is imported beside the bots, and that a page lacks."""
INSTALL_BOTS = """
import io, sys, zipfile
zipfile.ZipFile(io.BytesIO(bytes.fromhex("{archive}"))).extractall(".")
sys.path_importer_cache.clear()
"""


@dataclass(frozen=True)
class Rig:
    browser: Browser
    url: str
    runs: int = 5

    @contextmanager
    def tab(self, size: tuple[int, int], slowed: int = 1) -> Iterator[Tab]:
        """At the title, with the rest of the game downloaded."""
        with closing(Tab(self.browser, self.url, size, touch=size == PHONE).open()) as tab:
            tab.until(lambda _: tab.python(f"import os; os.path.exists('assets/{LISTS}/{REST}.arrived')"))
            tab.throttle(slowed)
            yield tab

    def empty_page_fps(self, size: tuple[int, int], slowed: int = 1) -> float:
        with closing(Tab(self.browser, self.url, size)) as tab:
            tab.throttle(slowed)
            return frame_cost(tab, 2).fps

    def median_cost(self, run: Callable[[], FrameCost]) -> FrameCost:
        costs = [run() for _ in range(self.runs)]
        fps, cpu_ms = median(cost.fps for cost in costs), median(cost.cpu_ms for cost in costs)
        return FrameCost(fps, cpu_ms, median(cost.longest_ms for cost in costs))


def install_bots(tab: Tab) -> None:
    """Puts the bots, which are never shipped, beside the game in the page's interpreter."""
    root = Path(game.__file__).parent
    paths = (path for pattern in BOTS for path in root.glob(pattern))
    files = {path.relative_to(root.parent).as_posix(): path.read_bytes() for path in paths}
    tab.python(INSTALL_BOTS.format(archive=zipped(files | FOR_COMMANDS).hex()))
