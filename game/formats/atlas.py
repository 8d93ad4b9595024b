"""Sprite atlases: a cocos2d plist of frames, and the texture that they are cut from."""

import posixpath
from collections.abc import Iterator, Mapping
from typing import Any

import pygame

from game.files import limits
from game.files.errors import quoted, suggestion
from game.files.vfs import Vfs, normalised
from game.formats.atlas_frames import AtlasFrame, Triangle, read_frame
from game.formats.images import blank, cut, load_sheet, ready
from game.formats.record import Record

SLOP = 2
"""Pixels by which a frame may overhang its texture, as rounding in some packers makes it."""
SMALL_TEXTURE = 256 * 256
"""Pixels that cost less to keep than to read again in the middle of a scene."""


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

    def frame(self, name: str) -> AtlasFrame:
        if name not in self:
            raise self._description.error("", f"has no frame {quoted(name)}", suggestion(name, self))
        entry = self._entries.record(self._names[name])
        frame, texture = read_frame(entry), self._loaded()
        if frame.stored and not texture.get_rect().inflate(2 * SLOP, 2 * SLOP).contains(frame.stored):
            cause = f"lies outside the {texture.width}x{texture.height} texture"
            raise entry.error("", cause, "Export it and its image together")
        return frame

    def pixels(self, name: str) -> pygame.Surface:
        """A frame at its source size as plain RGBA, to tint or transform."""
        frame = self.frame(name)
        texture = self._loaded()
        if inside := frame.stored.clip(texture.get_rect()):
            corner = (inside.x - frame.stored.x, inside.y - frame.stored.y)
            piece = _placed(cut(texture, inside), frame.stored.size, corner)
        else:
            piece = blank(frame.stored.size)
        if frame.mesh:
            _keep_only(piece, frame.mesh)
        if frame.rotated:
            piece = pygame.transform.rotate(piece, 90)
        return _placed(piece, frame.size, frame.corner)

    def forget_texture(self) -> None:
        """The frames already cut stay, and another reads it again."""
        if self._texture and self._texture.width * self._texture.height > SMALL_TEXTURE:
            self._texture = None

    def _loaded(self) -> pygame.Surface:
        if self._texture is None:
            self._texture = load_sheet(self._vfs, self.texture_path())
        return self._texture

    def texture_path(self) -> str:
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


def _keep_only(piece: pygame.Surface, triangles: list[Triangle]) -> None:
    stencil = blank(piece.size)
    for triangle in triangles:
        pygame.draw.polygon(stencil, "white", triangle)
    piece.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
