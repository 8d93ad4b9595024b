"""Reads a field's map. Whatever the size of its tiles, the simulation's are `TILE` px."""

from collections.abc import Iterator

from pygame import Rect

from game.content.library import Library
from game.core.geometry import Point
from game.files.errors import ContentError, quoted
from game.maps.layers import MapObject
from game.maps.tilemap import TileMap
from game.scenes.rts.sim.kinds import SQUADS, Role
from game.scenes.rts.sim.mission import Mission
from game.scenes.rts.sim.terrain import TILE, WALL, WATER, Current, FieldTerrain

LAYER = "mission"
SMALLEST_MAP, LARGEST_MAP = 5, 96
LOWEST_COST, HIGHEST_COST = 0.01, 100
STRONGEST_DRIFT = 1e5


def map_of(library: Library, mission: Mission) -> TileMap:
    tilemap = library.map(f"maps/{mission.map}.tmx")
    if tilemap.tile_width != tilemap.tile_height:
        raise ContentError(tilemap.path, "is a field, so its tiles must be square")
    if not all(SMALLEST_MAP <= side <= LARGEST_MAP for side in (tilemap.width, tilemap.height)):
        raise ContentError(
            tilemap.path, f"is a field, so it must be {SMALLEST_MAP} to {LARGEST_MAP} tiles a side"
        )
    daylight(tilemap), arena(tilemap)  # Only the view wants them, but `check` must see them too.
    return tilemap


def daylight(tilemap: TileMap) -> float:
    return tilemap.properties.number("daylight", 0, 0, 1)


def scale(tilemap: TileMap) -> float:
    """The field's pixels for each of the map's own."""
    return TILE / tilemap.tile_width


def centre(tilemap: TileMap, thing: MapObject) -> Point:
    return Point(thing.centre.x * scale(tilemap), thing.centre.y * scale(tilemap))


def marked(tilemap: TileMap, *classes: str) -> list[MapObject]:
    return [thing for thing in tilemap.objects_in(LAYER) if thing.kind in classes]


def places(tilemap: TileMap) -> dict[str, Point]:
    return {thing.name: centre(tilemap, thing) for thing in marked(tilemap, "place", "site")}


def sites(tilemap: TileMap) -> dict[str, Role]:
    return {site.name: site.properties.word("role", SQUADS, "swarm") for site in marked(tilemap, "site")}


def arena(tilemap: TileMap) -> Rect | None:
    """The part of the map in which the fight happens, if it marks one."""
    for thing in marked(tilemap, "arena"):
        box = thing.bounds
        area = Rect(*(side * scale(tilemap) for side in (box.x, box.y, box.width, box.height)))
        area = area.clip(0, 0, tilemap.width * TILE, tilemap.height * TILE)
        if min(area.size) < SMALLEST_MAP * TILE:
            remedy = f"Draw a rectangle of at least {SMALLEST_MAP} tiles a side, on the map"
            raise ContentError(tilemap.path, "has an arena that is too small", remedy=remedy)
        return area
    return None


def terrain(tilemap: TileMap) -> FieldTerrain:
    rows = zip(
        tilemap.walkable, tilemap.property_rows("cost", 1), tilemap.property_rows("water", False), strict=True
    )
    costs = [[_cost(tilemap, *tile) for tile in zip(*row, strict=True)] for row in rows]
    return FieldTerrain(costs, _currents(tilemap))


def _cost(tilemap: TileMap, walkable: int, cost: object, water: object) -> float:
    if not walkable:
        return WATER if water else WALL
    if not isinstance(cost, int | float) or not LOWEST_COST <= cost <= HIGHEST_COST:
        remedy = f"Use a number from {LOWEST_COST} to {HIGHEST_COST}"
        raise ContentError(tilemap.path, f"has a tile that costs {quoted(cost)}", remedy=remedy)
    return float(cost)


def _currents(tilemap: TileMap) -> Iterator[Current]:
    for current in marked(tilemap, "current"):
        box, number = current.bounds, current.properties.number
        x, y = (number(key, 0, -STRONGEST_DRIFT, STRONGEST_DRIFT) for key in ("force_x", "force_y"))
        edges = box.x, box.y, box.x + box.width, box.y + box.height
        left, top, right, bottom = (edge * scale(tilemap) for edge in edges)
        yield Current(left, top, right, bottom, (x, y))
