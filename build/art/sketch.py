"""Cel-shaded drawing from outlines, for what the toy renderer cannot do well: portraits and lettering.

A path is `x,y` points; `~x,y` is a control point that bends the line, and `|` starts another path.
`o x,y rx,ry` is an oval.
"""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
import pygame

from art import pixels
from art.solids import Array
from art.space import cos, sin
from game.core.palette import INK, Colour, Ramp, mix

Size = tuple[int, int]
Spot = tuple[float, float]

CURVE_STEPS = 8
POINT = re.compile(r"(-?[\d.]+),(-?[\d.]+)")


@dataclass(frozen=True)
class Form:
    """One coloured shape. The other paths are clipped to it."""

    outline: str
    ramp: Ramp
    width: float = 0  # Draws `outline` as a line this thick instead of filling it.
    band: int = 2
    shade: tuple[int, int] = (3, 2)  # How far the shadow reaches in from the right and from below.
    light: str = ""
    dark: str = ""
    creases: str = ""
    gleams: str = ""
    hole: str = ""
    inset: int = 0  # Pixels taken off all round.
    edged: bool = True
    casts: int = 2  # How far down its shadow falls on what is beneath.


class Sketch:
    def __init__(self, size: Size) -> None:
        self.size = size
        self._colours = np.zeros((*size, 3), np.uint8)
        self._in_shadow = np.zeros((*size, 3), np.uint8)
        self._solid = np.zeros(size, bool)

    def draw(self, form: Form, down: int = 0) -> None:
        area, bands = (pixels.shifted(values, 0, down) for values in _shaded(form, self.size))
        ramp = np.array(form.ramp)
        if form.casts:
            beneath = pixels.shifted(area, form.casts // 2, form.casts + form.edged)
            self._colours[beneath] = self._in_shadow[beneath]
        if form.edged:
            edge = grown(area)
            self._colours[edge] = self._in_shadow[edge] = mix(form.ramp[0], INK[0], 0.3)
            self._colours[edge & ~self._solid] = mix(form.ramp[0], INK[0], 0.65)
            self._solid |= edge
        self._colours[area] = ramp[bands[area]]
        self._in_shadow[area] = ramp[np.maximum(bands[area] - 1, np.minimum(bands[area], 1))]
        self._solid |= area

    def stick(self, picture: pygame.Surface, corner: tuple[int, int]) -> None:
        """Adds a stamp, which takes no shadow."""
        placed = pixels.blank(self.size)
        placed.blit(picture, corner)
        area = pygame.surfarray.array_alpha(placed) > 0
        self._colours[area] = self._in_shadow[area] = pygame.surfarray.array3d(placed)[area]
        self._solid |= area

    def rim_light(self, colour: Colour) -> None:
        """Catches the right side of everything so far, just inside the outline, as a lantern would."""
        inside = ~grown(~self._solid)
        rim = inside & ~pixels.shifted(inside, -1, 0)
        rim[:, -1] = rim[:, -2] & self._solid[:, -1]
        self._colours[rim] = (self._colours[rim] + np.array(colour)) // 2

    def picture(self) -> pygame.Surface:
        return pixels.from_arrays(self._colours, self._solid)


def flat(outline: str, ramp: Ramp, band: int, width: float = 0) -> Form:
    """A mark of one colour, with no edge or shadow."""
    return Form(outline, ramp, width, band, shade=(0, 0), edged=False, casts=0)


def moved(paths: str, right: float, down: float) -> str:
    """For paths without ovals, whose radii would move too."""
    return POINT.sub(lambda found: f"{float(found[1]) + right},{float(found[2]) + down}", paths)


def drawn(size: Size, *forms: Form) -> pygame.Surface:
    sketch = Sketch(size)
    for form in forms:
        sketch.draw(form)
    return sketch.picture()


def grown(area: Array) -> Array:
    for_each_side = (pixels.shifted(area, *step) for step in ((0, 0), (0, 1), (1, 0), (-1, 0), (0, -1)))
    wider: Array = np.logical_or.reduce(list(for_each_side))
    return wider


@cache
def filled(paths: str, size: Size) -> Array:
    x, y = _centres(size)
    area = np.zeros(size, bool)
    for path in filter(str.strip, paths.split("|")):
        inside = np.zeros(size, bool)
        points = _flattened(path)
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
            if y0 != y1:
                inside ^= ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
        area |= inside
    return area


@cache
def stroked(paths: str, size: Size, width: float = 1) -> Array:
    x, y = _centres(size)
    area = np.zeros(size, bool)
    for path in filter(str.strip, paths.split("|")):
        for (x0, y0), (x1, y1) in pairwise(_flattened(path)):
            across, down = x1 - x0, y1 - y0
            along = np.clip(((x - x0) * across + (y - y0) * down) / (across * across + down * down), 0, 1)
            miss_x, miss_y = x - x0 - along * across, y - y0 - along * down
            area |= miss_x * miss_x + miss_y * miss_y <= width * width / 4
    return area


def _centres(size: Size) -> tuple[Array, Array]:
    """Slightly off centre, so that a line along whole numbers takes one row of pixels and not two."""
    return np.arange(size[0])[:, None] + 0.49, np.arange(size[1])[None, :] + 0.49


@cache
def _shaded(form: Form, size: Size) -> tuple[Array, Array]:
    area = stroked(form.outline, size, form.width) if form.width else filled(form.outline, size)
    for _ in range(form.inset):
        area = ~grown(~area)
    # Padding keeps the picture's edge from shading a form that runs off it.
    right, below = form.shade
    lit = np.pad(area, ((0, right), (0, below)), "edge")[right:, below:]
    darker, lighter = max(form.band - 1, 0), min(form.band + 1, 3)
    bands = np.full(size, form.band)
    bands[filled(form.light, size) | stroked(form.gleams, size)] = lighter
    bands[~lit | filled(form.dark, size)] = darker
    creases = stroked(form.creases, size)
    bands[creases] = np.maximum(np.minimum(bands[creases] - 1, darker), 0)
    return area & ~filled(form.hole, size), bands


def _flattened(path: str) -> list[Spot]:
    words = path.split()
    if words[0] == "o":
        return _oval(_spot(words[1]), _spot(words[2]))
    points = [_spot(words[0])]
    for word, following in zip(words[1:], [*words[2:], words[0]], strict=True):
        if word.startswith("~"):
            end = _between(_spot(word), _spot(following), 0.5 if following.startswith("~") else 1)
            points += _curve(points[-1], _spot(word), end)
        elif _spot(word) != points[-1]:
            points.append(_spot(word))
    return points


def _oval(centre: Spot, radii: Spot) -> list[Spot]:
    turns = range(0, 361, 15)
    return [(centre[0] + radii[0] * cos(turn), centre[1] + radii[1] * sin(turn)) for turn in turns]


def _curve(start: Spot, control: Spot, end: Spot) -> list[Spot]:
    amounts = (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
    return [_between(_between(start, control, t), _between(control, end, t), t) for t in amounts]


def _between(start: Spot, end: Spot, amount: float) -> Spot:
    return start[0] * (1 - amount) + end[0] * amount, start[1] * (1 - amount) + end[1] * amount


def _spot(word: str) -> Spot:
    x, y = word.lstrip("~").split(",")
    return float(x), float(y)
