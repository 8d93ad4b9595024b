"""Lays a terrain out as a sheet: a column for each set of corners, a row for each variant and frame."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

import pygame

from art.terrain.cell import BOTTOM_LEFT, BOTTOM_RIGHT, FRAMES, FULL, SIZE, TOP_LEFT, TOP_RIGHT, Cell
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

COLUMNS = 16


@dataclass(frozen=True)
class Terrain:
    name: str
    paint: Callable[[Cell], None]
    properties: Properties = field(default_factory=dict)
    corners_for_properties: int = 2
    variants: int = 4
    animated: bool = False
    has_edges: bool = True

    def tiles(self) -> Iterator[tuple[int, int, int]]:
        """Each tile's id, corners and variant. The column with no corners holds more whole tiles."""
        for tile_id in range(self.variants * COLUMNS):
            row, column = divmod(tile_id, COLUMNS)
            if not self.has_edges:
                yield tile_id, FULL, tile_id
            elif column == 0:
                yield tile_id, FULL, row + self.variants
            else:
                yield tile_id, column, row

    def frame_ids(self, tile_id: int) -> list[int]:
        return [tile_id + frame * self.variants * COLUMNS for frame in range(FRAMES if self.animated else 1)]

    def draw(self, corners: int, variant: int, frame: int) -> bytes:
        cell = Cell(self.name, corners, variant, frame)
        self.paint(cell)
        return cell.pixels.tobytes()

    def moves(self, corners: int, variant: int) -> bool:
        return self.animated and len({self.draw(corners, variant, frame) for frame in range(FRAMES)}) > 1


def draw_sheet(terrain: Terrain) -> pygame.Surface:
    rows = terrain.variants * len(terrain.frame_ids(0))
    sheet = pygame.Surface((COLUMNS * SIZE, rows * SIZE), pygame.SRCALPHA)
    for tile_id, corners, variant in terrain.tiles():
        for frame, frame_id in enumerate(terrain.frame_ids(tile_id)):
            picture = pygame.image.frombytes(terrain.draw(corners, variant, frame), (SIZE, SIZE), "RGBA")
            sheet.blit(picture, (frame_id % COLUMNS * SIZE, frame_id // COLUMNS * SIZE))
    return pygame.transform.scale_by(sheet, TILE // SIZE)


def describe_sheet(terrain: Terrain, size: tuple[int, int]) -> bytes:
    width, height = size
    tileset = element("tileset", version="1.8", name=terrain.name, tilewidth=TILE, tileheight=TILE)
    tileset.attrib.update(tilecount=str(height // TILE * COLUMNS), columns=str(COLUMNS))
    child(tileset, "image", source=f"{terrain.name}.png", width=width, height=height)
    for tile_id, corners, variant in terrain.tiles():
        tile = element("tile", id=tile_id)
        if corners.bit_count() >= terrain.corners_for_properties:
            add_properties(tile, terrain.properties)
        if terrain.moves(corners, variant):
            add_animation(tile, terrain.frame_ids(tile_id), FRAME_MILLISECONDS)
        if len(tile):
            tileset.append(tile)
    _add_terrain_set(tileset, terrain)
    return document(tileset)


def _add_terrain_set(tileset: Element, terrain: Terrain) -> None:
    terrain_set = child(child(tileset, "wangsets"), "wangset", name=terrain.name, type="corner", tile=FULL)
    child(terrain_set, "wangcolor", name=terrain.name, color="#f7b640", tile=FULL, probability=1)
    for tile_id, corners, _ in terrain.tiles():
        clockwise = (TOP_RIGHT, BOTTOM_RIGHT, BOTTOM_LEFT, TOP_LEFT)
        wang_id = ",".join(f"0,{int(bool(corners & corner))}" for corner in clockwise)
        child(terrain_set, "wangtile", tileid=tile_id, wangid=wang_id)
