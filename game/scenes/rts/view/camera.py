"""The camera. It moves only on gestures and ticks, so a tap means one place at any frame rate."""

from pygame import Rect

from game.core.geometry import Point, clamp

ZOOMS = (0.5, 0.75, 1.0)
GLIDE = 0.22
FOLLOWING = 0.12
LOOSE_SHARE = 0.16
"""What is followed may stray from the middle by this share of the stage before the camera moves."""
LEAST_ACROSS, LEAST_DOWN = 470, 380
"""Map pixels in view at the start."""


class FieldCamera:
    def __init__(self, battlefield: tuple[int, int], centre: Point, armies: float = 0) -> None:
        """It starts at the closest zoom that suits the screen and shows so broad a front of `armies`."""
        self._battlefield, self._armies = battlefield, armies
        self.centre = self._previous = centre
        self.zoom = 0.0
        self.stage = Rect(0, 0, 1, 1)
        """The part of the screen between the controls."""
        self.following = True
        self._glide_to: Point | None = None

    def resize(self, stage: Rect) -> None:
        self.stage = stage
        least = max(max(LEAST_ACROSS, self._armies) / stage.width, LEAST_DOWN / stage.height)
        self.zoom = self.zoom or max((zoom for zoom in ZOOMS if zoom * least <= 1), default=ZOOMS[0])
        self.snap(self.centre)

    def snap(self, centre: Point) -> None:
        self.centre = self._previous = self._held_inside(centre)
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
            self.centre = self.centre.blend(goal, GLIDE)
            self._glide_to = goal if self.centre.distance_to(goal) > 2 else None
        elif self.following and subject and self.stage.collidepoint(self.to_screen(subject)):
            loose_x, loose_y = (side * LOOSE_SHARE / self.zoom for side in self.stage.size)
            x = clamp(x, subject.x - loose_x, subject.x + loose_x)
            y = clamp(y, subject.y - loose_y, subject.y + loose_y)
            self.centre = self.centre.blend(self._held_inside(Point(x, y)), FOLLOWING)

    def origin(self, blend: float = 1.0) -> tuple[int, int]:
        """The screen's top left corner, in zoomed map pixels."""
        x, y = self._previous.blend(self.centre, blend)
        return round(x * self.zoom) - self.stage.centerx, round(y * self.zoom) - self.stage.centery

    def to_world(self, position: Point) -> Point:
        left, top = self.origin()
        return Point((position.x + left) / self.zoom, (position.y + top) / self.zoom)

    def to_screen(self, position: Point, blend: float = 1.0) -> Point:
        left, top = self.origin(blend)
        return Point(position.x * self.zoom - left, position.y * self.zoom - top)

    def _held_inside(self, centre: Point) -> Point:
        halves = (side / 2 / self.zoom for side in self.stage.size)
        x, y = (
            clamp(value, half, battlefield - half) if battlefield > 2 * half else battlefield / 2
            for value, half, battlefield in zip(centre, halves, self._battlefield, strict=True)
        )
        return Point(x, y)
