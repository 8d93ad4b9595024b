"""Reads kinds, rule sets, missions and their maps. Whatever a map's tiles, the simulation's are `TILE` px."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import Annotated, NamedTuple

from pygame import Rect

from game.content.entries import entries, load_all, load_one
from game.content.library import Library
from game.core.geometry import Point
from game.files.errors import ContentError, quoted, suggestion
from game.formats.record import Record
from game.formats.schema import Data, Reader, read_key
from game.maps.layers import MapObject
from game.maps.tilemap import MapProperties, TileMap
from game.plugins import game_of
from game.scenes.rts.own_reactions import Chooser
from game.scenes.rts.sim.kinds import Kind, Role, SquadRole
from game.scenes.rts.sim.mission import STRONGEST_DRIFT, Mission
from game.scenes.rts.sim.rules import RuleSet
from game.scenes.rts.sim.terrain import TILE, WALL, WATER, Current, FieldTerrain

UNITS, RULES, MISSIONS = "units", "field_rules", "data/missions"
SANDBOX, LAYER = "sandbox", "mission"
MOST_SPAWNED = 20
SMALLEST_MAP, LARGEST_MAP = 5, 96
LOWEST_COST, HIGHEST_COST = 0.01, 100


class SiteProperties(NamedTuple):
    """A place for a lamp."""

    role: Annotated[SquadRole, Data("The squad that it reinforces")] = "swarm"


class CurrentProperties(NamedTuple):
    """A rectangle, which acts on the water and costly ground within it."""

    force_x: Annotated[float, Data("To the right", -STRONGEST_DRIFT, STRONGEST_DRIFT)] = 0.0
    force_y: Annotated[float, Data("Downward", -STRONGEST_DRIFT, STRONGEST_DRIFT)] = 0.0


def field_reader(library: Library, kinds: Collection[str]) -> Reader:
    """For kinds and rule sets, whose reactions may mention these."""

    def spawned(entry: Record, key: str) -> tuple[str, ...]:
        counts = entry.record(key)
        names = (entry.among(key, name, kinds) for name in counts)
        return tuple(name for name in names for _ in range(counts.integer(name, None, 1, MOST_SPAWNED)))

    def function(entry: Record, key: str) -> Chooser:
        added = game_of(library).reactions
        return Chooser(added[entry.name(key, added)], entry, reader)

    return (reader := Reader({UNITS: kinds, "counts": spawned, "function": function}))


def read_kind(library: Library, name: str, entry: Record, known: Collection[str]) -> Kind:
    return field_reader(library, known).read(Kind, entry, name)


def read_rules(library: Library, name: str, entry: Record, kinds: Collection[str]) -> RuleSet:
    for ware in entry.record("wares", {}).children().values():
        # First, or a maker would be asked to complete the one that has to go.
        if ("role" in ware) == ("force" in ware):
            raise ware.error("", "must sell either recruits or a force", "Give it one of `role` and `force`")
    return field_reader(library, kinds).read(RuleSet, entry)


def read_mission(entry: Record, rules: RuleSet) -> Mission:
    """`mission_checks` then holds it against its map and the kinds."""
    return Reader({"devices": [device.name for device in rules.devices]}).read(Mission, entry, rules=rules)


def kinds(library: Library) -> Mapping[str, Kind]:
    return library.derived(
        UNITS, lambda: load_all(library, UNITS, partial(read_kind, library, known=entries(library, UNITS)))
    )


def rules(library: Library, name: str) -> RuleSet:
    return load_one(library, RULES, name, partial(read_rules, library, kinds=entries(library, UNITS)))


def mission_names(library: Library) -> list[str]:
    return list(library.vfs.stems(MISSIONS, ".plist"))


def mission_path(name: str) -> str:
    return f"{MISSIONS}/{name}.plist"


def mission(library: Library, name: str) -> Mission:
    if name not in (names := mission_names(library)):
        raise ContentError(MISSIONS, f"has no mission {quoted(name)}", remedy=suggestion(name, names))
    entry = library.record(mission_path(name))
    named = entry.name("rules", entries(library, RULES), "")
    return read_mission(entry, rules(library, named) if named else RuleSet())


def map_of(library: Library, mission: Mission) -> TileMap:
    tilemap = library.map(f"maps/{mission.map}.tmx")
    if tilemap.tile_width != tilemap.tile_height:
        raise ContentError(tilemap.path, "is a field, so its tiles must be square")
    if not all(SMALLEST_MAP <= side <= LARGEST_MAP for side in (tilemap.width, tilemap.height)):
        raise ContentError(
            tilemap.path, f"is a field, so it must be {SMALLEST_MAP} to {LARGEST_MAP} tiles a side"
        )
    daylight(tilemap)  # Only the view wants it, but `check` must see it too.
    return tilemap


def daylight(tilemap: TileMap) -> float:
    return float(read_key(MapProperties, tilemap.properties, "daylight"))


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
    return {site.name: read_key(SiteProperties, site.properties, "role") for site in marked(tilemap, "site")}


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
    area = arena(tilemap)
    return FieldTerrain(costs, _currents(tilemap), (*area.topleft, *area.bottomright) if area else None)


def _cost(tilemap: TileMap, walkable: int, cost: object, water: object) -> float:
    if not walkable:
        return WATER if water else WALL
    if not isinstance(cost, int | float) or not LOWEST_COST <= cost <= HIGHEST_COST:
        remedy = f"Use a number from {LOWEST_COST} to {HIGHEST_COST}"
        raise ContentError(tilemap.path, f"has a tile that costs {quoted(cost)}", remedy=remedy)
    return float(cost)


def _currents(tilemap: TileMap) -> Iterator[Current]:
    for current in marked(tilemap, "current"):
        box, (x, y) = current.bounds, Reader(strict=False).read(CurrentProperties, current.properties)
        edges = box.x, box.y, box.x + box.width, box.y + box.height
        left, top, right, bottom = (edge * scale(tilemap) for edge in edges)
        yield Current(left, top, right, bottom, (x, y))
