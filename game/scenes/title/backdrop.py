"""The living picture behind the title and the ending: a ferry, and lanterns drifting past it."""

from math import sin

from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import clamp
from game.core.palette import mix
from game.ui.lighting import NIGHT, Light, Lighting
from game.ui.map_view import MapView
from game.ui.particles import draw_fireflies

MAP = "maps/title.tmx"
ATLAS = "images/ferry.plist"
DAWN = (255, 214, 190)
POLE_FRAMES = 4
FLOAT_LOOKS = 3
MIDSTREAM = 56
"""How far below the middle of the map the ferry floats."""
LANES = (-64, 56, 88, -44, 72, -80, 108)
"""How far from the ferry's line the lanterns drift: clear of its hull."""


class TitleBackdrop:
    def __init__(self, library: Library, homeward: bool = False) -> None:
        tilemap = library.map(MAP)
        self._map = MapView(library, tilemap)
        self._ambient = tilemap.properties.colour("ambient", NIGHT)
        self._atlas = library.atlas(ATLAS)
        self._lighting = Lighting()
        self._boat, self._floats = ("homeward", 60) if homeward else ("ferry", 16)
        self._ferry = (self._map.size[0] // 2, self._map.size[1] // 2 + MIDSTREAM)
        self._view = Rect()

    def frame(self, size: tuple[int, int], ferry: tuple[int, int]) -> None:
        """Aim the view so that the ferry is as near to that point of the screen as the map allows."""
        left, top = (
            clamp(world - wanted, 0, whole - seen) if whole > seen else (whole - seen) // 2
            for world, wanted, whole, seen in zip(self._ferry, ferry, self._map.size, size, strict=True)
        )
        self._view = Rect((left, top), size)

    def draw(self, screen: Surface, seconds: float, still: bool, dawn: float = 0.0) -> None:
        view, seconds = self._view, 0.0 if still else seconds
        afloat = self._afloat(seconds)
        sprites = [
            (y, picture, (x - picture.width // 2 - view.x, y - picture.height - view.y))
            for picture, x, y, _ in afloat
        ]
        self._map.draw_ground(screen, view, seconds)
        standing = sorted([*self._map.props(view, seconds), *sprites], key=lambda sprite: sprite[0])
        screen.fblits([(picture, corner) for _, picture, corner in standing])
        self._map.draw_overhead(screen, view, seconds)
        lights = [Light(x, y - picture.height // 3, radius) for picture, x, y, radius in afloat]
        ambient = mix(self._ambient, DAWN, dawn)
        self._lighting.apply(screen, view.topleft, [*self._map.lights, *lights], ambient, seconds)
        draw_fireflies(screen, view.topleft, seconds, 1 - dawn)

    def _afloat(self, seconds: float) -> list[tuple[Surface, int, int, int]]:
        """Each thing on the water: its picture, where its foot is, and how far it shines."""
        (x, y), length = self._ferry, self._map.size[0]
        ferry = self._atlas[f"{self._boat}_{int(seconds * 2.5) % POLE_FRAMES}"]
        things = [(ferry, x + _even(6 * sin(seconds * 0.4)), y + 24 + _even(2.5 * sin(seconds * 1.3)), 170)]
        for index in range(self._floats):
            lane = LANES[index % len(LANES)]
            drift = (index * length / self._floats - seconds * (20 - abs(lane) / 12)) % length
            height = y + 24 + lane + 2.5 * sin(seconds * 1.7 + index)
            things.append((self._atlas[f"float_{index % FLOAT_LOOKS}"], round(drift), _even(height), 52))
        return things


def _even(value: float) -> int:
    return round(value / 2) * 2
