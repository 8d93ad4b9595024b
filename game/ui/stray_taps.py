"""Keeps a run of quick taps on one spot from landing on something that the player has not yet seen.

Whatever appears or vanishes under the pointer ignores the rest of the burst. The thing first aimed at stays
live, even if it goes away and comes back, so tapping through dialogue or on one button loses no speed.
"""

from collections.abc import Callable, Hashable, Sequence
from math import inf

from game.core.geometry import Point
from game.ui.gestures import SLIP, Cancel, Drag, Gesture, Hold, Press, Release, Tap
from game.ui.input import Key
from game.ui.targets import PanelTarget, TapAnywhere, Target

PAUSE_MS = 380
"""With the pointer up for longer than this, the next press is a new decision."""
SLOWEST_BEAT_MS, BEAT_SLACK = 700, 1.4
"""Someone tapping one thing to a slower beat is given one tap in which to notice that it has gone."""
REACH = 48
STRAY_TAPS = 2
"""What does no harm is shielded only from this many taps: the rest of a triple tap."""


class _Screen:
    """What was on offer at one moment."""

    def __init__(self, scene: object, targets: Sequence[Target]) -> None:
        self._targets = [(target, target.rect.copy()) for target in targets]
        self._anywhere = next((target for target in targets if isinstance(target, TapAnywhere)), None)
        kinds = frozenset(each.panel if isinstance(each, PanelTarget) else type(each) for each in targets)
        self.layer = (scene, kinds)
        """Equal while the same panels are open over the same scene."""
        self.is_talk = self._anywhere is not None
        self.is_menu = bool(targets) and isinstance(targets[0], PanelTarget)

    def target_at(self, position: Point) -> Target | None:
        return next((target for target, rect in self._targets if rect.collidepoint(position)), self._anywhere)

    def thing_at(self, position: Point) -> Hashable:
        target = self.target_at(position)
        if isinstance(target, PanelTarget):
            return target.panel, target.label
        return self.layer, target.label if target else None


class StrayTaps:
    def __init__(self, targets: Callable[[], Sequence[Target]] = tuple) -> None:
        self._targets = targets
        self._scene = object()
        self.position: Point | None = None
        """Where the pointer was last pressed."""
        self._aimed_at: set[Hashable] = set()
        self._before = _Screen(None, ())
        self._lifted_at, self._pause = -inf, float(PAUSE_MS)
        self._ignored = 0
        self._withheld: Press | None = None
        self._keyed_at, self._keyed_on = -inf, self._before

    def change_scene(self) -> None:
        self._scene = object()

    def aim_at(self, panel: object, label: str) -> None:
        """For a disabled control, which is no target yet but is what the player means."""
        self._aimed_at.add((panel, label))

    def would_ignore(self, position: Point, time: float) -> bool:
        return self._continues(position, time) and not self._admits(self._look(), position)

    def would_ignore_confirm(self, time: float) -> bool:
        if time - self._keyed_at > PAUSE_MS:
            return False
        screen, before = self._look(), self._keyed_on
        return screen.layer != before.layer and (screen.is_menu or (before.is_talk and not screen.is_talk))

    def sift(self, gesture: Gesture) -> list[Gesture]:
        """What the game should be given for this gesture: usually itself."""
        if isinstance(gesture, Key):
            return self._key(gesture)
        if isinstance(gesture, Press):
            return self._press(gesture)
        if isinstance(gesture, Release):
            self._lifted_at = gesture.time
        if self._withheld and isinstance(gesture, Hold | Drag | Release | Tap):
            return self._follow_withheld(self._withheld, gesture)
        if isinstance(gesture, Tap) and self._changed_under_the_finger(gesture.position):
            return [Cancel()] if isinstance(self._before.target_at(gesture.position), PanelTarget) else []
        return [gesture]

    def _look(self) -> _Screen:
        return _Screen(self._scene, self._targets())

    def _continues(self, position: Point, time: float) -> bool:
        near = self.position is not None and self.position.distance_to(position) <= REACH
        return near and time - self._lifted_at <= self._pause

    def _unchanged(self, screen: _Screen, position: Point) -> bool:
        thing = screen.thing_at(position)
        return thing in self._aimed_at or thing == self._before.thing_at(position)

    def _admits(self, screen: _Screen, position: Point) -> bool:
        if self._unchanged(screen, position):
            return True
        target = screen.target_at(position)
        if isinstance(target, PanelTarget):
            harmless = target.tap_through
        else:
            harmless = isinstance(target, TapAnywhere) or screen.layer == self._before.layer
        return harmless and self._ignored >= STRAY_TAPS

    def _press(self, press: Press) -> list[Gesture]:
        position, screen, gap = press.position, self._look(), press.time - self._lifted_at
        continues = self._continues(position, press.time)
        repeats = self.position and self.position.distance_to(position) <= REACH and gap <= SLOWEST_BEAT_MS
        repeats = repeats and screen.thing_at(position) in self._aimed_at
        self._pause = max(PAUSE_MS, gap * BEAT_SLACK) if repeats else PAUSE_MS
        self.position = position
        if continues and not self._admits(screen, position):
            self._ignored += 1
            self._withheld = press
            return []
        if not continues or isinstance(screen.target_at(position), TapAnywhere):
            self._aimed_at.clear()  # What began a conversation is not what its last tap means.
        self._accept(screen, position)
        return [press]

    def _accept(self, screen: _Screen, position: Point) -> None:
        self._aimed_at.add(screen.thing_at(position))
        self._before, self._ignored, self._withheld = screen, 0, None

    def _follow_withheld(self, press: Press, gesture: Hold | Drag | Release | Tap) -> list[Gesture]:
        """A hold or a swipe is no stray tap, so it gets its press after all."""
        swiped = isinstance(gesture, Drag) and gesture.position.distance_to(press.position) > SLIP
        if swiped or isinstance(gesture, Hold):
            self._accept(self._look(), press.position)
            return [press, gesture]
        return []

    def _changed_under_the_finger(self, position: Point) -> bool:
        screen = self._look()
        return screen.layer != self._before.layer and not self._unchanged(screen, position)

    def _key(self, key: Key) -> list[Gesture]:
        """Pressed through a conversation, it would otherwise choose what comes next, or talk again."""
        if not key.down or key.name != "confirm":
            self._keyed_at = -inf if key.down else self._keyed_at
            return [key]
        ignored, self._keyed_at = self.would_ignore_confirm(key.time), key.time
        if ignored:
            return []
        self._keyed_on = self._look()
        return [key]
