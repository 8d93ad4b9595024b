"""One frame of a cocos2d atlas, in any of formats 0 to 3, told apart by the keys that it has."""

import math
import re
from typing import NamedTuple

import pygame

from game.files import limits
from game.files.errors import quoted
from game.formats.record import Record

Triangle = list[tuple[int, int]]

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")


class AtlasFrame(NamedTuple):
    stored: pygame.Rect
    """Where the piece lies in the texture, as it lies there."""
    rotated: bool
    size: tuple[int, int]
    corner: tuple[int, int]
    """Where the piece goes within `size`."""
    mesh: list[Triangle]
    """If it was packed as a polygon, the part of `stored` that is its own and not a neighbour's."""


def read_frame(entry: Record) -> AtlasFrame:
    if "textureRect" in entry or "frame" in entry:
        x, y, width, height = _numbers(entry, ("textureRect", "frame"), 4)
        # Zwoptex writes a rotated frame's rectangle as it is stored; `spriteSize` is always upright.
        if all(upright := _numbers(entry, ("spriteSize",), 2)):
            width, height = upright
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
    rect = pygame.Rect(round(x), round(y), round(stored[0]), round(stored[1]))
    return AtlasFrame(rect, rotated, size, corner, _mesh(entry, rect))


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


def _mesh(entry: Record, stored: pygame.Rect) -> list[Triangle]:
    numbers, indices = (entry.text(key, "").split() for key in ("verticesUV", "triangles"))
    most = limits.MESH_PIXELS // max(stored.width * stored.height, limits.MEGABYTE)
    if len(indices) > 3 * most:
        raise entry.error("triangles", f"are too many; the limit for a frame of this size is {most:,}")
    try:
        xs, ys = ([round(float(number)) for number in numbers[axis::2]] for axis in (0, 1))
        corners = [(xs[int(index)] - stored.x, ys[int(index)] - stored.y) for index in indices if numbers]
    except (ValueError, IndexError, OverflowError) as error:
        raise entry.error("triangles", "do not match verticesUV", "Export the atlas again") from error
    if any(max(map(abs, corner)) > limits.IMAGE_SIDE for corner in corners):
        raise entry.error("verticesUV", "lie outside the texture", "Export the atlas again")
    return [corners[start : start + 3] for start in range(0, len(corners) - 2, 3)]
