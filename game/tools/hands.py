"""A bot's hands on the keys or on a pad. They post nothing but what that device would."""

from collections.abc import Callable
from math import hypot

from game.app.app import App
from game.core.geometry import Point
from game.host.headless import HeadlessHost
from game.ui import cursor
from game.ui.input import Key, Stick
from game.ui.keys import ACTIONS, DIRECTIONS, PAD, InputDevice
from game.ui.targets import PanelTarget, TapAnywhere, takes_keys

TAP_MS = 70
MOST_HOPS = 80
DIAGONAL = 0.38
"""The sine of a sixteenth of a turn: past it, the nearest of eight directions takes a second key."""


class StuckError(Exception):
    """The game did not offer or do what the player was waiting for."""


class Hands:
    def __init__(
        self, device: InputDevice, host: HeadlessHost, app: Callable[[], App], run_to: Callable[[float], None]
    ) -> None:
        self._device, self._host, self._app, self._run_to = device, host, app, run_to
        self._held: set[str] = set()

    def set(self, action: str, down: bool, after_ms: float = 0) -> None:
        name = PAD + ACTIONS[action].pad if self._device == "pad" else self._app().ui.keys.key_of(action)
        self._host.post(Key(name, down, self._host.time + after_ms))

    def press(self, action: str, ms: float = TAP_MS) -> None:
        while action == "confirm" and self._would_stray():
            self._wait(0)
        self.set(action, True)
        self.set(action, False, ms)
        self._wait(ms)

    def steer(self, x: float, y: float) -> None:
        """Hold this direction until told another. No direction lets go."""
        length = hypot(x, y) or 1
        if self._device == "pad":
            self._host.post(Stick(x / length, y / length, self._host.time))
            return
        wanted = {name for name, way in DIRECTIONS.items() if (way[0] * x + way[1] * y) / length > DIAGONAL}
        for name in sorted(wanted ^ self._held):
            self.set(name, name in wanted)
        self._held = wanted

    def choose(self, label: str, ms: float = TAP_MS) -> None:
        app = self._app()
        if label == app.ui.text("pause.open") and not app.pause.sheet:
            self.press("pause")
        elif self.hop_to(label):
            self.press("confirm", ms)
        else:
            labels = [target.label for target in app.targets()]
            raise StuckError(f"{label!r} is out of reach by {self._device}, among {labels}")

    def hop_to(self, label: str) -> bool:
        app, way = self._app(), self._hop_toward(label)
        for _ in range(MOST_HOPS):
            targets = app.targets()
            named = next((target for target in targets if target.label == label), None)
            if isinstance(named, TapAnywhere) or app.focus() == label:
                return True
            if not (named or takes_keys(targets)):
                break
            self.press(way)
        return False

    def press_at(self, point: Point, ms: float) -> None:
        app = self._app()
        targets = app.targets()
        if any(isinstance(target, TapAnywhere) for target in targets):
            self.press("confirm", ms)
        elif app.ui.cursor.roams and not takes_keys(targets):
            self.point_at(point)
            self.press("confirm", ms)
        elif target := next((target for target in targets if target.rect.collidepoint(point)), None):
            self.choose(target.label, ms)
        else:
            raise StuckError(f"there is nothing at {point} to press by {self._device}")

    def drag(self, start: Point, end: Point, hold_ms: float = 0) -> None:
        self.point_at(start)
        self.set("confirm", True)
        self._wait(hold_ms)
        self.point_at(end)
        self.set("confirm", False)
        self._wait(0)

    def point_at(self, point: Point) -> None:
        """Move the cursor there in one stroke, as a practised hand would."""
        here, now = self._app().ui.cursor.position, self._host.time
        across, down = point.x - here.x, point.y - here.y
        if self._device == "pad":
            self.steer(across, down)
            self._host.post(Stick(0, 0, now + (ms := hypot(across, down) / cursor.FAST)))
            self._wait(ms)
            return
        strokes = {name: x * across + y * down for name, (x, y) in DIRECTIONS.items()}
        times = {name: _stroke_ms(distance) for name, distance in strokes.items() if distance >= 1}
        for name, ms in times.items():
            self.set(name, True)
            self.set(name, False, ms)
        self._wait(max(times.values(), default=0))

    def _hop_toward(self, label: str) -> str:
        """In a menu, back if the label is seen to lie before the focus."""
        labels = [target.label for target in self._app().targets() if isinstance(target, PanelTarget)]
        focus = self._app().focus()
        return "previous" if focus in labels and label in labels[: labels.index(focus)] else "next"

    def _would_stray(self) -> bool:
        ui, now = self._app().ui, self._host.time
        if ui.cursor.shown:
            return ui.stray_taps.would_ignore(ui.cursor.position, now)
        return ui.stray_taps.would_ignore_confirm(now)

    def _wait(self, ms: float) -> None:
        self._run_to(self._host.time + ms)


def _stroke_ms(distance: float) -> float:
    slowly = min(distance, cursor.SLOW * cursor.SLOW_MS)
    return slowly / cursor.SLOW + (distance - slowly) / cursor.FAST
