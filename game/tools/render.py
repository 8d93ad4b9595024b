"""`render`: a map to a PNG as Tiled's tmxrasterizer draws it, or an atlas to a folder of frames."""

import argparse
import math
import os
import sys
from array import array
from functools import lru_cache
from pathlib import Path

import pygame

from game.content import limits
from game.content.atlas import Atlas, is_atlas
from game.content.errors import ContentError, quoted
from game.content.images import blank
from game.content.library import Library
from game.content.mounts import folded
from game.content.tilemap import TileMap
from game.content.vfs import normalised
from game.tools.errors import ToolError
from game.tools.lone_file import map_with_warnings, open_file
from game.ui.map_view.scenery import Scenery
from game.ui.map_view.strata import paint

ALPHA_BYTE = 3 if sys.byteorder == "little" else 0


def run(arguments: argparse.Namespace) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    library, path, kind = open_file(arguments.file)
    if kind == "map":
        _save(map_picture(library, map_with_warnings(library, path)), arguments.out)
    elif kind == "plist" and is_atlas(library.plist(path)):
        _save_frames(library.atlas(path), path, arguments.out)
    else:
        raise ContentError(path, "is neither a TMX map nor an atlas, which is a plist with a `frames` dict")
    return 0


def map_picture(library: Library, tilemap: TileMap) -> pygame.Surface:
    canvas = _canvas(tilemap)
    if canvas[2] * canvas[3] > limits.RENDER_PIXELS or max(canvas[2:]) > limits.RENDER_SIDE:
        limit = f"{limits.RENDER_PIXELS:,} pixels and {limits.RENDER_SIDE:,} a side"
        cause = f"would be {canvas[2]}x{canvas[3]} pixels; the limit for a picture is {limit}"
        raise ContentError(tilemap.path, cause)
    picture = blank(canvas[2:])
    paint(picture, Scenery(library, tilemap, 1).everything(), pygame.Rect(canvas), 0)
    _unpremultiply(picture)
    return picture


def _unpremultiply(picture: pygame.Surface) -> None:
    straight = lru_cache(1 << 16)(_straight)
    pixels = memoryview(picture.get_buffer())  # type: ignore[arg-type]
    for start in range(0, len(pixels), picture.get_pitch()):
        row = pixels[start : start + picture.get_pitch()]
        if row.tobytes()[ALPHA_BYTE::4].translate(None, b"\0\xff"):
            row.cast("I")[:] = memoryview(array("I", map(straight, row.cast("I"))))


def _straight(pixel: int) -> int:
    alpha, *colour = pixel.to_bytes(4)
    return int.from_bytes([alpha, *(min(255, round(part * 255 / (alpha or 255))) for part in colour)])


def _canvas(tilemap: TileMap) -> tuple[int, int, int, int]:
    """The map's rectangle, grown by the offset of every layer, even a hidden one."""
    xs, ys = zip((0, 0), *(layer.heading.offset for layer in tilemap.layers), strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    width, height = tilemap.pixel_size
    return left, top, width + math.ceil(max(xs)) - left, height + math.ceil(max(ys)) - top


def _save_frames(atlas: Atlas, path: str, folder: Path) -> None:
    """Every frame is checked before the first is written."""
    files = {name: _file_name(name, path) for name in atlas.frame_names}
    if len(set(map(folded, files.values()))) < len(files):
        raise ContentError(path, "has frames whose names would share one file", remedy="Rename them")
    if sum(math.prod(atlas.frame(name).size) for name in files) > limits.ATLAS_PIXELS:
        raise ContentError(path, f"unpacks to too many pixels; the limit is {limits.ATLAS_PIXELS:,}")
    folder.mkdir(parents=True, exist_ok=True)
    for name, file in files.items():
        _save(atlas.pixels(name), folder / file)


def _file_name(frame: str, path: str) -> str:
    name = normalised(frame)
    if not name:
        raise ContentError(
            path, f"has a frame {quoted(frame)} whose name leaves the folder", remedy="Rename it"
        )
    return name if name.lower().endswith(".png") else f"{name}.png"


def _save(picture: pygame.Surface, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("wb") as file:
            pygame.image.save(picture, file, "png")
    except pygame.error as error:
        raise ToolError(f"{path}: cannot be written ({error})") from error
