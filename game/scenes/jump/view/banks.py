"""The shallows, the banks and what stands on them. All is kept from frame to frame while the camera rests."""

from math import sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.palette import INK, WATER, WOOD, Colour, mix
from game.scenes.jump.view.art import SCALES, Art
from game.scenes.jump.view.frames import PROP_FOOT, SWAYS
from game.scenes.jump.view.lens import LEAST_SCALE, Lens
from game.scenes.jump.view.moods import Mood
from game.scenes.jump.view.river import River, Strip
from game.ui.skin import CLEAR

BANK_HEIGHT = 4
TALLEST_PROP = 76
WIDEST_PROP = 36
SMALL_PROPS_UNTIL = 0.5
# How high each lit prop's flame is, and how far it shines.
LAMPS = {
    "lamp": (24, 44),
    "stone_lamp": (16, 40),
    "house": (12, 44),
    "stall": (16, 48),
    "mill": (10, 36),
    "boat": (12, 32),
    "candle": (4, 20),
    "lotus": (3, 12),
}
SHADED = frozenset(("oak", "maple", "cherry", "willow", "pine", "crag", "house", "stall", "mill"))
AFLOAT = frozenset(("candle", "boat"))


class Row(NamedTuple):
    """A strip of the river as it falls on the canvas."""

    y: float
    scale: float
    zero: float
    strip: Strip


class Lamp(NamedTuple):
    x: int
    y: int
    radius: int


class Banks:
    def __init__(self, art: Art, lens: Lens) -> None:
        self._art, self._lens = art, lens
        self._ground = Surface(lens.size)
        self._ground.set_colorkey(CLEAR)
        self._laid: object = None
        self._props: list[tuple[tuple[Surface, ...], tuple[int, int]]] = []
        self.rows: list[Row] = []
        self.lamps: list[Lamp] = []
        self.candles: list[Lamp] = []
        """Lamps on the water, at their feet."""

    def lay_out(self, river: River, mood: Mood) -> None:
        lens = self._lens
        if (view := (lens.origin, river, mood)) != self._laid:
            self._laid = view
            strips = river.strips(lens.farthest, lens.origin[1] + lens.height + TALLEST_PROP, mood)
            self.rows = [Row(*lens.row(strip.y), strip) for strip in strips]
            self._paint(mood)
            self._place_props(mix(mood.tones.grass, INK[1], 0.42))

    def draw_ground(self, canvas: Surface) -> None:
        top = self._lens.horizon
        canvas.blit(self._ground, (0, top), (0, top, *canvas.size))

    def draw_props(self, canvas: Surface, seconds: float) -> None:
        beat = int(seconds * 3.5) % SWAYS
        canvas.fblits([(frames[beat], at) for frames, at in self._props])

    def _paint(self, mood: Mood) -> None:
        water, grass = mood.tones.water, mood.tones.grass
        # Each layer: its colour, how far it reaches into the river, how much its edge wanders, and its height.
        layers = (
            (mix(water, WATER[3], 0.14), 24, 5, 0),
            (mix(water, WATER[3], 0.34), 10, 2, 0),
            (mix(water, WATER[3], 0.9), 2, 0, -1),
            (mix(WOOD[1], grass, 0.15), 0, 0, 0),
            (mix(grass, (220, 230, 140), 0.3), 0, 0, BANK_HEIGHT),
            (grass, -3, 1, BANK_HEIGHT),
            (mix(grass, INK[1], 0.2), -52, 14, BANK_HEIGHT),
        )
        self._ground.fill(CLEAR)
        rows = self._rows_to_paint()
        for side, edge in ((-1, -1), (1, self._lens.width)):
            shore = [
                (
                    zero + (strip.right if side > 0 else strip.left) * scale,
                    y,
                    scale,
                    sin(strip.y * 0.07 + side),
                )
                for y, scale, zero, strip in rows
            ]
            for colour, reach, wander, height in layers:
                outline = [
                    (x - side * (reach + wander * wave) * scale, y - height * scale)
                    for x, y, scale, wave in shore
                ]
                far = edge + side * 2000
                pygame.draw.polygon(
                    self._ground, colour, [(far, outline[0][1] - 2), *outline, (far, outline[-1][1])]
                )

    def _rows_to_paint(self) -> list[Row]:
        """Rows crowd together toward the horizon, and a polygon costs by the corner."""
        bottom = self._lens.height + 16
        return [self.rows[0]] + [
            row for row in self.rows if row.y < bottom and (row.scale > 0.45 or row.strip.y % 24 == 0)
        ]

    def _place_props(self, shade: Colour) -> None:
        self._props, self.lamps, self.candles = [], [], []
        right = self._lens.width + WIDEST_PROP
        for y, scale, zero, strip in self.rows:
            # Things grow out of the horizon instead of appearing on it.
            size = round(SCALES * min(scale, (scale - LEAST_SCALE) * 6))
            for name, chart_x, small in strip.props if size > 0 else ():
                x = zero + chart_x * scale
                if -WIDEST_PROP < x < right and (scale > SMALL_PROPS_UNTIL or not small):
                    self._place(name, int(x), int(y), size, shade)

    def _place(self, name: str, x: int, y: int, size: int, shade: Colour) -> None:
        frames = self._art.prop(name, size)
        width, height = frames[0].size
        self._props.append((frames, (x - width // 2, y - height + PROP_FOOT * size // SCALES)))
        if name in SHADED and size > SCALES // 2:
            pygame.draw.ellipse(self._ground, shade, (x - width // 3, y - size, width * 0.9, size * 1.5))
        if name in LAMPS:
            lift, radius = LAMPS[name]
            self.lamps.append(Lamp(x, y - lift * size // SCALES, radius * size // SCALES // 4 * 4 + 4))
            if name in AFLOAT:
                self.candles.append(Lamp(x, y, size))
