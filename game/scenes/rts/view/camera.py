"""The field's camera. It shows an arena whole; on a larger field it pans, glides and follows the army."""

from pygame import Rect

from game.core.geometry import Point, clamp
from game.ui.camera import Camera

ZOOMS = (0.375, 0.5, 0.625, 0.75, 1.0)
GLIDE = 0.22
FOLLOWING = 0.12
LOOSE_SHARE = 0.16
"""What is followed may stray from the middle by this share of the stage before the camera moves."""
LEAST_ACROSS, LEAST_DOWN = 624, 720
"""Map pixels in view on a field that has no arena."""


class FieldCamera(Camera):
    def __init__(self, world: tuple[int, int], arena: Rect | None, centre: Point, armies: float = 0) -> None:
        """It takes the closest zoom that shows the arena, or else so broad a front of `armies`."""
        self._bounds = arena or Rect((0, 0), world)
        self._wanted = arena.size if arena else (max(LEAST_ACROSS, armies), LEAST_DOWN)
        self._zooms = ZOOMS if arena else ZOOMS[1:]
        super().__init__(world)
        self.centre = self._previous = centre
        self.following = True
        self._fitted = 0.0
        self._glide_to: Point | None = None

    def resize(self, view: tuple[int, int] | Rect) -> None:
        """A zoom that the player chose is kept until the screen calls for another."""
        width, height = view.size if isinstance(view, Rect) else view
        room = min(width / self._wanted[0], height / self._wanted[1])
        fitted = max((zoom for zoom in self._zooms if zoom <= room), default=self._zooms[0])
        if fitted != self._fitted:
            self.zoom = self._fitted = fitted
        super().resize(view)

    def snap(self, centre: Point) -> None:
        super().snap(centre)
        self._glide_to = None

    def look_at(self, centre: Point, glide: bool = True) -> None:
        self.following = False
        if glide:
            self._glide_to = centre
        else:
            self.snap(centre)

    def pan(self, delta: Point) -> None:
        self.look_at(
            Point(self.centre.x - delta.x / self.zoom, self.centre.y - delta.y / self.zoom), glide=False
        )

    def step_zoom(self, steps: int, about: Point) -> None:
        """The ground under `about` stays there."""
        before = self.to_world(about)
        zooms = self._zooms
        self.zoom = zooms[int(clamp(zooms.index(self.zoom) + steps, 0, len(zooms) - 1))]
        after = self.to_world(about)
        self.snap(Point(self.centre.x + before.x - after.x, self.centre.y + before.y - after.y))

    def tick(self, subject: Point | None) -> None:
        """A subject is followed only while it is on the stage, so a far order does not pull the view back."""
        self._previous = x, y = self.centre
        if self._glide_to:
            goal = self._held_inside(self._glide_to)
            self.follow(goal, GLIDE)
            self._glide_to = goal if self.centre.distance_to(goal) > 2 else None
        elif self.following and subject and self.stage.collidepoint(self.to_screen(subject)):
            loose_x, loose_y = (side * LOOSE_SHARE / self.zoom for side in self.stage.size)
            x = clamp(x, subject.x - loose_x, subject.x + loose_x)
            y = clamp(y, subject.y - loose_y, subject.y + loose_y)
            self.follow(Point(x, y), FOLLOWING)

    def _held_inside(self, centre: Point) -> Point:
        bounds = self._bounds
        across, down = (
            max(0.0, (whole - side / self.zoom) / 2)
            for whole, side in zip(bounds.size, self.stage.size, strict=True)
        )
        return Point(
            clamp(centre.x, bounds.centerx - across, bounds.centerx + across),
            clamp(centre.y, bounds.centery - down, bounds.centery + down),
        )
