"""A player for tests and bots: the real app with no window, worked through one input device alone."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.app.app import App
from game.app.probe import PageProbe
from game.campaign.exits import Link, Request, Title
from game.campaign.store import MemoryStorage
from game.content.packs import Pack, own_pack
from game.core.geometry import Point
from game.core.rng import Rng
from game.host.headless import HeadlessHost
from game.services import Services
from game.tools import pseudo
from game.tools.hands import TAP_MS, Hands, StuckError
from game.tools.typefaces import find_typeface
from game.ui.input import Key, Pointer
from game.ui.keys import InputDevice
from game.ui.targets import Target

__all__ = ["TAP_MS", "Player", "StuckError"]

HOLD_MS = 450
DRAG_STEPS = 8
DRAG_STEP_MS = 30
MOST_SCROLLS = 30

Position = tuple[float, float]


class Player:
    def __init__(
        self,
        request: Request | Link | str | None = None,
        size: tuple[int, int] = (390, 844),
        fps: float = 30,
        *,
        pack: Pack | None = None,
        storage: MemoryStorage | None = None,
        clumsiness: float = 0.0,
        seed: int = 1,
        draw_every: int = 1,
        language: str = "",
        device: InputDevice = "pointer",
    ) -> None:
        """`request` may be a route. One frame in `draw_every` is drawn. `language` is the device's."""
        self.host = HeadlessHost(size, fps, storage=storage)
        self.host.wanted_languages, self.host.typefaces = [language], find_typeface
        self.clumsiness, self.rng = clumsiness, Rng(seed)
        self.on_frame: Callable[[], None] = lambda: None
        self._pack, self._draw_every = pack or own_pack(), draw_every
        self._frames = 0
        self.hands = None if device == "pointer" else Hands(device, self.host, lambda: self.app, self._run_to)
        """With keys or a pad, they make each tap, press and drag."""
        self.direct = False
        """Whether its bots follow the objective and do nothing else."""
        self.memory: Counter[object] = Counter()
        """For bots: what they have tried, through changes of scene and reloads."""
        self.restart(request)

    @property
    def scene(self) -> Any:
        """Untyped, because each bot knows its own kind of scene."""
        return self.app.scene

    @property
    def services(self) -> Services:
        return self.app.director.services

    @property
    def seconds(self) -> float:
        return self.host.time / 1000

    def restart(self, request: Request | Link | str | None = None) -> None:
        """Start the game afresh with the same storage, as a reload of the page does."""
        self.app = App(
            self.host, self._pack, Link(request) if isinstance(request, str) else request or Title()
        )
        if pseudo.TAG in self.host.wanted_languages:
            self.host.announced.clear()
            self.app.director.language.use(pseudo.Pseudo())
            self.app.lay_out()
        self.app.draw()

    def text(self, key: str, **fields: object) -> str:
        return self.app.ui.text(key, **fields)

    def state(self) -> dict[str, Any]:
        state: dict[str, Any] = json.loads(PageProbe(self.app).state())
        return state

    def recording(self) -> str:
        return PageProbe(self.app).recording()

    def targets(self) -> list[Target]:
        return self.app.targets()

    def target(self, label: str) -> Target | None:
        return next((target for target in self.targets() if target.label == label), None)

    def frame(self) -> None:
        self.host.time += self.host.frame_ms
        self._frames += 1
        self.app.update()
        if self._frames % self._draw_every == 0:
            self.app.draw()
        self.on_frame()

    def wait(self, seconds: float) -> None:
        self._run_to(self.host.time + seconds * 1000)

    def until(self, condition: Callable[[], object], seconds: float = 60) -> None:
        deadline = self.seconds + seconds
        while not condition():
            if self.seconds > deadline:
                raise StuckError(f"still waiting after {seconds:g} s, {self._situation()}")
            self.frame()

    def tap(self, x: float, y: float) -> None:
        self.press(x, y, TAP_MS)

    def press(self, x: float, y: float, ms: float) -> None:
        """Down now, and up exactly `ms` later, whatever the frame rate."""
        if self.hands:
            self.hands.press_at(Point(x, y), ms)
            return
        now = self.host.time
        self.host.post(Pointer("down", Point(x, y), now), Pointer("up", Point(x, y), now + ms))
        self._run_to(now + ms)

    def tap_target(self, label: str) -> None:
        """A deliberate tap, never the tail of a double one. Scrolls a list to find it, if need be."""
        if self.hands:
            self.hands.choose(label)
            return
        while self.app.ui.stray_taps.would_ignore(
            spot := Point(*self._find(label).rect.center), self.host.time
        ):
            self.frame()
        self.tap(*spot)

    def drag(self, start: Position, end: Position, hold: bool = False) -> None:
        origin, goal, time = Point(*start), Point(*end), self.host.time
        if self.hands:
            self.hands.drag(origin, goal, HOLD_MS * hold)
            return
        self.host.post(Pointer("down", origin, time))
        time += HOLD_MS * hold
        for step in range(1, DRAG_STEPS + 1):
            time += DRAG_STEP_MS
            self.host.post(Pointer("move", origin.blend(goal, step / DRAG_STEPS), time))
        self.host.post(Pointer("up", goal, time + HOLD_MS / 2))
        self._run_to(time + HOLD_MS / 2)

    def key(self, name: str, ms: float = TAP_MS) -> None:
        while name in ("enter", "space") and self.app.ui.stray_taps.would_ignore_confirm(self.host.time):
            self.frame()
        now = self.host.time
        self.host.post(Key(name, True, now), Key(name, False, now + ms))
        self._run_to(now + ms)

    def type(self, text: str) -> None:
        """Into the open text field, and then Enter."""
        self.until(lambda: self.host.typing.field)
        self.host.typing.write(text, entered=True)
        self.wait(0.2)

    def screenshot(self, path: Path | str) -> None:
        # The bots also run in the page, which has no tools for writing.
        from game.tools.png_files import marked_png, require_spare
        from game.tools.writing import write_all

        self.app.draw()
        screen = self.host.screen()
        require_spare(Path(path))
        write_all({Path(path): marked_png(screen.size, [screen], alpha=False)})

    def _run_to(self, time: float) -> None:
        self.frame()
        while self.host.time < time:
            self.frame()

    def _find(self, label: str) -> Target:
        return self.target(label) or self._scroll_to(label)

    def _scroll_to(self, label: str) -> Target:
        for direction in (-1, 1):
            before = None
            for _ in range(MOST_SCROLLS):
                area = self.target(self.text("ui.list"))
                if area is None or (seen := self.state()["targets"]) == before:
                    break
                before, (x, y) = seen, area.rect.center
                self.drag((x, y), (x, y + direction * area.rect.height / 3))
                if found := self.target(label):
                    return found
        raise StuckError(f"nothing is labelled {label!r} {self._situation()}")

    def _situation(self) -> str:
        return f"in the {self.scene.name} scene, which offers {[target.label for target in self.targets()]}"
