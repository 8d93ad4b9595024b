"""What frames cost in a tab, and where the time goes."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from game.tools.browser.tab import Tab

LONGEST_PLAY_SECONDS = 1
START_COUNTING = """(seconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    window.counted = frame().then(async (start) => {
        let [count, last, longest] = [0, start, 0];
        while (last - start < seconds * 1000) {
            const now = await frame();
            [count, last, longest] = [count + 1, now, Math.max(longest, now - last)];
        }
        return [count, (last - start) / 1000, longest];
    });
}"""

STAMP_FIRST_SCENE = """new MutationObserver(() => (window.firstSceneAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-scene"] });"""
BYTES_BEFORE_FIRST_SCENE = """performance.getEntries()
    .filter((entry) => entry.transferSize && entry.responseEnd <= firstSceneAt)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""

START_PROFILE = "import _lsprof; profiler = _lsprof.Profiler(); profiler.enable()"
END_PROFILE = """
profiler.disable()
def place(code):
    return code if isinstance(code, str) else f"{{code.co_filename}} {{code.co_qualname}}"
"\\n".join(
    f"{{row.inlinetime * 1000 / {frames}:8.3f}} {{row.totaltime * 1000 / {frames}:8.3f}} "
    f"{{row.callcount / {frames}:8.1f}}  {{place(row.code)}}"
    for row in sorted(profiler.getstats(), key=lambda row: -row.inlinetime)[:{rows}]
)
"""


@dataclass(frozen=True)
class FrameCost:
    fps: float
    cpu_ms: float
    """Script time a frame by the thread's own clock, which other processes do not disturb."""
    longest_ms: float


def frame_cost(tab: Tab, seconds: float = 3, play: Callable[[Tab], None] | None = None) -> FrameCost:
    """The game presents once in every animation frame. `play` is repeated meanwhile."""
    tab.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    before, end = _script_seconds(tab), time.monotonic() + seconds
    tab.page.evaluate(START_COUNTING, seconds)
    while play and time.monotonic() < end - LONGEST_PLAY_SECONDS:
        play(tab)
    frames, elapsed, longest = tab.page.evaluate("counted")
    spent = _script_seconds(tab) - before
    tab.devtools.send("Performance.disable")
    return FrameCost(frames / elapsed, spent * 1000 / frames, longest)


def profile(tab: Tab, frames: int = 120, rows: int = 25) -> str:
    """A table of the dearest Python and pygame calls. The profiler itself inflates the small ones."""
    tab.python(START_PROFILE)
    tab.frames(frames)
    table = tab.python(END_PROFILE.format(frames=frames, rows=rows))
    return f"  own ms total ms    calls  (a frame)\n{table}"


def bytes_before_first_scene(tab: Tab) -> int:
    """Headers included. The tab must have been given `STAMP_FIRST_SCENE` before it loaded."""
    return int(tab.page.evaluate(BYTES_BEFORE_FIRST_SCENE))


def heap_megabytes(tab: Tab) -> float:
    return float(tab.page.evaluate("lanternFerry.pyodide._module.HEAP8.length")) / 2**20


def _script_seconds(tab: Tab) -> float:
    metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
    return float(next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration"))
