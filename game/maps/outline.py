"""A map without its picture: all that rules and checks need, at a fraction of the size."""

from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

from game.files.errors import ContentError
from game.maps.layers import MapObject
from game.maps.tilemap import TileMap
from game.maps.walkability import PEOPLE


def outline_of(tilemap: TileMap) -> TileMap:
    """Where one can walk is worked out now, from the tiles and props that are left behind."""
    groups = (
        each._replace(objects=tuple(map(_bare, filter(_matters, each.objects))))
        for each in tilemap.object_layers
    )
    outline = replace(tilemap, tiles={}, faults=(), layers=tuple(groups))
    grid = SimpleNamespace(open=bytes(tilemap.walk_grid.open), fences=bytes(tilemap.walk_grid.fences))
    vars(outline).update(walk_grid=grid, water=tilemap.water)
    with suppress(ContentError):  # With nowhere to stand, the outline fails in the same way.
        vars(outline).update(start=tilemap.start)
    return outline


def _matters(item: MapObject) -> bool:
    is_prop = item.placement and not (item.name or item.kind or "character" in item.properties)
    return not is_prop or item.layer.lower() == PEOPLE


def _bare(item: MapObject) -> MapObject:
    return item._replace(placement=None)
