"""Bytes and time to the title, against stock Pyodide's time to `import pygame`."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from game.tools.bench.measurement import Measurement
from game.tools.bench.rig import SLOW_PHONE, Rig
from game.tools.browser.measure import STAMP_FIRST_SCENE, bytes_before_first_scene
from game.tools.browser.tab import Tab
from game.tools.bundle.archives import write_folder
from game.tools.bundle.interpreter import pyodide_files
from game.tools.bundle.pygame_compile import compiled_pygame
from game.tools.serve import serving

STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("pygame.zip").then((reply) => reply.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await wheel, "zip", { extractDir: "/lib/python3.13/site-packages" });
pyodide.runPython("import pygame");
document.documentElement.dataset.scene = "imported";
</script>"""
SLOW_LINE = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": 1e6 / 8}
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"


def measure(rig: Rig) -> Iterator[Measurement]:
    with TemporaryDirectory() as folder, serving(Path(folder)) as stock_url:
        _write_stock_site(Path(folder))
        # In turn, so that both meet the same machine.
        visits = [[_first_visit(rig.browser, url) for url in (rig.url, stock_url)] for _ in range(rig.runs)]
    ours, stock = (
        [median(column) for column in zip(*side, strict=True)] for side in zip(*visits, strict=True)
    )
    yield Measurement("transferred before the title", ours[0] / 1e6, "MB", at_most=4.5)
    yield Measurement("first paint of the loading screen", ours[2], "ms")
    yield Measurement("time to the title", ours[1], "ms")
    yield Measurement("stock Pyodide's time to `import pygame`", stock[1], "ms")
    yield Measurement("the title's time over stock Pyodide's", ours[1] / stock[1], "x", at_most=0.6)
    slow = [slow_visits(rig.browser, rig.url) for _ in range(rig.runs)]
    for visit, times in zip(("first", "second"), zip(*slow, strict=True), strict=True):
        yield Measurement(f"a slow phone's {visit} visit, on a slow line", median(times), "ms")


def slow_visits(browser: Browser, url: str) -> tuple[float, float]:
    """Milliseconds to the title from empty caches, and then from the offline copy."""
    with closing(Tab(browser, url, service_workers="allow")) as tab:
        tab.page.add_init_script(STAMP_FIRST_SCENE)
        tab.devtools.send("Network.enable")
        tab.devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        tab.throttle(SLOW_PHONE)
        first = tab.open().page.evaluate("firstSceneAt")
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        return first, tab.open().page.evaluate("firstSceneAt")


def _write_stock_site(folder: Path) -> None:
    pyodide = pyodide_files()
    # The cached build is stored without compression, which can only favour stock Pyodide's time.
    write_folder(folder, {**pyodide, "pygame.zip": compiled_pygame(), "index.html": STOCK_PAGE})


def _first_visit(browser: Browser, url: str) -> tuple[float, float, float]:
    """Bytes, milliseconds to the first scene and milliseconds to the first paint, from empty caches."""
    with closing(Tab(browser, url)) as tab:
        tab.page.add_init_script(STAMP_FIRST_SCENE)
        tab.open()
        return (
            bytes_before_first_scene(tab),
            tab.page.evaluate("firstSceneAt"),
            tab.page.evaluate(FIRST_PAINT),
        )
