"""The size of the picture, in logical pixels, and how it follows the window."""

from dataclasses import dataclass
from math import ceil

from pygame import Rect

TARGET = 44
"""The least width and height of anything to tap."""
MARGIN = 8
MOST_PIXELS = 1280 * 820
"""Past this, a bigger window gets bigger pixels rather than more of them."""
LEAST_SIDE = 200
"""A smaller window shows part of a picture of this size, so that no layout is left with no room."""

Insets = tuple[float, float, float, float]


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int
    device_scale: int = 1
    """Device pixels along one logical pixel: whole, so that pixels stay crisp."""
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
        scale = max(1, ceil(pixel_ratio - 0.01))
        while width * height > MOST_PIXELS * scale * scale:
            scale += 1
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
