"""The field's camera, which also zooms, pans, glides to a place and loosely follows the army."""

from pygame import Rect

from game.core.geometry import Point, clamp
from game.ui.camera import Camera

ZOOMS = (0.5, 0.75, 1.0)
GLIDE = 0.22
FOLLOWING = 0.12
LOOSE_SHARE = 0.16
"""What is followed may stray from the middle by this share of the stage before the camera moves."""
LEAST_ACROSS, LEAST_DOWN = 470, 380
"""Map pixels in view at the start."""


class FieldCamera(Camera):
    def __init__(self, battlefield: tuple[int, int], centre: Point, armies: float = 0) -> None:
        """It starts at the closest zoom that suits the screen and shows so broad a front of `armies`."""
        super().__init__(battlefield)
        self.centre = self._previous = centre
        self.following = True
        self._armies, self._zoom_chosen = armies, False
        self._glide_to: Point | None = None

    def resize(self, view: tuple[int, int] | Rect) -> None:
        if not self._zoom_chosen:
            width, height = view.size if isinstance(view, Rect) else view
            least = max(max(LEAST_ACROSS, self._armies) / max(1, width), LEAST_DOWN / max(1, height))
            self.zoom = max((zoom for zoom in ZOOMS if zoom * least <= 1), default=ZOOMS[0])
            self._zoom_chosen = True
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
        self.zoom = ZOOMS[int(clamp(ZOOMS.index(self.zoom) + steps, 0, len(ZOOMS) - 1))]
        after = self.to_world(about)
        self.snap(Point(self.centre.x + before.x - after.x, self.centre.y + before.y - after.y))

    def cycle_zoom(self) -> None:
        self.step_zoom(-1 if self.zoom > ZOOMS[0] else len(ZOOMS), Point(*self.stage.center))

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
