"""A window onto a world. It moves on ticks, so a tap means the same place at any frame rate."""

from game.core.geometry import Point, clamp


class Camera:
    def __init__(self, world: tuple[float, float], view: tuple[int, int] = (1, 1)) -> None:
        self._world, self._view = world, view
        self.centre = self._previous = self._held_inside(Point(0, 0))

    def resize(self, view: tuple[int, int]) -> None:
        self._view = view
        self.snap(self.centre)

    def snap(self, centre: Point) -> None:
        self.centre = self._previous = self._held_inside(centre)

    def follow(self, target: Point, share: float = 0.2) -> None:
        """Once a tick: close that share of the distance."""
        self._previous = self.centre
        self.centre = self.centre.blend(self._held_inside(target), share)

    def origin(self, blend: float = 1.0) -> tuple[int, int]:
        """The world position of the screen's top left corner."""
        x, y = self._previous.blend(self.centre, blend)
        return round(x - self._view[0] / 2), round(y - self._view[1] / 2)

    def to_world(self, position: Point) -> Point:
        left, top = self.origin()
        return Point(position.x + left, position.y + top)

    def to_screen(self, position: Point) -> Point:
        left, top = self.origin()
        return Point(position.x - left, position.y - top)

    def _held_inside(self, centre: Point) -> Point:
        """A world smaller than the view sits in its middle."""
        x, y = (
            clamp(value, view / 2, world - view / 2) if world > view else world / 2
            for value, view, world in zip(centre, self._view, self._world, strict=True)
        )
        return Point(x, y)
