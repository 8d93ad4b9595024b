"""Images by path, and small pictures by name: a frame of an atlas in images/, or a loose PNG."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import pygame

from game.content.cache import Cache
from game.core.palette import INK, LAMP
from game.files.errors import ContentError, quoted, suggestion
from game.files.vfs import Vfs
from game.formats.atlas import Atlas, is_atlas
from game.formats.images import blank, load_pixels, load_sheet, ready
from game.formats.record import Record
from game.formats.sheets import squared

FOLDER = "images"
ICON_FOLDER = "images/icons"
ICON_SIDE = 28


class Pictures:
    def __init__(
        self, vfs: Vfs, cache: Cache, plist: Callable[[str], Any], report: Callable[[ContentError], None]
    ) -> None:
        self._vfs, self._once, self._plist, self._report = vfs, cache.once, plist, report

    def pixels(self, path: str) -> pygame.Surface:
        """An image as plain RGBA, to cut or transform. Blit what `images.ready` makes of the result."""
        return self._once("pixels", path, lambda: load_pixels(self._vfs, path))

    def sheet(self, path: str) -> pygame.Surface:
        """An image that is kept only for `images.cut`."""
        return self._once("sheet", path, lambda: load_sheet(self._vfs, path))

    def image(self, path: str) -> pygame.Surface:
        return self._once("image", path, lambda: ready(load_pixels(self._vfs, path)))

    def atlas(self, path: str) -> Atlas:
        return self._once(
            "atlas", path, lambda: Atlas(self._vfs, Record(self._atlas_description(path), path))
        )

    def is_atlas(self, path: str) -> bool:
        """A pack may hold any JSON, so one that cannot be read is no atlas. `check` says why."""
        if path.lower().endswith(".json"):
            with suppress(ContentError):
                return is_atlas(self._atlas_description(path))
        return path.lower().endswith(".plist") and is_atlas(self._plist(path))

    def atlases(self, prefix: str = "") -> Iterator[Atlas]:
        """Those in images/ whose names begin so, a pack's first. Each is read only when it is reached."""
        paths = (path for path in self._atlas_paths if path.lower().startswith(f"images/{prefix}"))
        return (self.atlas(path) for path in paths if self.is_atlas(path))

    def icon(self, frame: str) -> pygame.Surface:
        """A frame from any atlas in images/, a pack's first, or a loose PNG fitted to an icon's size."""
        return self._once("icon", frame, lambda: self._picture(frame, ICON_SIDE))

    def sprite(self, frame: str) -> pygame.Surface:
        """As `icon`, but a loose PNG keeps its size."""
        return self._once("sprite", frame, lambda: self._picture(frame, None))

    def has(self, frame: str) -> bool:
        return self._find(frame) is not None

    @cached_property
    def _atlas_paths(self) -> list[str]:
        paths = reversed(self._vfs.layered(FOLDER))
        return [path for path in paths if path.lower().endswith((".plist", ".json"))]

    def _atlas_description(self, path: str) -> Any:
        if not path.lower().endswith(".json"):
            return self._plist(path)
        from game.formats.json_atlas import read_json_atlas

        return self._once("plist", path, lambda: read_json_atlas(self._vfs.read(path), path))

    def _picture(self, frame: str, side: int | None) -> pygame.Surface:
        try:
            return self._load(frame, side)
        except ContentError as fault:
            self._report(fault)
            return stand_in()

    def _find(self, name: str) -> tuple[Atlas, str] | str | None:
        """`images/icons/NAME.png` wins, then the atlases, then any other path. The `.png` is optional."""
        stem = name.removesuffix(".png")
        if self._vfs.exists(path := f"{ICON_FOLDER}/{stem}.png"):
            return path
        for atlas in self.atlases():
            for frame in (name, f"{name}.png", stem):
                if frame in atlas:
                    return atlas, frame
        stems = (stem for stem in (f"{FOLDER}/{stem}", stem) if not self._vfs.exists(f"{stem}.plist"))
        return next((f"{stem}.png" for stem in stems if self._vfs.exists(f"{stem}.png")), None)

    def _load(self, name: str, side: int | None) -> pygame.Surface:
        """A loose picture is fitted to a square of `side`, if one is given."""
        found = self._find(name)
        if found is None:
            known = [frame for atlas in self.atlases() for frame in atlas]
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
