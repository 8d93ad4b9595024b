"""The interface's boxes and bars, and the names of the theme's colours."""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import clamp
from game.core.palette import Colour
from game.formats.images import KEY
from game.ui.boxes import Frames
from game.ui.picture_cache import PICTURES

CLEAR = KEY
STRIP_HEIGHT = 96

TEXT = "text"
FAINT = "faint"
STRONG = "strong"
ACCENT = "accent"
HEADING = "heading"
GOOD = "good"
BAD = "bad"
WARNING = "warning"
INFO = "info"
MAGIC = "magic"
OUTLINE = "outline"


def blank(size: tuple[int, int]) -> Surface:
    """A clear picture to draw on once and then pass to `finished`."""
    surface = Surface(size)
    surface.fill(CLEAR)
    return surface


def finished(surface: Surface) -> Surface:
    """Colour keys are the only transparency that the browser draws quickly."""
    surface.set_colorkey(CLEAR, pygame.RLEACCEL)
    return surface


def tint(screen: Surface, colour: Colour, area: Rect | None = None) -> None:
    """Multiply by a colour. A blit, because a blended `fill` is many times slower in the browser."""
    area = screen.get_rect() if area is None else area
    _cover(screen, _strip(colour, screen.width), area, pygame.BLEND_RGB_MULT)


def veil(screen: Surface, colour: Colour, opacity: float) -> None:
    strip = _strip(colour, screen.width)
    strip.set_alpha(round(255 * opacity))
    _cover(screen, strip, screen.get_rect(), 0)
    strip.set_alpha(None)


def _cover(screen: Surface, strip: Surface, area: Rect, blend: int) -> None:
    area = area.clip(screen.get_rect())
    for top in range(area.top, area.bottom, STRIP_HEIGHT):
        screen.blit(strip, (area.x, top), (0, 0, area.width, area.bottom - top), blend)


@PICTURES.keep
def _strip(colour: Colour, width: int) -> Surface:
    """In place of a picture as large as the screen, which is megabytes."""
    surface = Surface((width, STRIP_HEIGHT))
    surface.fill(colour)
    return surface


class Skin:
    """Styles: panel, plate, well, track, focus, and the buttons plain, primary, quiet, chosen and off."""

    def __init__(self, library: Library) -> None:
        self._frames, self._glow = Frames(library), library.theme.glow
        self._stretched = PICTURES.keep(self._stretch)

    def icon(self, name: str) -> Surface:
        return self._frames[f"ui_{name}"]

    def box(self, screen: Surface, style: str, rect: Rect) -> None:
        if rect.width > 0 and rect.height > 0:
            screen.blit(self._stretched(style, rect.size), rect)

    def bar(
        self,
        screen: Surface,
        rect: Rect,
        fraction: float,
        light: Colour | None = None,
        dark: Colour | None = None,
    ) -> None:
        """A gauge at least 8 px high, by default in the theme's colour. Anything above nothing shows."""
        self.box(screen, "track", rect)
        inside = rect.inflate(-4, -4)
        if fraction > 0:
            inside.width = max(2, round(inside.width * clamp(fraction, 0, 1)))
            screen.fill(dark or self._glow[0], inside)
            screen.fill(light or self._glow[1], (inside.x, inside.y, inside.width, inside.height - 2))

    def _stretch(self, style: str, size: tuple[int, int]) -> Surface:
        """The frame's middle third stretches; its corners keep their size."""
        frame = blank(self._frames[f"box_{style}"].size)
        frame.blit(self._frames[f"box_{style}"])
        box = blank(size)
        for source_x, width, x, new_width in _thirds(frame.width, size[0]):
            for source_y, height, y, new_height in _thirds(frame.height, size[1]):
                piece = frame.subsurface(source_x, source_y, width, height)
                box.blit(pygame.transform.scale(piece, (new_width, new_height)), (x, y))
        return finished(box)


def _thirds(length: int, new_length: int) -> list[tuple[int, int, int, int]]:
    corner = min(length // 3, new_length // 2)
    before = pairwise((0, corner, length - corner, length))
    after = pairwise((0, corner, new_length - corner, new_length))
    return [(a, b - a, c, d - c) for (a, b), (c, d) in zip(before, after, strict=True)]
