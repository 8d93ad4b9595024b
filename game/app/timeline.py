"""Puts input and the passing of time in timestamp order, so that the frame rate changes no outcome."""

from collections.abc import Callable

from game.ui.gestures import Cancel, Gesture, Recogniser
from game.ui.input import Input, Pointer, Secondary, Wheel

LONGEST_STEP_MS = 100


class Timeline:
    def __init__(
        self,
        on_time: Callable[[float, float], None],
        on_gesture: Callable[[Gesture], None],
        on_event: Callable[[Input], None],
    ) -> None:
        self._on_time, self._on_gesture, self._on_event = on_time, on_gesture, on_event
        self._recogniser = Recogniser()
        self._reached = 0.0

    def restart(self, now: float) -> None:
        """For a new scene, which owes nothing for the time it took to load or for a touch begun before it."""
        self._recogniser.reset()
        self._reached = now

    def drop_touch(self) -> None:
        self._recogniser.reset()
        self._on_gesture(Cancel())

    def run(self, events: list[Input], now: float) -> None:
        """A long stall is skipped rather than caught up on."""
        self._reached = max(self._reached, now - LONGEST_STEP_MS)
        for event in events:
            self._reach(min(event.time, now))
            self._on_event(event)
            if isinstance(event, Pointer):
                self.point(event)
            elif isinstance(event, Secondary | Wheel):
                self._on_gesture(event)
        self._reach(now)

    def point(self, event: Pointer) -> None:
        self._deliver(self._recogniser.feed(event))

    def _reach(self, time: float) -> None:
        if (due := self._recogniser.hold_due()) is not None and due <= time:
            self._pass(due)
            self._deliver(self._recogniser.hold())
        self._pass(time)

    def _pass(self, time: float) -> None:
        if time > self._reached:
            elapsed, self._reached = time - self._reached, time
            self._on_time(elapsed, time)

    def _deliver(self, gestures: list[Gesture]) -> None:
        for gesture in gestures:
            self._on_gesture(gesture)
