"""What a scene is, and the clock that drives it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from pygame import Surface

from game.campaign.exits import Exit, Outcome
from game.core.replay import Recorder
from game.ui.device import Device
from game.ui.gestures import Gesture
from game.ui.targets import Target
from game.ui.typing import Typing
from game.ui.viewport import Viewport


class Shell(Protocol):
    """The part of a host that scenes and menus may call."""

    @property
    def typing(self) -> Typing: ...

    def now(self) -> float:
        """Milliseconds, on the clock that stamps input."""

    def today(self) -> int:
        """The local date as YYYYMMDD."""

    def prefers_reduced_motion(self) -> bool: ...

    def device(self) -> Device: ...

    def announce(self, text: str) -> None:
        """Mirror text to screen readers."""

    def share(self, text: str, route: str) -> bool:
        """Offer a link to the game at `#route`. True if it was copied, so that the game should say so."""

    def offer_file(self, name: str, data: bytes) -> str:
        """Hand the player a file to keep, and say where it went if they cannot see. May raise `OSError`."""

    def pick_file(self, suffixes: str) -> bool:
        """Ask for a file, such as ".zip,.json"; it arrives as input. False if it can only be dropped."""

    def toggle_fullscreen(self) -> None: ...


@dataclass(frozen=True)
class Frame:
    blend: float
    """How far the picture is from the last tick toward the next, from 0 to 1."""
    seconds: float
    """Since the scene opened, for looping animation. It stands still while paused."""
    elapsed: float
    """Seconds since the last frame, for cosmetics; at most 0.1."""
    now: float
    """Milliseconds on the clock that stamps input."""


class Scene(ABC):
    """Turns gestures into commands, steps a simulation and has a view draw it.

    Gestures and ticks arrive in timestamp order whatever the frame rate. So anything that decides
    a command, the camera included, must move in `tick` and never in `draw`.
    """

    name: ClassVar[str]
    tick_rate: ClassVar[int]
    pausable: ClassVar[bool] = True
    own_keys: ClassVar[tuple[str, ...]] = ()
    """Which of the directions, `confirm`, `next` and `previous` it answers. The rest work the `Cursor`."""

    time_scale = 1.0
    exit: Exit | None = None
    """Set this to leave."""
    outcome: Outcome | None = None
    """Set this at the moment of winning, to have the win saved while its card is still on show."""
    recorder: Recorder[Any] | None = None
    wants_save = False
    """Set this to have `standing` or `checkpoint` saved; the app clears it."""
    opens_paused = False
    restartable = False
    """Whether the pause menu offers `restart`."""

    @abstractmethod
    def resize(self, viewport: Viewport) -> None:
        """Called before the first tick, and whenever the window changes."""

    @abstractmethod
    def handle(self, gesture: Gesture) -> None: ...

    @abstractmethod
    def tick(self) -> None: ...

    @abstractmethod
    def draw(self, screen: Surface, frame: Frame) -> None: ...

    @abstractmethod
    def targets(self) -> Sequence[Target]:
        """Each button and tappable thing now on screen."""

    def back(self) -> bool:
        """Back was pressed: close the topmost panel and say so, or leave it to the app to pause."""
        return False

    def work(self, blend: float) -> None:  # noqa: B027
        """Called once a frame, to get ahead on the next tick. It must not change any result."""

    def release(self) -> None:  # noqa: B027
        """Free the largest pictures before the next scene is made. If that fails, `draw` is called again."""

    def state(self) -> dict[str, object]:
        """The scene's own part of the page state."""
        return {}

    def restart(self) -> None:  # noqa: B027
        """Begin again from the start."""

    def is_waiting(self) -> bool:
        """Whether nothing will happen until the player acts. It is then drawn less often."""
        return False

    def storage_changed(self) -> None:  # noqa: B027
        """Another tab has saved something."""

    def checkpoint(self) -> str:
        """How far a leg of the story has got, for `resume` after a reload. Empty keeps nothing."""
        return ""

    def resume(self, checkpoint: str) -> None:  # noqa: B027
        """Called before `resize`. Raise `ValueError` to have the leg start afresh instead."""

    def standing(self) -> Outcome | None:
        """What would have come of it if the page closed now. With none, its `checkpoint` is saved."""
        return self.exit if isinstance(self.exit, Outcome) else self.outcome


class Clock:
    """Deals elapsed time out as whole ticks."""

    def __init__(self, tick_rate: int) -> None:
        self._ticks_per_ms = tick_rate / 1000
        self.blend = 0.0
        self.ticks = 0

    def advance(self, scene: Scene, elapsed_ms: float) -> None:
        """A tick may change the scene's time scale, so each is reached on its own."""
        while scene.exit is None and (rate := self._ticks_per_ms * scene.time_scale) > 0:
            until_tick = (1 - self.blend) / rate
            # The slack keeps rounding from moving a tick across an event at some frame rates.
            if until_tick > elapsed_ms + 1e-6:
                self.blend += max(0.0, elapsed_ms) * rate
                return
            elapsed_ms -= until_tick
            self.blend = 0.0
            self.ticks += 1
            scene.tick()
