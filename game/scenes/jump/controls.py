"""Turns presses into commands. A press is timed between two input events, so frame rate plays no part."""

from game.scenes.jump.sim import commands
from game.scenes.jump.sim.simulation import Attempt, Status
from game.ui.gestures import Cancel, Gesture, Press, Release
from game.ui.input import Key
from game.ui.preferences import Preferences

POINTER = "pointer"
NEITHER_SIDE = 8
"""Pixels to each side of the middle, where a press keeps to the way already chosen."""


class JumpControls:
    def __init__(self, profile: Preferences) -> None:
        self._profile = profile
        self._pressed_by, self._pressed_at = "", 0.0

    def held_ms(self, now: float) -> float:
        return max(0.0, now - self._pressed_at)

    def commands_for(self, gesture: Gesture, run: Attempt, middle: int) -> list[commands.Command]:
        if isinstance(gesture, Press):
            aside = gesture.position.x - middle
            return self._press(run, POINTER, gesture.time, aside < 0 if abs(aside) > NEITHER_SIDE else None)
        if isinstance(gesture, Release):
            return self._release(run, POINTER, gesture.time)
        if isinstance(gesture, Key) and gesture.name == "confirm":
            if gesture.down:
                return self._press(run, gesture.name, gesture.time, None)
            return self._release(run, gesture.name, gesture.time)
        if isinstance(gesture, Key) and gesture.name in ("left", "right"):
            choosing = gesture.down and run.other_target and run.status is Status.IDLE
            return [commands.Choose(gesture.name == "left")] if choosing else []
        return [commands.CancelCharge()] if isinstance(gesture, Cancel) else []

    def _press(self, run: Attempt, source: str, time: float, leftward: bool | None) -> list[commands.Command]:
        if run.status is Status.PRESSED and self._profile.settings.two_press_jump:
            return [commands.ReleaseCharge(round(time - self._pressed_at))]
        if run.status is not Status.IDLE:
            return []
        self._pressed_by, self._pressed_at = source, time
        if run.other_target and leftward is not None:
            return [commands.Choose(leftward), commands.BeginCharge()]
        return [commands.BeginCharge()]

    def _release(self, run: Attempt, source: str, time: float) -> list[commands.Command]:
        holding = source == self._pressed_by and not self._profile.settings.two_press_jump
        if run.status is Status.PRESSED and holding:
            return [commands.ReleaseCharge(round(time - self._pressed_at))]
        return []
