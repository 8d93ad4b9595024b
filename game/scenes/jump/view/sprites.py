"""The stage's pictures, and the scaled, tinted and mirrored forms of them that are made as it plays."""

from functools import lru_cache
from math import ceil, sin

import pygame
from pygame import Surface

from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.formats.images import as_rgba, blank, ready, scaled
from game.formats.sheets import WalkSheet
from game.scenes.jump.sim.blocks import WIDTHS
from game.scenes.jump.sim.piece import CENTRE_HEIGHT, squash_at
from game.scenes.jump.view.gradients import gradient
from game.scenes.jump.view.iso import ACROSS, ALONG, UP
from game.scenes.jump.view.scenery import Scenery
from game.scenes.jump.view.sprite_layout import BLOCK_FOOT, BODY_CELL, PROP_FOOT, SWAYS
from game.ui.widgets import row_icon

SCALES = 12
"""Sizes in which a prop is drawn, from nothing to full."""
SQUASH_PIXELS = 7
"""How far a full charge presses the top of a block down."""
BLOCK_PIXELS = 27
STAND_IN_FOOT = 8
PRIZE_PIXELS = 14
FADING = ((130, 130, 130), (100, 100, 110), (26, 26, 36))
GHOSTLY = ((70, 120, 150), (70, 110, 120))


class Frames:
    """The frames named `jump_NAME` in every atlas `images/jump*`, a pack's first."""

    def __init__(self, library: Library) -> None:
        self._atlases = list(library.pictures.atlases("jump"))

    def __contains__(self, name: str) -> bool:
        return any(f"jump_{name}" in atlas for atlas in self._atlases)

    def pixels(self, name: str) -> Surface:
        frame = f"jump_{name}"
        for atlas in self._atlases:
            if frame in atlas:
                return atlas.pixels(frame)
        raise ContentError("images", f"has no atlas with a frame {quoted(frame)}")


class JumpSprites:
    def __init__(self, library: Library, scenery: Scenery) -> None:
        self._library, self._frames, self.looks = library, Frames(library), scenery.looks
        self.theme = library.theme
        self.backdrop = lru_cache(maxsize=2)(self._backdrop)
        self._pixels = lru_cache(maxsize=72)(self._frames.pixels)
        self.prop = lru_cache(maxsize=512)(self._prop)
        self.block = lru_cache(maxsize=96)(self._block)
        self.reflection = lru_cache(maxsize=64)(self._reflection)
        self.body = lru_cache(maxsize=256)(self._body_cell)
        self.figure = lru_cache(maxsize=256)(self._figure)
        self.sprite = lru_cache(maxsize=128)(self._sprite)
        self._stand_ins: dict[str, tuple[Surface, int, int]] = {}
        self.prize_icon = lru_cache(maxsize=16)(self._prize_icon)
        self.prize = lru_cache(maxsize=16)(self._prize)
        self.jumper = scenery.jumpers[scenery.jumper]

    def replace_tower(self, tower: str, sheet: WalkSheet) -> None:
        """The character faces left while unlit and right once lit. Its sheet is drawn at twice this size."""
        for name, facing in ((f"{tower}_unlit", "left"), (tower, "right")):
            picture = ready(pygame.transform.scale_by(as_rgba(sheet.frame(facing)), 0.5))
            self._stand_ins[name] = (picture, picture.width // 2, picture.height - STAND_IN_FOOT)

    def post(self, name: str) -> tuple[Surface, int, int]:
        """A lamp or tower that a block carries, and where its foot is."""
        frames, left, top = self.prop(name, SCALES)
        return self._stand_ins.get(name, (frames[0], left, top))

    def _backdrop(self, path: str, size: tuple[int, int]) -> Surface:
        """Covering this size, and enlarged only by a whole number, so that pixel art stays crisp."""
        art, picture = self._library.pictures.pixels(path), Surface(size)
        factor = max(size[0] / art.width, size[1] / art.height)
        if factor < 0.5:
            art = pygame.transform.smoothscale_by(art, 1.01 * factor)
        elif factor > 1:
            art = pygame.transform.scale_by(art, ceil(factor))
        picture.blit(art, art.get_rect(center=picture.get_rect().center))
        return picture

    def _sprite(self, name: str, ghostly: bool = False) -> Surface:
        picture = self._pixels(name)
        return ready(_paled(picture) if ghostly else picture)

    def _prize_icon(self, icon: str) -> Surface:
        """For the screen. With no name it is a wisp."""
        return (
            row_icon(self._library, icon)
            if icon
            else ready(pygame.transform.scale_by(self._pixels("wisp_0"), 3))
        )

    def _prize(self, icon: str) -> tuple[Surface, ...]:
        """Its `SWAYS` frames for the canvas, at the size of a wisp."""
        if not icon:
            return tuple(self.sprite(f"wisp_{frame}") for frame in range(SWAYS))
        picture = as_rgba(row_icon(self._library, icon))
        return (ready(pygame.transform.scale_by(picture, min(1, PRIZE_PIXELS / max(picture.size)))),) * SWAYS

    def _prop(self, name: str, size: int) -> tuple[tuple[Surface, ...], int, int]:
        """Its `SWAYS` frames, which for a still thing are all one, and where its foot is in them."""
        if name in self._frames:
            frames = (self._shrunk(name, size),) * SWAYS
        else:
            frames = tuple(self._shrunk(f"{name}_{frame}", size) for frame in range(SWAYS))
        return frames, frames[0].width // 2, frames[0].height - PROP_FOOT * size // SCALES

    def _shrunk(self, name: str, size: int) -> Surface:
        picture = self._pixels(name)
        return ready(
            scaled(picture, (max(1, picture.width * size // SCALES), max(1, picture.height * size // SCALES)))
        )

    def _block(self, name: str, size: int, sunk: int) -> tuple[Surface, int, int]:
        """The picture with its top pressed down by `sunk` pixels, and where its foot is in it."""
        picture = self._pixels(f"{self.looks[name].frames if name in self.looks else name}_{size}")
        height, width = 1 - sunk / BLOCK_PIXELS, 1 + sunk / BLOCK_PIXELS / 4
        picture = scaled(picture, (round(picture.width * width / 2) * 2, round(picture.height * height)))
        return ready(picture), picture.width // 2, round(BLOCK_FOOT[1] * height)

    def _reflection(self, name: str, size: int, phase: int) -> Surface:
        """Light to add to the water: the block's sides, broken by ripples and fading with depth."""
        picture, middle, foot = self.block(name, size, 0)
        reach, top = round(WIDTHS[size] * ACROSS) + 4, foot - BLOCK_PIXELS
        mirror = Surface((2 * reach, BLOCK_PIXELS + round(WIDTHS[size] * ALONG) + 2))
        for y in range(0, mirror.height, 3):
            ripple = round(1.8 * sin(y * 0.55 + phase * 2.1))
            mirror.blit(picture, (ripple, y), (middle - reach, top + y, mirror.width, 2 + y % 2))
        mirror.blit(gradient(mirror.size, FADING), special_flags=pygame.BLEND_RGB_MULT)
        return mirror

    def _body_cell(
        self, path: str, row: int, column: int, stretch: tuple[int, int], ghostly: bool
    ) -> Surface:
        cell = blank((BODY_CELL, BODY_CELL))
        sheet = self._library.pictures.pixels(path)
        cell.blit(sheet, (-column * BODY_CELL, -row * BODY_CELL), special_flags=pygame.BLEND_RGBA_MAX)
        cell = scaled(cell, stretch)
        return ready(_paled(cell) if ghostly else cell)

    def _figure(self, name: str, leftward: bool, degrees: int, charge: float, ghostly: bool) -> Surface:
        """A jumper that is a character: as tall as the piece, and squashed and turned like it."""
        frame = as_rgba(self._library.cast.walk_sheet(name).frame("left" if leftward else "right"))
        frame, squash = frame.subsurface(frame.get_bounding_rect() or frame.get_rect()), squash_at(charge / 2)
        scale = 2 * CENTRE_HEIGHT * UP / frame.height
        size = (
            round(frame.width * scale * squash.body_width),
            round(frame.height * scale * squash.body_height),
        )
        picture = pygame.transform.rotate(scaled(frame, size), degrees if leftward else -degrees)
        return ready(_paled(picture) if ghostly else picture)


def _paled(picture: Surface) -> Surface:
    picture = pygame.transform.grayscale(picture)
    picture.fill(GHOSTLY[0], special_flags=pygame.BLEND_RGB_MULT)
    picture.fill(GHOSTLY[1], special_flags=pygame.BLEND_RGB_ADD)
    return picture
