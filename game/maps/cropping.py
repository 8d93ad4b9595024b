"""A map cut down for a view that stands still, which then loads only the pictures that it shows."""

from dataclasses import replace

from pygame import Rect

from game.maps.layers import Layer, ObjectLayer, TileLayer
from game.maps.tilemap import TileMap
from game.maps.tiles import Placement


def cropped(tilemap: TileMap, area: Rect) -> TileMap:
    """It draws as the whole map does within `area`, which is in map pixels. It is not for walking on."""
    return replace(tilemap, layers=tuple(_cropped(tilemap, layer, area) for layer in tilemap.layers))


def _cropped(tilemap: TileMap, layer: Layer, area: Rect) -> Layer:
    if isinstance(layer, ObjectLayer):
        return layer._replace(objects=tuple(item for item in layer.objects if _shows(item.placement, area)))
    if isinstance(layer, TileLayer) and _keeps_to_its_cells(tilemap, layer):
        left, right = (max(0, x // tilemap.tile_width) for x in (area.left, area.right))
        top, bottom = (max(0, y // tilemap.tile_height) for y in (area.top, area.bottom))
        starts = (row * tilemap.width for row in range(top, bottom + 1))
        present = {gid for start in starts for gid in layer.cells[start + left : start + right + 1]}
        return layer._replace(gids=tuple(gid for gid in layer.gids if gid in present))
    return layer


def _shows(placement: Placement | None, area: Rect) -> bool:
    return placement is not None and area.colliderect(placement.bounds)


def _keeps_to_its_cells(tilemap: TileMap, layer: TileLayer) -> bool:
    cell, tiles = (tilemap.tile_width, tilemap.tile_height), map(tilemap.tile, layer.gids)
    return not any(layer.heading.offset) and all(t.area[2:] == cell and not any(t.offset) for t in tiles)
