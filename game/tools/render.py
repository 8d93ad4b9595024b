"""`render`: a map to a PNG as Tiled's tmxrasterizer draws it, or an atlas to a folder of frames."""

import argparse
import math
import os
import sys
from array import array
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import pygame

from game.content.library import Library
from game.content.packs import open_map
from game.files import limits
from game.files.errors import ContentError, quoted
from game.files.mounts import folded
from game.files.vfs import normalised
from game.formats.atlas import Atlas, is_atlas
from game.formats.images import blank
from game.maps.tilemap import TileMap
from game.tools.lone_file import map_with_warnings, open_file
from game.tools.png_files import marked_png, require_spare
from game.tools.writing import write_all
from game.ui.map_view.layer_order import LayerOrder
from game.ui.map_view.painters import LayerPainter, paint

ALPHA_BYTE = 3 if sys.byteorder == "little" else 0
BAND_PIXELS = 1 << 22


def run(arguments: argparse.Namespace) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    library, path, kind = open_file(arguments.file)
    if kind == "map":
        tilemap = map_with_warnings(library, path)
        require_spare(arguments.out, list(open_map(arguments.file).sources()))
        write_all({arguments.out: marked_png(_canvas(tilemap).size, map_bands(library, tilemap))})
    elif kind == "atlas" or (kind == "plist" and is_atlas(library.plist(path))):
        _save_frames(library, path, arguments.out)
    else:
        raise ContentError(path, "is neither a Tiled map nor an atlas, which has `frames`")
    return 0


def map_bands(library: Library, tilemap: TileMap) -> Iterator[pygame.Surface]:
    """The picture from the top down. Any fault is raised at once, before there is a file to spoil."""
    canvas, strata = _canvas(tilemap), LayerOrder(library, tilemap, 1).everything()
    rows = BAND_PIXELS // canvas.width
    areas = (pygame.Rect(canvas.x, top, canvas.width, rows) for top in range(canvas.top, canvas.bottom, rows))
    return (_painted(strata, area.clip(canvas)) for area in areas)


def _painted(strata: list[LayerPainter], area: pygame.Rect) -> pygame.Surface:
    band = blank(area.size)
    paint(band, strata, area, 0)
    _unpremultiply(band)
    return band


def _unpremultiply(picture: pygame.Surface) -> None:
    pixels = memoryview(picture.get_buffer())  # type: ignore[arg-type]
    for start in range(0, len(pixels), picture.get_pitch()):
        row = pixels[start : start + picture.get_pitch()]
        if row.tobytes()[ALPHA_BYTE::4].translate(None, b"\0\xff"):
            row.cast("I")[:] = memoryview(array("I", map(_straight, row.cast("I"))))


@lru_cache(1 << 17)
def _straight(pixel: int) -> int:
    alpha, *colour = pixel.to_bytes(4)
    return int.from_bytes([alpha, *(min(255, round(part * 255 / (alpha or 255))) for part in colour)])


def _canvas(tilemap: TileMap) -> pygame.Rect:
    """The map's rectangle, grown by the offset of every layer, even a hidden one."""
    xs, ys = zip((0, 0), *(layer.heading.offset for layer in tilemap.layers), strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    width, height = tilemap.pixel_size
    width, height = width + math.ceil(max(xs)) - left, height + math.ceil(max(ys)) - top
    if width * height > limits.RENDER_PIXELS or max(width, height) > limits.RENDER_SIDE:
        limit = f"{limits.RENDER_PIXELS:,} pixels and {limits.RENDER_SIDE:,} a side"
        cause = f"would be {width}x{height} pixels; the limit for a picture is {limit}"
        raise ContentError(tilemap.path, cause)
    return pygame.Rect(left, top, width, height)


def _save_frames(library: Library, path: str, folder: Path) -> None:
    """Every frame is checked before the first is written."""
    atlas = library.pictures.atlas(path)
    files = {name: _file_name(name, path) for name in atlas.frame_names}
    if len(set(map(folded, files.values()))) < len(files):
        raise ContentError(path, "has frames whose names would share one file", remedy="Rename them")
    if sum(math.prod(atlas.frame(name).size) for name in files) > limits.ATLAS_PIXELS:
        raise ContentError(path, f"unpacks to too many pixels; the limit is {limits.ATLAS_PIXELS:,}")
    sources = [Path(library.vfs.real_path(name)) for name in (path, atlas.texture_path())] if files else []
    for file in files.values():
        require_spare(folder / file, sources)
    write_all({folder / file: _frame_png(atlas, name) for name, file in files.items()})


def _frame_png(atlas: Atlas, name: str) -> Iterator[bytes]:
    picture = atlas.pixels(name)
    yield from marked_png(picture.size, [picture])


def _file_name(frame: str, path: str) -> str:
    name = normalised(frame)
    if not name:
        raise ContentError(
            path, f"has a frame {quoted(frame)} whose name leaves the folder", remedy="Rename it"
        )
    return name if name.lower().endswith(".png") else f"{name}.png"
