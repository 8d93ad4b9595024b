"""Writes pictures and their Tiled tileset, with colliders, lights and animations."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import pygame

from art.tiled import (
    FRAME_MILLISECONDS,
    TILE,
    Properties,
    add_animation,
    add_properties,
    child,
    document,
    element,
)

IDS_FOR_A_TILE = 4


@dataclass(frozen=True)
class Tile:
    name: str
    frames: Sequence[pygame.Surface]
    properties: Properties = field(default_factory=dict)
    colliders: Sequence[pygame.Rect] = ()


def bake_collection(name: str, tiles: Iterable[Tile]) -> Iterator[tuple[str, pygame.Surface | bytes]]:
    tileset = element("tileset", version="1.8", name=name)
    child(tileset, "grid", orientation="orthogonal", width=1, height=1)
    pictures = {}
    for index, tile in enumerate(tiles):
        first_id = index * IDS_FOR_A_TILE
        for frame, picture in enumerate(tile.frames):
            source = f"{name}/{tile.name}{f'-{frame}' if frame else ''}.png"
            pictures[f"tilesets/{source}"] = picture
            entry = child(tileset, "tile", id=first_id + frame)
            child(entry, "image", source=source, width=picture.width, height=picture.height)
            if not frame:
                _describe(entry, tile, first_id)
    tileset.attrib.update(
        tilewidth=str(max(TILE, *(picture.width for picture in pictures.values()))),
        tileheight=str(max(TILE, *(picture.height for picture in pictures.values()))),
        tilecount=str(len(pictures)),
        columns="0",
    )
    yield from pictures.items()
    yield f"tilesets/{name}.tsx", document(tileset)


def _describe(entry: Element, tile: Tile, first_id: int) -> None:
    add_properties(entry, tile.properties)
    if tile.colliders:
        group = child(entry, "objectgroup", draworder="index")
        for number, area in enumerate(tile.colliders, start=1):
            child(group, "object", id=number, x=area.x, y=area.y, width=area.width, height=area.height)
    if len(tile.frames) > 1:
        add_animation(entry, list(range(first_id, first_id + len(tile.frames))), FRAME_MILLISECONDS)
