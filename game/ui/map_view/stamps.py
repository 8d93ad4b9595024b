"""Tiles as surfaces: cut, flipped, scaled, turned and tinted once, then only blitted."""

import math
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

import pygame

from game.content.library import Library
from game.files import limits
from game.files.errors import ContentError
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.formats.images import as_rgba, blank, cut, load_sheet, ready, scaled
from game.maps.layers import UNTINTED, LayerInfo, Tint
from game.maps.tilemap import TileMap
from game.maps.tiles import FLIP_ACROSS, FLIP_DIAGONAL, FLIP_DOWN, Placement, TilePicture

WHOLE, BODY, SHADOW = "whole", "body", "shadow"
_ALPHAS_KEPT = {BODY: bytes(255) + b"\xff", SHADOW: bytes(range(255)) + b"\0"}
SHRINK = "Make its largest objects smaller"

Timing = tuple[int, ...]
"""The millisecond at which each frame of an animation ends. Empty for a still."""


def frame_at(timing: Timing, milliseconds: int) -> int:
    return bisect_right(timing, milliseconds % timing[-1]) if timing else 0


def nearest(position: float) -> int:
    """Halves round up, as they do in Tiled."""
    return math.floor(position + 0.5)


class Stamp:
    """Each frame is drawn when it first shows, which lets a map open sooner."""

    __slots__ = ("_draw", "_frames", "timing")

    def __init__(self, draw: Callable[[int], pygame.Surface], timing: Timing) -> None:
        self._draw, self.timing = draw, timing
        self._frames: dict[int, pygame.Surface] = {}

    def at(self, milliseconds: int) -> pygame.Surface:
        frame = frame_at(self.timing, milliseconds) if self.timing else 0
        if frame not in self._frames:
            self._frames[frame] = self._draw(frame)
        return self._frames[frame]


class Look(NamedTuple):
    tint: Tint
    onto_clear: bool
    part: str = WHOLE


def tint_of(heading: LayerInfo, opacity: float = 1) -> Tint:
    red, green, blue, alpha = heading.tint
    return red, green, blue, round(alpha * heading.opacity * opacity)


class Stamps:
    def __init__(self, library: Library, tilemap: TileMap) -> None:
        self._library, self._map = library, tilemap
        self._sources: dict[TilePicture, pygame.Surface] = {}
        self._made: dict[tuple[int, tuple[int, int], float, Look], Stamp] = {}
        self._pixels_left = 2 * limits.MAP_IMAGE_PIXELS

    def stamp(self, placement: Placement, size: tuple[int, int], look: Look) -> Stamp:
        key = (placement.gid, size, placement.rotation, look)
        if key not in self._made:
            self._made[key] = self._make(placement, size, look)
        return self._made[key]

    def whole(self, picture: TilePicture, tint: Tint) -> pygame.Surface:
        """An image layer's picture, as plain RGBA."""
        self._spend(picture.size[0] * picture.size[1])
        return _tinted(as_rgba(self._source(picture)), tint)

    def _spend(self, pixels: int) -> None:
        self._pixels_left -= pixels + 256
        if self._pixels_left < 0:
            cause = (
                f"needs too many pixels of tiles and objects; the limit is {2 * limits.MAP_IMAGE_PIXELS:,}"
            )
            raise ContentError(self._map.path, cause, remedy=SHRINK)

    def _make(self, placement: Placement, size: tuple[int, int], look: Look) -> Stamp:
        if max(size) > limits.IMAGE_SIDE:
            cause = f"has a tile drawn {max(size):,} pixels long; the limit is {limits.IMAGE_SIDE:,}"
            raise ContentError(self._map.path, cause, remedy=SHRINK)
        frames = placement.tile.frames
        timing = tuple(accumulate(frame.milliseconds for frame in frames))
        tiles = [self._map.tile(frame.gid) for frame in frames] or [placement.tile]
        if len(tiles) == 1 or not timing[-1] or look.part == SHADOW:
            tiles, timing = tiles[:1], ()
        self._spend(len(tiles) * (sum(size) ** 2 // 2 if placement.rotation else size[0] * size[1]))
        # Every image is loaded now, so that no later frame loads a file or meets a bad one.
        pieces = [(self._source(tile.picture), tile.area) for tile in tiles]
        return Stamp(lambda frame: _drawn(cut(*pieces[frame]), placement, size, look), timing)

    def _source(self, picture: TilePicture) -> pygame.Surface:
        if picture not in self._sources:
            if picture.embedded:
                name = f"{picture.path}.png"
                pixels = load_sheet(Vfs(memory({name: picture.embedded})), name)
            else:
                pixels = self._library.pictures.sheet(picture.path)
            if pixels.size != picture.size:
                raise ContentError(
                    picture.path, "changed while the map was loading", remedy="Save the map again"
                )
            self._sources[picture] = _keyed(pixels, picture)
        return self._sources[picture]


def _drawn(pixels: pygame.Surface, placement: Placement, size: tuple[int, int], look: Look) -> pygame.Surface:
    pixels = _flipped(pixels, placement.gid)
    if look.part != WHOLE:
        pixels = _part(pixels, look.part)
    pixels = _tinted(scaled(pixels, size), look.tint)
    if placement.rotation:
        pixels = pygame.transform.rotate(pixels, -placement.rotation)
    return ready(pixels, look.onto_clear)


def _keyed(pixels: pygame.Surface, picture: TilePicture) -> pygame.Surface:
    if picture.transparent is None:
        return pixels
    pixels = as_rgba(pixels)
    keyed = pygame.mask.from_threshold(pixels, picture.transparent, (1, 1, 1, 255))
    return keyed.to_surface(blank(pixels.size), unsetsurface=pixels, setcolor=(0, 0, 0, 0))


def _flipped(pixels: pygame.Surface, gid: int) -> pygame.Surface:
    if gid & FLIP_DIAGONAL:
        pixels = pygame.transform.flip(pygame.transform.rotate(pixels, 90), False, True)
    if gid & (FLIP_ACROSS | FLIP_DOWN):
        pixels = pygame.transform.flip(pixels, bool(gid & FLIP_ACROSS), bool(gid & FLIP_DOWN))
    return pixels


def _part(pixels: pygame.Surface, part: str) -> pygame.Surface:
    """The solid pixels, or the translucent ones."""
    data = bytearray(pygame.image.tobytes(pixels, "RGBA"))
    data[3::4] = data[3::4].translate(_ALPHAS_KEPT[part])
    return as_rgba(pygame.image.frombuffer(data, pixels.size, "RGBA"))


def _tinted(pixels: pygame.Surface, tint: Tint) -> pygame.Surface:
    if tint == UNTINTED:
        return pixels
    tinted = pixels.copy()
    if tint[:3] != UNTINTED[:3]:
        # Tiled tints translucent pixels as they would look over white.
        over_white = blank(pixels.size)
        over_white.fill(UNTINTED)
        over_white.blit(pixels, (0, 0), special_flags=pygame.BLEND_ALPHA_SDL2)
        over_white.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MIN)
        tinted.blit(over_white, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    tinted.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return tinted
