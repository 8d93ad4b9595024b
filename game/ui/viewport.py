"""The size of the picture, in logical pixels, and how it follows the window."""

from dataclasses import dataclass
from itertools import chain, count
from math import ceil

from pygame import Rect

TARGET = 44
"""The least width and height of anything to tap."""
MARGIN = 8
MOST_PIXELS = 1280 * 820
"""Past this, a bigger window gets bigger pixels rather than more of them."""
HALF_STEP = 1.5
"""Doubling would leave 1080p with less room than 720p. The dots of the art, two wide, stay whole."""
LEAST_SIDE = 200
"""A smaller window shows part of a picture of this size, so that no layout is left with no room."""

Insets = tuple[float, float, float, float]


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int
    device_scale: float = 1
    """Device pixels along one logical pixel: whole or `HALF_STEP`, so that the art stays crisp."""
    css_scale: float = 1.0
    """CSS pixels along one logical pixel: at least 1, so that targets and text keep their size."""
    insets: Insets = (0, 0, 0, 0)
    """Left, top, right and bottom edges lost to notches."""

    @classmethod
    def fit(
        cls, css_width: float, css_height: float, pixel_ratio: float = 1.0, css_insets: Insets = (0, 0, 0, 0)
    ) -> "Viewport":
        """Rounds up, so the picture may overhang the window by less than one logical pixel."""
        width, height = max(1, round(css_width * pixel_ratio)), max(1, round(css_height * pixel_ratio))
        halves = (HALF_STEP,) if width * height > MOST_PIXELS else ()
        scale = next(
            step
            for step in chain((1,), halves, count(2))
            if step >= pixel_ratio - 0.01 and width * height <= MOST_PIXELS * step * step
        )
        css_scale = scale / pixel_ratio
        left, top, right, bottom = (inset / css_scale for inset in css_insets)
        across, down = (max(LEAST_SIDE, ceil(side / scale)) for side in (width, height))
        return cls(across, down, scale, css_scale, (left, top, right, bottom))

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def portrait(self) -> bool:
        return self.height > self.width

    @property
    def safe(self) -> Rect:
        """Where controls and text may go."""
        left, top, right, bottom = (ceil(inset) + MARGIN for inset in self.insets)
        return Rect(left, top, self.width - left - right, self.height - top - bottom)

    @property
    def pause_corner(self) -> Rect:
        """Scenes leave this free for the app's pause button."""
        return Rect(self.safe.right - TARGET, self.safe.top, TARGET, TARGET)
