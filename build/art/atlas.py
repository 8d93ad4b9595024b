"""Packs named pictures into a cocos2d atlas (format 2): one PNG and the plist that describes it."""

import math
import plistlib
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

import pygame

from art.pixels import blank

GAP = 2


def atlas(stem: str, frames: Mapping[str, pygame.Surface]) -> Iterator[tuple[str, pygame.Surface | bytes]]:
    """Yields `stem`.png and `stem`.plist. Frames are trimmed, and load back at their full size."""
    trims = {name: _trim(picture) for name, picture in frames.items()}
    places = _shelve(trims)
    texture = blank(pygame.Rect().unionall(list(places.values())).size)
    for name, place in places.items():
        texture.blit(frames[name], place, trims[name])
    description = {
        "frames": {name: _entry(frames[name].get_rect(), trims[name], places[name]) for name in frames},
        "metadata": {
            "format": 2,
            "size": _pair(*texture.get_size()),
            "textureFileName": f"{PurePosixPath(stem).name}.png",
        },
    }
    yield f"{stem}.png", texture
    yield f"{stem}.plist", plistlib.dumps(description)


def _trim(picture: pygame.Surface) -> pygame.Rect:
    return picture.get_bounding_rect() or pygame.Rect(0, 0, 1, 1)


def _shelve(trims: Mapping[str, pygame.Rect]) -> dict[str, pygame.Rect]:
    """Tallest first, in rows that make a roughly square texture."""
    area = sum((trim.width + GAP) * (trim.height + GAP) for trim in trims.values())
    width = max(math.isqrt(area * 5 // 4), *(trim.width for trim in trims.values()))
    places = {}
    x = y = next_shelf = 0
    for name in sorted(trims, key=lambda name: (-trims[name].height, name)):
        if x + trims[name].width > width:
            x, y = 0, next_shelf
        places[name] = pygame.Rect((x, y), trims[name].size)
        x = places[name].right + GAP
        next_shelf = max(next_shelf, places[name].bottom + GAP)
    return places


def _entry(source: pygame.Rect, trim: pygame.Rect, place: pygame.Rect) -> dict[str, str | bool]:
    offset_x = trim.x - (source.width - trim.width) / 2
    offset_y = (source.height - trim.height) / 2 - trim.y
    return {
        "frame": _rectangle(place),
        "offset": _pair(offset_x, offset_y),
        "rotated": False,
        "sourceColorRect": _rectangle(trim),
        "sourceSize": _pair(*source.size),
    }


def _pair(x: float, y: float) -> str:
    return f"{{{x:g},{y:g}}}"


def _rectangle(area: pygame.Rect) -> str:
    return f"{{{_pair(*area.topleft)},{_pair(*area.size)}}}"
