"""Reads unit kinds, missions and their maps into the frozen values that the simulation takes."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from game.content.errors import ContentError, quoted, suggestion
from game.content.layers import MapObject
from game.content.library import Library
from game.content.record import Record
from game.content.tilemap import TileMap
from game.core.codec import DecodeError, decode
from game.core.geometry import Point
from game.scenes.rts.sim.kinds import SQUADS, Kind, Role
from game.scenes.rts.sim.mission import Mission
from game.scenes.rts.sim.terrain import TILE, WALL, WATER, Current, FieldTerrain

UNITS = "data/units.plist"
MISSIONS = "data/missions"
SANDBOX = "sandbox"
LAYER = "mission"
SMALLEST_MAP, LARGEST_MAP = 5, 96

Value = TypeVar("Value")


def kinds(library: Library) -> dict[str, Kind]:
    entries = library.record(UNITS).children()
    return {name: _decoded(Kind, entry, name=name) for name, entry in entries.items()}


def mission_names(library: Library) -> list[str]:
    paths = library.vfs.list(MISSIONS, ".plist")
    return [path.removeprefix(f"{MISSIONS}/").removesuffix(".plist") for path in paths]


def mission_path(name: str) -> str:
    return f"{MISSIONS}/{name}.plist"


def mission(library: Library, name: str) -> Mission:
    if name not in (names := mission_names(library)):
        raise ContentError(MISSIONS, f"has no mission {quoted(name)}", remedy=suggestion(name, names))
    record = library.record(mission_path(name))
    if not record.array("stages"):
        raise record.error("stages", "is empty", "Add a stage")
    return _decoded(Mission, record)


def map_of(library: Library, mission: Mission) -> TileMap:
    tilemap = library.map(f"maps/{mission.map}.tmx")
    if (tilemap.tile_width, tilemap.tile_height) != (TILE, TILE):
        raise ContentError(tilemap.path, f"is a field, so its tiles must be {TILE} px square")
    if not all(SMALLEST_MAP <= side <= LARGEST_MAP for side in (tilemap.width, tilemap.height)):
        raise ContentError(
            tilemap.path, f"is a field, so it must be {SMALLEST_MAP} to {LARGEST_MAP} tiles a side"
        )
    return tilemap


def marked(tilemap: TileMap, *classes: str) -> list[MapObject]:
    return [thing for thing in tilemap.objects_in(LAYER) if thing.kind in classes]


def places(tilemap: TileMap) -> dict[str, Point]:
    return {thing.name: thing.centre for thing in marked(tilemap, "place", "site")}


def sites(tilemap: TileMap) -> dict[str, Role]:
    roles: dict[str, Role] = {role: role for role in SQUADS}
    return {
        site.name: roles[site.properties.choice("role", roles, "swarm")] for site in marked(tilemap, "site")
    }


def terrain(tilemap: TileMap) -> FieldTerrain:
    rows = zip(
        tilemap.walkable, tilemap.property_rows("cost", 1), tilemap.property_rows("water", False), strict=True
    )
    costs = [[_cost(tilemap, *tile) for tile in zip(*row, strict=True)] for row in rows]
    return FieldTerrain(costs, _currents(tilemap))


def _cost(tilemap: TileMap, walkable: int, cost: object, water: object) -> float:
    if not walkable:
        return WATER if water else WALL
    if not isinstance(cost, int | float) or not 0 < cost <= 100:
        raise ContentError(
            tilemap.path, f"has a tile that costs {quoted(cost)}", remedy="Use a number up to 100"
        )
    return float(cost)


def _currents(tilemap: TileMap) -> Iterator[Current]:
    for current in marked(tilemap, "current"):
        box, number = current.bounds, current.properties.number
        force = number("force_x", 0), number("force_y", 0)
        yield Current(box.x, box.y, box.x + box.width, box.y + box.height, force)


def _decoded(kind: type[Value], record: Record, **extra: object) -> Value:
    try:
        value = decode(kind, {**record, **extra}, record.place)
    except DecodeError as error:
        raise ContentError(record.file, str(error).removeprefix(".")) from None
    _refuse_unknown_keys(value, record)
    return value


def _refuse_unknown_keys(value: Any, record: Record) -> None:
    """Most keys are optional, so a mistyped one would otherwise pass in silence."""
    names = [field.name for field in fields(value)]
    record.only(*names)
    for name in names:
        inner = getattr(value, name)
        if is_dataclass(inner):
            _refuse_unknown_keys(inner, record.record(name))
        elif isinstance(inner, tuple) and inner and is_dataclass(inner[0]):
            for item, entry in zip(inner, record.records(name), strict=True):
                _refuse_unknown_keys(item, entry)
