"""cocos2d sprite atlases, formats 0 to 3, told apart by the keys that each frame has."""

import math
import posixpath
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import pygame

from game.content import limits
from game.content.errors import quoted, suggestion
from game.content.images import blank, load_pixels, ready
from game.content.record import Record
from game.content.vfs import Vfs, normalised

SLOP = 2
"""Pixels by which a frame may overhang its texture, as rounding in some packers makes it."""

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class Frame(NamedTuple):
    stored: pygame.Rect
    """Where the piece lies in the texture, as it lies there."""
    rotated: bool
    size: tuple[int, int]
    corner: tuple[int, int]
    """Where the piece goes within `size`."""


def is_atlas(plist: Any) -> bool:
    return isinstance(plist, dict) and isinstance(Record(plist, "").get("frames"), dict)


class Atlas(Mapping[str, pygame.Surface]):
    """Frames by name or alias, each cut on first use and ready to blit."""

    def __init__(self, vfs: Vfs, description: Record) -> None:
        self._vfs, self._description = vfs, description
        self._entries = description.record("frames")
        if len(self._entries) > limits.ATLAS_FRAMES:
            raise description.error("frames", f"are too many; the limit is {limits.ATLAS_FRAMES:,}")
        self.frame_names = tuple(self._entries)
        self._names = {name: name for name in self.frame_names}
        for name in self.frame_names:
            for alias in self._entries.record(name).texts("aliases", ()):
                self._names.setdefault(alias, name)
        self._texture: pygame.Surface | None = None
        self._ready: dict[str, pygame.Surface] = {}

    def __getitem__(self, name: str) -> pygame.Surface:
        if name not in self._ready:
            self._ready[name] = ready(self.pixels(name))
        return self._ready[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self._names else default

    def frame(self, name: str) -> Frame:
        if name not in self:
            raise self._description.error("", f"has no frame {quoted(name)}", suggestion(name, self))
        entry = self._entries.record(self._names[name])
        frame, texture = _frame(entry), self._loaded()
        if frame.stored and not texture.get_rect().inflate(2 * SLOP, 2 * SLOP).contains(frame.stored):
            cause = f"lies outside the {texture.width}x{texture.height} texture"
            raise entry.error("", cause, "Export the plist and its image together")
        return frame

    def pixels(self, name: str) -> pygame.Surface:
        """A frame at its source size as plain RGBA, to tint or transform."""
        frame = self.frame(name)
        piece = _placed(self._loaded(), frame.stored.size, (-frame.stored.x, -frame.stored.y))
        if frame.rotated:
            piece = pygame.transform.rotate(piece, 90)
        return _placed(piece, frame.size, frame.corner)

    def _loaded(self) -> pygame.Surface:
        if self._texture is None:
            self._texture = load_pixels(self._vfs, self._texture_path())
        return self._texture

    def _texture_path(self) -> str:
        file = self._description.file
        folder, name = posixpath.split(file)
        metadata = self._description.record("metadata", {})
        target = metadata.record("target", {})
        named = [metadata.text("realTextureFileName", ""), metadata.text("textureFileName", "")]
        named.append(target.text("textureFileName", "") + target.text("textureFileExtension", ""))
        named = [written for written in named if written]
        beside = [posixpath.basename(written.replace("\\", "/")) for written in named]
        candidates = [*named, *beside, posixpath.splitext(name)[0] + ".png"]
        for written in candidates:
            if self._vfs.exists(normalised(written, folder) or ""):
                return self._vfs.resolve(written, file, "metadata")
        return self._vfs.resolve(candidates[0], file, "metadata")


def _placed(picture: pygame.Surface, size: tuple[int, int], corner: tuple[int, int]) -> pygame.Surface:
    """An exact copy of the pixels, on a clear surface of another size."""
    surface = blank(size)
    picture.set_alpha(None)
    surface.blit(picture, corner)
    return surface


def _frame(entry: Record) -> Frame:
    if "textureRect" in entry or "frame" in entry:
        x, y, width, height = _numbers(entry, ("textureRect", "frame"), 4)
        offset = _numbers(entry, ("spriteOffset", "offset"), 2)
        source = _numbers(entry, ("spriteSourceSize", "sourceSize"), 2)
    else:
        x, y, width, height = (_pixels(entry, key, None) for key in ("x", "y", "width", "height"))
        offset = [_pixels(entry, key, 0) for key in ("offsetX", "offsetY")]
        source = [_pixels(entry, key, 0) for key in ("originalWidth", "originalHeight")]
    rotated = entry.flag("textureRotated", False) or entry.flag("rotated", False)
    size = (round(abs(source[0]) or width) or 1, round(abs(source[1]) or height) or 1)
    if min(width, height) < 0:
        raise entry.error("", "has a negative size", "Export the atlas again")
    if max(size[0] * size[1], width * height) > limits.IMAGE_PIXELS:
        raise entry.error("", f"is too large; the limit is {limits.IMAGE_PIXELS:,} pixels")
    corner = (math.floor((size[0] - width) / 2 + offset[0]), math.floor((size[1] - height) / 2 - offset[1]))
    stored = (height, width) if rotated else (width, height)
    return Frame(pygame.Rect(round(x), round(y), round(stored[0]), round(stored[1])), rotated, size, corner)


def _pixels(entry: Record, key: str, default: float | None) -> float:
    return entry.number(key, default, -limits.IMAGE_SIDE, limits.IMAGE_SIDE)


def _numbers(entry: Record, keys: tuple[str, ...], count: int) -> list[float]:
    """The numbers in a string such as `{{2,4},{30,28}}` under the first key present; zeros if none is."""
    key = next((key for key in keys if key in entry), None)
    if key is None:
        return [0.0] * count
    text = entry.text(key)
    numbers = [float(number) for number in _NUMBER.findall(text[:200])]
    if len(numbers) != count:
        shape = "{x,y}" if count == 2 else "{{x,y},{width,height}}"
        raise entry.error(key, f"{quoted(text)} is not {count} numbers", f"Write it as {shape}")
    if max(map(abs, numbers)) > limits.IMAGE_SIDE:
        raise entry.error(
            key, f"{quoted(text)} is too large; the limit is {limits.IMAGE_SIDE:,} pixels a side"
        )
    return numbers
