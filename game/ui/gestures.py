"""Gestures, recognised from the one pointer stream.

A touch is always `Press`, then any of `Hold` and `Drag`, then `Release` or `Cancel`.
A `Tap` follows the `Release` of a touch that was neither held nor dragged.
"""

from dataclasses import dataclass

from game.core.geometry import Point
from game.ui.input import Key, Pointer, Secondary, Wheel

DRAG_DISTANCE = 10
HOLD_MS = 350
SLIP = 28
"""Where a drag means nothing, a finger that moves less than this has still only tapped."""


@dataclass(frozen=True)
class Press:
    position: Point
    time: float


@dataclass(frozen=True)
class Hold:
    position: Point


@dataclass(frozen=True)
class Drag:
    """`delta` is the movement since the last `Drag`; `held` says that a `Hold` came first."""

    position: Point
    delta: Point
    origin: Point
    held: bool


@dataclass(frozen=True)
class Release:
    position: Point
    time: float
    dragged: bool = False
    tap_follows: bool = False


@dataclass(frozen=True)
class Tap:
    position: Point


@dataclass(frozen=True)
class Cancel:
    """Abandon whatever the pointer or the keys were doing."""


@dataclass(frozen=True)
class Pinch:
    """Two fingers spread by `factor` since the last `Pinch`. The first finger's touch is cancelled."""

    position: Point
    factor: float


Gesture = Press | Hold | Drag | Release | Tap | Cancel | Pinch | Key | Secondary | Wheel


class LooseTap:
    """For a place where holds and drags mean nothing, so that a slow or slipping finger still taps."""

    def __init__(self) -> None:
        self._origin: Point | None = None

    def feed(self, gesture: Gesture) -> Point | None:
        """Where the tap was, if this gesture ends one."""
        if isinstance(gesture, Press):
            self._origin = gesture.position
        elif isinstance(gesture, Tap):
            return gesture.position
        elif isinstance(gesture, Release | Cancel):
            origin, self._origin = self._origin, None
            if origin and isinstance(gesture, Release) and not gesture.tap_follows:
                return origin if origin.distance_to(gesture.position) <= SLIP else None
        return None


@dataclass
class _Touch:
    origin: Point
    began: float
    reported: Point
    held: bool = False
    dragged: bool = False


class Recogniser:
    def __init__(self) -> None:
        self._fingers: dict[int, Point] = {}
        self._touch: _Touch | None = None

    def feed(self, event: Pointer) -> list[Gesture]:
        if event.phase == "down":
            return self._down(event)
        if event.id not in self._fingers:
            return []
        if event.phase == "move":
            return self._move(event)
        del self._fingers[event.id]
        touch, self._touch = self._touch, None
        if touch is None:
            return []
        if event.phase == "cancel":
            return [Cancel()]
        tapped = not (touch.dragged or touch.held)
        release = Release(event.position, event.time, touch.dragged, tapped)
        return [release, Tap(touch.origin)] if tapped else [release]

    def hold_due(self) -> float | None:
        """When the present touch becomes a hold, if it stays still."""
        touch = self._touch
        return touch.began + HOLD_MS if touch and not touch.held and not touch.dragged else None

    def hold(self) -> list[Gesture]:
        if self._touch is None:
            return []
        self._touch.held = True
        return [Hold(self._touch.origin)]

    def reset(self) -> None:
        """Ignore the rest of any touch under way."""
        self._fingers.clear()
        self._touch = None

    def _down(self, event: Pointer) -> list[Gesture]:
        self._fingers[event.id] = event.position
        ended: list[Gesture] = [Cancel()] if self._touch else []
        if len(self._fingers) > 1:
            self._touch = None
            return ended
        self._touch = _Touch(event.position, event.time, event.position)
        return [*ended, Press(event.position, event.time)]

    def _move(self, event: Pointer) -> list[Gesture]:
        before, self._fingers[event.id] = self._fingers[event.id], event.position
        if len(self._fingers) == 2:
            (other,) = (point for finger, point in self._fingers.items() if finger != event.id)
            factor = max(1, event.position.distance_to(other)) / max(1, before.distance_to(other))
            return [Pinch(event.position.blend(other, 0.5), factor)]
        touch = self._touch
        if touch is None or not (touch.dragged or touch.origin.distance_to(event.position) >= DRAG_DISTANCE):
            return []
        delta = Point(event.position.x - touch.reported.x, event.position.y - touch.reported.y)
        touch.dragged, touch.reported = True, event.position
        return [Drag(event.position, delta, touch.origin, touch.held)]
