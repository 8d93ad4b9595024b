"""Where the chart falls on the canvas. Play is isometric; past the bend, the river recedes to a horizon."""

from copy import copy
from math import ceil

from game.core.geometry import Point
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.view.iso import project

LEAST_SCALE = 0.26
"""The size of things on the horizon."""
LEAST_CANVAS = (144, 140)
ROOMY_CANVAS = (180, 230)


def zoom_for(size: tuple[int, int]) -> int:
    """Screen pixels along one art pixel."""
    width, height = size
    cramped = width < 2 * LEAST_CANVAS[0] or height < 2 * LEAST_CANVAS[1]
    return 1 if cramped else max(2, min(width // ROOMY_CANVAS[0], height // ROOMY_CANVAS[1]))


class Projection:
    def __init__(self, screen_size: tuple[int, int]) -> None:
        self.zoom = zoom_for(screen_size)
        self.size = (ceil(screen_size[0] / self.zoom), ceil(screen_size[1] / self.zoom))
        self.width, self.height = self.size
        self.middle = self.width // 2
        self.focus = round(self.height * 0.62)
        self.bend = self.focus - min(round(self.height * 0.17), 64)
        self.horizon = round(self.bend * 0.52)
        self._depth = (self.bend - self.horizon) / (1 - LEAST_SCALE)
        self.upstream = ceil(self.beyond_bend(self.horizon)[0])
        """How much of the chart lies between the bend and the horizon."""
        self.origin = (0, 0)
        """The point of the chart at the canvas's top left corner."""

    def look_at(self, point: Point) -> None:
        self.origin = (round(point.x) - self.middle, round(point.y) - self.focus)

    def moved_to(self, origin: tuple[int, int]) -> "Projection":
        moved = copy(self)
        moved.origin = origin
        return moved

    @property
    def farthest(self) -> int:
        """The chart's y on the horizon."""
        return self.origin[1] + self.bend - self.upstream

    def moved_since(self, origin: tuple[int, int]) -> tuple[int, int]:
        return self.origin[0] - origin[0], self.origin[1] - origin[1]

    def spot(self, place: Point3) -> tuple[int, int]:
        x, y = project(*place)
        return round(x) - self.origin[0], round(y) - self.origin[1]

    def on_screen(self, place: Point3) -> tuple[int, int]:
        x, y = self.spot(place)
        return x * self.zoom, y * self.zoom

    def beyond_bend(self, y: int) -> tuple[float, float]:
        """The reverse of `row`: how far past the bend a line of the canvas looks, and its scale."""
        scale = 1 - (self.bend - y) / self._depth
        return (self.bend - y) / scale, scale

    def row(self, chart_y: float) -> tuple[float, float, float]:
        """A line across the ground: its y on the canvas, its scale, and where the chart's x = 0 falls."""
        y = chart_y - self.origin[1]
        if y >= self.bend:
            return y, 1.0, -self.origin[0]
        scale = self._depth / (self._depth + self.bend - y)
        return (
            self.bend - (self.bend - y) * scale,
            scale,
            self.middle - (self.origin[0] + self.middle) * scale,
        )
