"""Turns presses into commands. A press is timed between two input events, so frame rate plays no part."""

from game.scenes.jump.sim import commands
from game.scenes.jump.sim.simulation import Run, Status
from game.ui.gestures import Cancel, Gesture, Press, Release
from game.ui.input import Key

POINTER, SPACE = "pointer", "space"


class JumpControls:
    def __init__(self) -> None:
        self._pressed_by, self._pressed_at = "", 0.0

    def held_ms(self, now: float) -> float:
        return max(0.0, now - self._pressed_at)

    def commands_for(self, gesture: Gesture, run: Run) -> list[commands.Command]:
        if isinstance(gesture, Press | Release):
            return self._button(run, POINTER, isinstance(gesture, Press), gesture.time)
        if isinstance(gesture, Key) and gesture.name == SPACE:
            return self._button(run, SPACE, gesture.down, gesture.time)
        return [commands.Cancel()] if isinstance(gesture, Cancel) else []

    def _button(self, run: Run, source: str, down: bool, time: float) -> list[commands.Command]:
        if down and run.status is Status.IDLE:
            self._pressed_by, self._pressed_at = source, time
            return [commands.Press()]
        if not down and run.status is Status.PRESSED and source == self._pressed_by:
            return [commands.Release(round(time - self._pressed_at))]
        return []
