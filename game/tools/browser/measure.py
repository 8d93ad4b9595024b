"""What frames cost in a tab, and where the time goes."""

from dataclasses import dataclass

from game.tools.browser.tab import Tab

COUNT_FRAMES = """async (seconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    let [count, last, longest] = [0, start, 0];
    while (last - start < seconds * 1000) {
        const now = await frame();
        [count, last, longest] = [count + 1, now, Math.max(longest, now - last)];
    }
    return [count, (last - start) / 1000, longest];
}"""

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


def frame_cost(tab: Tab, seconds: float = 3) -> FrameCost:
    tab.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    before = _script_seconds(tab)
    frames, elapsed, longest = tab.page.evaluate(COUNT_FRAMES, seconds)
    spent = _script_seconds(tab) - before
    tab.devtools.send("Performance.disable")
    return FrameCost(frames / elapsed, spent * 1000 / frames, longest)


def profile(tab: Tab, frames: int = 120, rows: int = 25) -> str:
    """A table of the dearest Python and pygame calls. The profiler itself inflates the small ones."""
    tab.python(START_PROFILE)
    tab.frames(frames)
    table = tab.python(END_PROFILE.format(frames=frames, rows=rows))
    return f"  own ms total ms    calls  (a frame)\n{table}"


def heap_megabytes(tab: Tab) -> float:
    return float(tab.page.evaluate("lanternFerry.pyodide._module.HEAP8.length")) / 2**20


def _script_seconds(tab: Tab) -> float:
    metrics = tab.devtools.send("Performance.getMetrics")["metrics"]
    return float(next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration"))
