"""Anything that stands on the field, and so may hide or be hidden by a unit."""

from pygame import Surface


class Figure:
    """Its corner is in zoomed pixels; its `foot`, by which it is sorted, and its velocity in the map's."""

    __slots__ = ("foot", "picture", "vx", "vy", "x", "y")

    def __init__(
        self, picture: Surface, x: float, y: float, foot: float, vx: float = 0.0, vy: float = 0.0
    ) -> None:
        self.picture, self.x, self.y, self.foot, self.vx, self.vy = picture, x, y, foot, vx, vy


def centred(picture: Surface, x: float, y: float, zoom: float, vx: float = 0.0, vy: float = 0.0) -> Figure:
    """For a picture whose middle is its foot."""
    return Figure(picture, x * zoom - picture.width / 2, y * zoom - picture.height / 2, y, vx, vy)
