"""The game in one tab, worked by real touch or mouse events. Positions are CSS pixels."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal

from playwright.sync_api import Browser, ConsoleMessage, Request, Response

from game.tools.player import DRAG_STEP_MS, DRAG_STEPS, HOLD_MS, TAP_MS, Position, StuckError
from game.ui.stray_taps import PAUSE_MS

PATIENCE_SECONDS = 90
Phase = Literal["down", "move", "up", "cancel"]
TOUCH_EVENTS = {"down": "touchStart", "move": "touchMove", "up": "touchEnd", "cancel": "touchCancel"}
MOUSE_EVENTS = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}

FIND_APP = """
if "app" not in globals():
    import gc
    app = next(thing for thing in gc.get_objects() if type(thing).__name__ == "App")
"""
RUN_PYTHON = "(code) => lanternFerry.pyodide.runPython(code)"
FRAMES = """async (count) => {
    for (let i = 0; i < count; i += 1) await new Promise(requestAnimationFrame);
}"""


class Tab:
    _lifted_at = 0.0

    def __init__(
        self,
        browser: Browser,
        url: str,
        size: tuple[int, int] = (390, 844),
        touch: bool = True,
        **options: Any,
    ) -> None:
        """It has storage of its own. `options` are those of Playwright's `new_context`."""
        self.url, self.touch = url, touch
        options = {"service_workers": "block", **options}
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=touch, is_mobile=touch, **options
        )
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        self.problems: list[str] = []
        """Page errors, failed requests, and requests that left the bundle's folder."""
        self.page.on("pageerror", lambda error: self.problems.append(f"page error: {error}"))
        self.page.on("console", self._note_message)
        self.page.on("request", self._note_request)
        self.page.on("response", self._note_response)

    def open(self, route: str = "", query: str = "") -> "Tab":
        """Loads the page afresh and waits for the first scene."""
        self.page.goto("about:blank")
        self.page.goto(self.url + query + (f"#{route}" if route else ""))
        return self.started()

    def started(self) -> "Tab":
        self.page.wait_for_selector("html[data-scene]", state="attached")
        self._refuse_error_screen()
        return self

    def go(self, route: str) -> "Tab":
        """Changes scene by the address, without the seconds that a load takes."""
        self.page.evaluate(
            """(route) => new Promise((resolve) => {
                history.replaceState(null, "", "#leaving");
                addEventListener("hashchange", resolve, { once: true });
                location.hash = route;
            })""",
            route,
        )
        self.frames(2)
        self._refuse_error_screen()
        return self

    def close(self) -> None:
        self.context.close()

    @property
    def scene(self) -> str | None:
        return self.page.get_attribute("html", "data-scene")

    def state(self) -> Any:
        return self.page.evaluate("lanternFerry.state()")

    def recording(self) -> Any:
        """The scene's replay so far; its `commands` are `[tick, name, values]`."""
        return self.page.evaluate("lanternFerry.recording()")

    def python(self, code: str) -> Any:
        """Runs code in the page's interpreter. The last expression must be text, a number or None."""
        return self.page.evaluate(RUN_PYTHON, code)

    def in_app(self, code: str) -> Any:
        """As `python`, with the running `App` as `app`."""
        return self.python(f"{FIND_APP}\n{code}")

    def target(self, label: str) -> Any:
        return next((target for target in self.state()["targets"] if target["label"] == label), None)

    def screenshot(self, path: Path | str) -> None:
        self.page.screenshot(path=path)

    def resize(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.frames(4)

    def throttle(self, times_slower: float) -> None:
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times_slower})

    def frames(self, count: int) -> None:
        self.page.evaluate(FRAMES, count)

    def wait(self, seconds: float) -> None:
        self.page.wait_for_timeout(seconds * 1000)

    def until(self, condition: Callable[[Any], object], seconds: float = 30) -> Any:
        """Waits for a page state that meets the condition, and returns it."""
        deadline = time.monotonic() + seconds
        while not condition(state := self.state()):
            self._refuse_error_screen()
            if time.monotonic() > deadline:
                raise StuckError(f"still waiting after {seconds:g} s, at {state}")
            self.frames(2)
        return state

    def pointer(self, phase: Phase, x: float, y: float, stamp: float | None = None) -> None:
        """`stamp` is the event's own time, as `time.time` gives it. Only a touch can be cancelled."""
        event: dict[str, object] = {"timestamp": stamp or time.time()}
        if self.touch:
            points = [{"x": x, "y": y}] if phase in ("down", "move") else []
            event |= {"type": TOUCH_EVENTS[phase], "touchPoints": points}
        else:
            event |= {"type": MOUSE_EVENTS[phase], "x": x, "y": y, "button": "left", "clickCount": 1}
            event["buttons"] = int(phase != "up")
        self.devtools.send(f"Input.dispatch{'Touch' if self.touch else 'Mouse'}Event", event)

    def tap(self, x: float, y: float) -> None:
        """Both events are sent back to back, so that a busy machine does not make a hold of it."""
        start = time.time() - TAP_MS / 1000
        self.pointer("down", x, y, start)
        self.pointer("up", x, y, start + TAP_MS / 1000)
        self._lifted_at = start + TAP_MS / 1000
        self.frames(2)

    def tap_target(self, label: str) -> None:
        """Waits for the target to appear, and for long enough that this is no double tap."""
        time.sleep(max(0.0, self._lifted_at + (PAUSE_MS + 2 * TAP_MS) / 1000 - time.time()))
        self.until(lambda state: any(target["label"] == label for target in state["targets"]))
        target = self.target(label)
        self.tap(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)

    def press(self, x: float, y: float, ms: float) -> None:
        """The two timestamps are `ms` apart, however late the events arrive."""
        start = time.time()
        self.pointer("down", x, y, start)
        self._pointer_at("up", (x, y), start + ms / 1000)
        self.frames(2)

    def drag(self, start: Position, end: Position, hold: bool = False) -> None:
        stamp = time.time()
        self.pointer("down", *start, stamp)
        stamp += hold * HOLD_MS / 1000
        for step in range(1, DRAG_STEPS + 1):
            stamp += DRAG_STEP_MS / 1000
            x, y = (a + (b - a) * step / DRAG_STEPS for a, b in zip(start, end, strict=True))
            self._pointer_at("move", (x, y), stamp)
        self._pointer_at("up", end, stamp + HOLD_MS / 2000)
        self.frames(2)

    def key(self, name: str) -> None:
        """Named as in the DOM: `Escape`, `ArrowUp`, `a`."""
        self.page.keyboard.press(name)
        self.frames(2)

    def _pointer_at(self, phase: Phase, position: Position, stamp: float) -> None:
        time.sleep(max(0.0, stamp - time.time()))
        self.pointer(phase, *position, stamp)

    def _refuse_error_screen(self) -> None:
        if self.scene == "error":
            raise StuckError(f"{self.page.text_content('#message')}\n{self.page.input_value('#detail')}")

    def _note_message(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.problems.append(f"console: {message.text}")

    def _note_request(self, request: Request) -> None:
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"outside request: {request.url}")

    def _note_response(self, response: Response) -> None:
        if response.status >= 400:
            self.problems.append(f"{response.status}: {response.url}")
