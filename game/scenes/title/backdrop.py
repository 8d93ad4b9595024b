"""The moving picture behind the title and the ending: a map, and perhaps a boat and drifting lights."""

from itertools import chain, count, cycle, islice, takewhile
from math import sin

from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import clamp
from game.core.palette import RED, STONE, Colour, mix
from game.files.errors import ContentError, quoted
from game.formats.manifest import Backdrop
from game.formats.theme import Theme
from game.maps.cropping import cropped
from game.ui.lighting import Light, Lighting
from game.ui.map_view import MapView, lights_of
from game.ui.particles import draw_fireflies
from game.ui.weather import scatter

DAWN = (255, 214, 190)
ART_TILE = 48
"""A map with smaller tiles is enlarged to about this."""
SKY_SIZE = (1600, 1600)
MARGIN = 48
"""Of the map beyond the view, so that a window's small changes need none of it made again."""
MIDSTREAM = 56
"""How far below the middle of the map the boat floats."""
LANES = (-64, 56, 88, -44, 72, -80, 108)
"""How far from the boat's line the lights drift: clear of its hull."""


class TitleBackdrop:
    def __init__(self, library: Library, backdrop: Backdrop) -> None:
        tilemap = library.map(backdrop.map) if backdrop.map else None
        theme = self._theme = library.theme
        self._library, self._tilemap, self._covered = library, tilemap, Rect()
        self._zoom = max(1, ART_TILE // tilemap.tile_width) if tilemap else 1
        self._map: MapView | None = None
        width, height = tilemap.pixel_size if tilemap else SKY_SIZE
        self._size = width * self._zoom, height * self._zoom
        self._lamps = lights_of(tilemap) if tilemap else ()
        self._ambient = tilemap.properties.colour("ambient", theme.night) if tilemap else theme.night
        self._background, self._lighting = library.manifest.background, Lighting(theme)
        self._boat = _frames(library, backdrop.atlas, backdrop.boat) if backdrop.boat else []
        looks = _frames(library, backdrop.atlas, "float") if backdrop.floats else []
        self._floats = list(islice(cycle(looks), backdrop.floats))
        self._boat_at = (self._size[0] // 2, self._size[1] // 2 + MIDSTREAM)
        self._view = Rect()

    def frame(self, size: tuple[int, int], boat: tuple[int, int]) -> None:
        """Aim the view so that the boat is as near to that point of the screen as the map allows."""
        left, top = (
            clamp(world - wanted, 0, whole - seen) if whole > seen else (whole - seen) // 2
            for world, wanted, whole, seen in zip(self._boat_at, boat, self._size, size, strict=True)
        )
        self._view = Rect((left, top), size)
        if self._tilemap and not (self._map and self._covered.contains(self._view)):
            self._covered = self._view.inflate(2 * MARGIN, 2 * MARGIN)
            area = Rect([length // self._zoom for length in self._covered])
            try:
                self._map = MapView(self._library, cropped(self._tilemap, area), self._zoom)
            except ContentError as fault:
                self._library.report(fault)

    def load_whole(self) -> None:
        """Reads every picture that any window could show."""
        self.frame(self._size, (0, 0))

    def draw(self, screen: Surface, seconds: float, still: bool, dawn: float = 0.0) -> None:
        view, seconds = self._view, 0.0 if still else seconds
        afloat = self._afloat(seconds)
        sprites = [
            (y, picture, (x - picture.width // 2 - view.x, y - picture.height - view.y))
            for picture, x, y, _ in afloat
        ]
        if not self._map or not Rect((0, 0), self._size).contains(view):
            _draw_sky(screen, self._theme, self._background, seconds, dawn)
        if not self._map:
            screen.fblits([(picture, corner) for _, picture, corner in sorted(sprites, key=lambda s: s[0])])
            return
        self._map.draw_ground(screen, view, seconds)
        standing = sorted([*self._map.props(view, seconds), *sprites], key=lambda sprite: sprite[0])
        screen.fblits([(picture, corner) for _, picture, corner in standing])
        self._map.draw_overhead(screen, view, seconds)
        adrift = (Light(x, y - picture.height // 3, radius) for picture, x, y, radius in afloat)
        ambient = mix(self._ambient, DAWN, dawn)
        self._lighting.apply(
            screen, view.topleft, chain(self._lamps, adrift), ambient, seconds, seconds, is_busy=True
        )
        draw_fireflies(screen, view.topleft, seconds, self._theme.fireflies * (1 - dawn))

    def _afloat(self, seconds: float) -> list[tuple[Surface, int, int, int]]:
        """Each thing on the water: its picture, where its foot is, and how far it shines."""
        (x, y), length = self._boat_at, self._size[0]
        things = []
        if self._boat:
            boat = self._boat[int(seconds * 2.5) % len(self._boat)]
            things.append(
                (boat, x + _even(6 * sin(seconds * 0.4)), y + 24 + _even(2.5 * sin(seconds * 1.3)), 170)
            )
        for index, picture in enumerate(self._floats):
            lane = LANES[index % len(LANES)]
            drift = (index * length / len(self._floats) - seconds * (20 - abs(lane) / 12)) % length
            height = y + 24 + lane + 2.5 * sin(seconds * 1.7 + index)
            things.append((picture, round(drift), _even(height), 52))
        return things


def _frames(library: Library, path: str, stem: str) -> list[Surface]:
    atlas = library.pictures.atlas(path)
    names = list(takewhile(atlas.__contains__, (f"{stem}_{index}" for index in count())))
    if not names:
        raise ContentError(
            path, f"has no frame {quoted(stem + '_0')}", remedy="Add it, or change data/game.plist"
        )
    return [atlas[name] for name in names]


def _even(value: float) -> int:
    return round(value / 2) * 2


BANDS = 12
PIXELS_A_STAR = 5000


def _draw_sky(screen: Surface, theme: Theme, top: Colour, seconds: float, dawn: float) -> None:
    width, height = screen.size
    lowest = max(1, height * 3 // 4)
    horizon = mix(theme.horizon or top, RED[3], dawn)
    for band in range(BANDS):
        screen.fill(
            mix(top, horizon, (band / (BANDS - 1)) ** 2),
            (0, height * band // BANDS, width, height // BANDS + 1),
        )
    for index, x, y in scatter(theme.stars * width * height // PIXELS_A_STAR, (width, lowest)):
        bright = sin(seconds * 0.8 + index * 2.3) > 0.7
        screen.fill(theme.glow[3] if bright else STONE[1], (x % width, y % lowest, 2, 2))
    draw_fireflies(screen, (0, 0), seconds, theme.fireflies * (1 - dawn))
