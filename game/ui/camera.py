"""A window onto a world. It moves on ticks, so a tap means the same place at any frame rate."""

from pygame import Rect

from game.core.geometry import Point, clamp


class Camera:
    def __init__(self, world: tuple[float, float], view: tuple[int, int] = (1, 1)) -> None:
        self._world = world
        self.zoom = 1.0
        self.centre = self._previous = Point(0, 0)
        self._frame(view)

    def resize(self, view: tuple[int, int] | Rect) -> None:
        """`view` is the screen's size, or the part of the screen that controls leave free."""
        self._frame(view)

    def snap(self, centre: Point) -> None:
        self.centre = self._previous = self._held_inside(centre)

    def follow(self, target: Point, share: float = 0.2) -> None:
        """Once a tick: close that share of the distance."""
        self._previous = self.centre
        self.centre = self.centre.blend(self._held_inside(target), share)

    def origin(self, blend: float = 1.0) -> tuple[int, int]:
        """The screen's top left corner, in zoomed world pixels."""
        (x, y), (to_x, to_y) = self._previous, self.centre
        x, y = x + (to_x - x) * blend, y + (to_y - y) * blend
        (half_x, half_y), (middle_x, middle_y) = self._half_screen, self._stage_middle
        return round(x * self.zoom - half_x) - middle_x, round(y * self.zoom - half_y) - middle_y

    def to_world(self, position: Point) -> Point:
        left, top = self.origin()
        return Point((position.x + left) / self.zoom, (position.y + top) / self.zoom)

    def to_screen(self, position: Point, blend: float = 1.0) -> Point:
        left, top = self.origin(blend)
        return Point(position.x * self.zoom - left, position.y * self.zoom - top)

    def _frame(self, view: tuple[int, int] | Rect) -> None:
        """A stage is centred on a whole pixel; a screen of odd size between two, to reach both its edges."""
        if isinstance(view, Rect):
            self.stage, self._stage_middle, self._half_screen = view, view.center, (0.0, 0.0)
        else:
            self.stage, self._stage_middle = Rect((0, 0), view), (0, 0)
            self._half_screen = (view[0] / 2, view[1] / 2)
        self.snap(self.centre)

    def _held_inside(self, centre: Point) -> Point:
        """A world smaller than the view sits in its middle."""
        halves = (side / 2 / self.zoom for side in self.stage.size)
        x, y = (
            clamp(value, half, world - half) if world > 2 * half else world / 2
            for value, half, world in zip(centre, halves, self._world, strict=True)
        )
        return Point(x, y)
