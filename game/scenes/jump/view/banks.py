"""The shallows, the banks and what stands on them. All is kept from frame to frame while the camera rests."""

from collections.abc import Sequence
from math import sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import INK, LEAF, WATER, WOOD, Colour, mix
from game.scenes.jump.view.art import SCALES, WHITE, Art, gradient
from game.scenes.jump.view.frames import SWAYS
from game.scenes.jump.view.lens import LEAST_SCALE, Lens
from game.scenes.jump.view.moods import Mood, Tones
from game.scenes.jump.view.night import EMBER, Lamp
from game.scenes.jump.view.river import STRIP, River, Strip
from game.ui.skin import CLEAR

BANK_HEIGHT = 4
TALLEST_PROP = 76
WIDEST_PROP = 36
SMALL_PROPS_UNTIL = 0.5
# How high each lit prop's flame is, and how far it shines.
LAMPS = {
    "lamp": (24, 36),
    "stone_lamp": (16, 32),
    "house": (12, 32),
    "stall": (16, 36),
    "mill": (10, 36),
    "boat": (12, 20),
    "candle": (3, 12),
}
BEYOND_HORIZON = 2 * STRIP
LEAST_LAMP = 7
CORNERS = 6
TREES = frozenset(("oak", "maple", "cherry", "willow", "pine", "crag"))


Row = tuple[float, float, float, Strip]
"""A strip of the river, after where `Lens.row` puts it."""


class _Layer(NamedTuple):
    picture: Surface
    colour: Colour
    reach: int = 0
    """How far out from the shore it ends."""
    wander: int = 0
    height: int = 0
    breadth: int = 24
    """How far inland it must go before the next layer is sure to cover it."""


class Banks:
    def __init__(self, art: Art, lens: Lens) -> None:
        self._art, self._lens = art, lens
        self._bed, self._ground = Surface(lens.size), Surface(lens.size)
        self._ground.set_colorkey(CLEAR)
        self._laid: object = None
        self._props: list[tuple[tuple[Surface, ...], tuple[int, int]]] = []
        self.rows: list[Row] = []
        self.lamps: list[Lamp] = []

    def lay_out(self, river: River, mood: Mood) -> None:
        lens = self._lens
        if (view := (lens.origin, river, mood)) != self._laid:
            self._laid = view
            strips = river.strips(
                lens.farthest - BEYOND_HORIZON, lens.origin[1] + lens.height + TALLEST_PROP, mood
            )
            self.rows = [(*lens.row(strip.y), strip) for strip in strips]
            self._paint(mood.tones)
            self._place_props(mix(mood.tones.grass, INK[1], 0.42))

    def draw_water(self, canvas: Surface) -> None:
        canvas.blit(self._bed)

    def draw_ground(self, canvas: Surface) -> None:
        top = self._lens.horizon
        canvas.blit(self._ground, (0, top), (0, top, *canvas.size))

    def draw_props(self, canvas: Surface, seconds: float) -> None:
        beat = int(seconds * 3.5) % SWAYS
        canvas.fblits([(frames[beat], at) for frames, at in self._props])

    def _paint(self, tones: Tones) -> None:
        lens, water, grass = self._lens, tones.water, tones.grass
        deep, gleam = mix(water, tones.zenith, 0.3), mix(tones.horizon, WHITE, 0.7)
        stops = (gleam, mix(water, tones.horizon, 0.3), water, deep, deep)
        self._bed.blit(gradient((lens.width, lens.height - lens.horizon), stops), (0, lens.horizon))
        self._ground.fill(CLEAR)
        self._bed.set_clip((0, lens.horizon, *lens.size))
        layers = (
            _Layer(self._bed, mix(water, WATER[3], 0.1), reach=26, wander=5),
            _Layer(self._bed, mix(water, WATER[3], 0.3), reach=11, wander=2),
            _Layer(self._ground, mix(water, WATER[3], 0.9), reach=2, height=-1),
            _Layer(self._ground, mix(WOOD[1], grass, 0.15)),
            _Layer(self._ground, mix(grass, LEAF[3], 0.5), height=BANK_HEIGHT),
            _Layer(self._ground, grass, reach=-3, wander=1, height=BANK_HEIGHT, breadth=58),
            _Layer(
                self._ground,
                mix(grass, WATER[0], 0.22),
                reach=-46,
                wander=12,
                height=BANK_HEIGHT,
                breadth=10_000,
            ),
        )
        rows = self._rows_to_paint()
        for side in (-1, 1):
            _paint_side(rows, side, layers)

    def _rows_to_paint(self) -> list[Row]:
        """Rows crowd together toward the horizon, where every other one will do."""
        bottom = self._lens.height + 2 * STRIP
        first, *rest = self.rows
        return [first] + [
            row for row in rest if row[0] < bottom and (row[1] > 0.6 or row[3].y % (2 * STRIP) == 0)
        ]

    def _place_props(self, shade: Colour) -> None:
        """The inner loop of a camera move."""
        self._props, self.lamps = [], []
        picture_of, place, right = self._art.prop, self._props.append, self._lens.width + WIDEST_PROP
        for y, scale, zero, strip in self.rows:
            # Things grow out of the horizon instead of appearing on it.
            size, foot = round(SCALES * min(scale, (scale - LEAST_SCALE) * 8)), int(y)
            for props in strip.props if size > 1 else ():
                for name, chart_x, small in props:
                    x = int(zero + chart_x * scale)
                    if not -WIDEST_PROP < x < right:
                        if (x < 0) == (props is strip.props[0]):
                            break
                    elif scale > SMALL_PROPS_UNTIL or not small:
                        frames, left, top = picture_of(name, size)
                        place((frames, (x - left, foot - top)))
                        if name in LAMPS:
                            self._hang_lamp(name, x, foot, size)
                        elif name in TREES and size > SCALES // 2:
                            pygame.draw.ellipse(
                                self._ground, shade, (x - left * 0.7, y - size, left * 1.8, size * 1.5)
                            )

    def _hang_lamp(self, name: str, x: int, y: int, size: int) -> None:
        lift, radius = LAMPS[name]
        if radius * size > LEAST_LAMP * SCALES:
            self.lamps.append(Lamp(x, y - lift * size // SCALES, radius * size // SCALES // 4 * 4 + 4, EMBER))


def _paint_side(rows: Sequence[Row], side: int, layers: Sequence[_Layer]) -> None:
    width = layers[0].picture.width
    shore = [
        (zero + (strip.right if side > 0 else strip.left) * scale, y, scale, sin(strip.y * 0.07 + side))
        for y, scale, zero, strip in rows
    ]
    for picture, colour, reach, wander, height, breadth in layers:
        edge = [
            (x - side * (reach + wander * wave) * scale, y - height * scale) for x, y, scale, wave in shore
        ]
        # A polygon costs its height times its corners, so several short ones are cheaper than one.
        for first in range(0, len(edge) - 1, CORNERS):
            part = edge[first : first + CORNERS + 1]
            wettest, driest = (min(part)[0], max(part)[0])[::side]
            if wettest < width if side > 0 else wettest >= 0:
                inland = min(driest + breadth, width) if side > 0 else max(driest - breadth, -1)
                pygame.draw.polygon(picture, colour, [(inland, part[0][1]), *part, (inland, part[-1][1])])
