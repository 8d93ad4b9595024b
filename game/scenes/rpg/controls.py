"""Turns presses, holds, keys and a stick on the map into walking commands."""

from collections.abc import Callable

from game.core.geometry import Point
from game.scenes.rpg.sim.commands import Approach, Steer, UsePiece, WalkTo
from game.ui.gestures import Cancel, Drag, Gesture, Hold, Press, Release

SLOW_TAP_MS = 600
SLIP = 28
"""A finger that moves less than this, in pixels, has still only tapped."""
DEAD_ZONE = 14

Order = WalkTo | Approach | UsePiece


class MapControls:
    """A press sets off at once, and turns into steering if it is held or dragged."""

    def __init__(self, send: Callable[[object], None], order_at: Callable[[Point], Order]) -> None:
        self._send, self._order_at = send, order_at
        self._press: Press | None = None
        self._order: Order | None = None
        self._finger: Point | None = None
        self._dragged = False
        self._overruled = False
        self._sent = Steer()

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Press):
            self._press, self._order, self._dragged = gesture, self._order_at(gesture.position), False
            self._send(self._order)
        elif isinstance(gesture, Cancel):
            self._press = self._finger = None
        elif self._press:
            self._follow(self._press, gesture)

    def release(self) -> None:
        """Something else has taken over the walk, so the touch now down no longer counts."""
        self._press, self._finger, self._sent = None, None, Steer()

    def give(self, order: Order) -> None:
        """A direction still held would steer the leader away again, so it counts for nothing until let go."""
        self.release()
        self._overruled = True
        self._send(order)

    def watch(self, heading: Point) -> None:
        """Called whatever is open, so that a direction held through a door or a talk walks on."""
        self._overruled &= any(heading)

    def tick(self, leader: Point, heading: Point) -> None:
        """`leader` is its place on the screen, and `heading` that of the keys or the stick."""
        steer = Steer() if self._overruled else Steer(round(heading.x, 1), round(heading.y, 1))
        if self._finger and (gap := self._finger.distance_to(leader)) > DEAD_ZONE:
            # Rounded, so that a steady finger sends one command and not one every tick.
            steer = Steer(
                round((self._finger.x - leader.x) / gap, 2), round((self._finger.y - leader.y) / gap, 2)
            )
        if steer != self._sent:
            self._sent = steer
            self._send(steer)

    def _follow(self, press: Press, gesture: Gesture) -> None:
        if isinstance(gesture, Hold) and isinstance(self._order, WalkTo):
            self._finger = gesture.position
        elif isinstance(gesture, Drag):
            self._dragged |= gesture.position.distance_to(press.position) > SLIP
            if self._dragged or self._finger:
                self._finger = gesture.position
        elif isinstance(gesture, Release):
            if self._finger and not self._dragged and gesture.time - press.time < SLOW_TAP_MS:
                self._sent = Steer()
                self._send(self._order)
            self._press = self._finger = None
