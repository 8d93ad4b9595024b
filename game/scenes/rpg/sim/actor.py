"""Anyone or anything that stands on the map."""

from game.campaign.progress import Facing
from game.core.geometry import Point

TICK_RATE = 30
PARTY_STEP = 1 / (0.25 * TICK_RATE)
"""Tiles a tick."""
OTHERS_STEP = 1 / (0.3 * TICK_RATE)

HEADINGS: dict[Facing, tuple[int, int]] = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
# Near a diagonal the present facing wins, or it would flicker.
_FACING_BIAS = 1.15


class Actor:
    def __init__(self, character: str, position: Point, facing: Facing = "down") -> None:
        self.character = character
        self.position = self.previous = position
        self.facing = facing
        self.moving = False
        self.paces = 0
        """Ticks since this walk began, or that the last one took. Turning does not restart it."""

    def go(self, position: Point) -> None:
        """Be here at the end of this tick. Called every tick, so that legs move only when the body does."""
        was_moving, self.moving = self.moving, position != self.position
        if self.moving:
            self.paces = self.paces + 1 if was_moving else 0
            self.face(position)
        self.previous, self.position = self.position, position

    def face(self, point: Point) -> None:
        across, down = point.x - self.position.x, point.y - self.position.y

        def agreement(facing: Facing) -> float:
            x, y = HEADINGS[facing]
            return (x * across + y * down) * (_FACING_BIAS if facing == self.facing else 1)

        if across or down:
            self.facing = max(HEADINGS, key=agreement)


def travel(start: Point, route: list[Point], distance: float) -> list[Point]:
    """Go `distance` along `route`, using it up. Returns each point passed, and last the one stopped at."""
    passed: list[Point] = []
    while route:
        gap = start.distance_to(route[0])
        if gap > distance:
            return [*passed, start.blend(route[0], distance / gap)]
        distance -= gap
        start = route.pop(0)
        passed.append(start)
    return passed or [start]
