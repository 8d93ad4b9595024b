"""Finds a small picture by name: a frame of an atlas in images/, or a loose PNG."""

from collections.abc import Callable, Iterator

import pygame

from game.content.atlas import Atlas
from game.content.errors import ContentError, quoted, suggestion
from game.content.images import blank, load_pixels, ready
from game.content.sheets import squared
from game.content.vfs import Vfs
from game.core.palette import INK, LAMP

FOLDER = "images"
ICON_FOLDER = "images/icons"
ICON_SIDE = 28


class Icons:
    """A name's `.png` is optional. `images/icons/NAME.png` wins, then the atlases, then any other path."""

    def __init__(self, vfs: Vfs, atlases: Callable[[], Iterator[Atlas]]) -> None:
        self._vfs, self._atlases = vfs, atlases

    def find(self, name: str) -> tuple[Atlas, str] | str | None:
        """An atlas and its frame, or the path of a loose picture."""
        stem = name.removesuffix(".png")
        if self._vfs.exists(path := f"{ICON_FOLDER}/{stem}.png"):
            return path
        for atlas in self._atlases():
            for frame in (name, f"{name}.png", stem):
                if frame in atlas:
                    return atlas, frame
        stems = (stem for stem in (f"{FOLDER}/{stem}", stem) if not self._vfs.exists(f"{stem}.plist"))
        return next((f"{stem}.png" for stem in stems if self._vfs.exists(f"{stem}.png")), None)

    def picture(self, name: str, side: int | None) -> pygame.Surface:
        """A loose picture is fitted to a square of `side`, if one is given."""
        found = self.find(name)
        if found is None:
            known = [frame for atlas in self._atlases() for frame in atlas]
            known += self._vfs.stems(ICON_FOLDER, ".png")
            raise ContentError(
                FOLDER, f"has no atlas with a frame {quoted(name)}", "", suggestion(name, known)
            )
        if isinstance(found, tuple):
            return ready(found[0].pixels(found[1]))  # The atlas's own copy would be kept for ever.
        pixels = load_pixels(self._vfs, found)
        return ready(squared(pixels, side) if side else pixels)


def stand_in() -> pygame.Surface:
    """What is drawn for a picture that is missing."""
    picture = blank((ICON_SIDE, ICON_SIDE))
    box = picture.get_rect().inflate(-4, -4)
    pygame.draw.rect(picture, INK[1], box, border_radius=6)
    pygame.draw.rect(picture, LAMP[1], box, 2, border_radius=6)
    return ready(picture)
