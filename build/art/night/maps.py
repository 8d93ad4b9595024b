"""The fields, each at low and at high water, and a camp on each turf.

Unlike the story's maps these are baked: a field's two tides must agree, and every camp has the same people.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise, product
from math import dist, sin
from pathlib import Path
from random import Random
from xml.etree import ElementTree

from art.tiled import TILE, Properties, add_properties, child, document
from drafting.catalogue import Catalogue
from drafting.sketch import Cell, Placement, Sketch
from drafting.tmx import Draft

ASSETS = Path(__file__).parents[3] / "assets"
SIDE, DABS = 25, 24
POST, WAY = 3, 6
"""Cells along a lane from the hearth."""

Stroke = tuple[float, *tuple[Cell, ...]]
"""A radius, and the points that a brush of it is drawn through."""
Thing = tuple[str, str, Cell, Properties]
"""An object's name, class, cell and properties."""


@dataclass(frozen=True)
class Turf:
    path: str
    trees: str
    shrubs: str
    flowers: str
    music: str
    ambient: str = "#ff6468b4"


@dataclass(frozen=True)
class Field:
    turf: str
    lanes: Mapping[str, tuple[Cell, ...]]
    """The corners of each road, from the hearth outward."""
    lamps: tuple[Cell, Cell]
    water: tuple[Stroke, ...]
    flood: tuple[Stroke, ...]
    rock: tuple[Stroke, ...] = ()


TURFS = {
    "meadow": Turf("path", "oak oak willow bush", "bush azalea rock", "daisies buttercups grass", "village"),
    "autumn": Turf(
        "path", "maple maple ginkgo sumac", "sumac rock marigolds", "leaves gold_leaves poppies", "market"
    ),
    "fen": Turf("trail", "willow snag bush", "bush glowcaps stump", "bluebells grass", "marsh"),
    "heath": Turf("gravel", "pine pine crag gorse", "gorse boulder rock", "heather pebbles", "gorge"),
    "moss": Turf(
        "gravel", "blossom blossom bamboo azalea", "azalea crystals hydrangea", "petals bluebells", "source"
    ),
}
FIELDS = {
    "ford": Field(
        "meadow",
        {
            "north": ((12, 17), (12, 2)),
            "west": ((12, 17), (5, 17), (5, 2)),
            "east": ((12, 17), (19, 17), (19, 2)),
        },
        lamps=((9, 14), (16, 14)),
        water=((1.6, (0, 11), (7, 11), (12, 10), (18, 11), (24, 10)),),
        flood=(
            (2.2, (0, 11), (7, 10), (12, 10), (18, 10), (24, 10)),
            (1.5, (7, 20), (9, 21)),
            (1.5, (17, 21)),
        ),
    ),
    "isle": Field(
        "autumn",
        {
            "north": ((12, 12), (12, 2)),
            "west": ((12, 12), (2, 12)),
            "east": ((12, 12), (22, 12)),
            "south": ((12, 12), (12, 22)),
        },
        lamps=((10, 10), (15, 15)),
        water=((1.5, (0, 5), (6, 7), (10, 6), (16, 6), (18, 9)), (1.5, (6, 16), (9, 19), (15, 19), (24, 20))),
        flood=((1.5, (6, 7), (6, 16)), (1.5, (18, 9), (19, 12), (18, 19))),
    ),
    "mere": Field(
        "fen",
        {
            "north": ((12, 13), (12, 6), (7, 6), (7, 2)),
            "west": ((12, 13), (2, 13)),
            "east": ((12, 13), (22, 13)),
            "south": ((12, 13), (12, 20), (19, 20), (19, 22)),
        },
        lamps=((10, 16), (15, 11)),
        water=(
            (2.0, (7, 10), (9, 9)),
            (2.0, (17, 17), (19, 17)),
            (1.9, (16, 7), (18, 6)),
            (2.0, (6, 17), (7, 18)),
        ),
        flood=((1.9, (18, 7), (19, 10)), (1.8, (6, 17), (9, 20)), (1.5, (6, 10), (6, 17))),
    ),
    "pass": Field(
        "heath",
        {
            "north": ((12, 18), (12, 2)),
            "west": ((12, 18), (3, 18), (3, 6)),
            "east": ((12, 18), (20, 18), (20, 6)),
        },
        lamps=((10, 16), (15, 16)),
        water=((1.6, (9, 12), (7, 14)), (1.6, (17, 14), (16, 12))),
        flood=((1.4, (0, 14), (7, 14)), (1.4, (9, 12), (16, 12)), (1.4, (17, 14), (24, 14))),
        rock=((2.0, (8, 0), (8, 8)), (2.0, (17, 0), (17, 8)), (1.6, (6, 22), (8, 23)), (1.6, (17, 22))),
    ),
    "meeting": Field(
        "moss",
        {
            "north": ((12, 16), (12, 2)),
            "west": ((12, 16), (2, 16), (2, 12)),
            "east": ((12, 16), (21, 16), (21, 12)),
        },
        lamps=((10, 13), (15, 13)),
        water=(
            (1.5, (4, 0), (7, 8), (6, 19), (12, 23)),
            (1.5, (21, 0), (17, 8), (18, 19), (12, 23), (12, 24)),
        ),
        flood=((1.5, (7, 8), (12, 9), (17, 8)), (1.8, (7, 21), (12, 22), (17, 21))),
    ),
    "tarn": Field(
        "moss",
        {
            "north": ((12, 17), (12, 2)),
            "west": ((12, 17), (3, 17), (3, 4)),
            "east": ((12, 17), (21, 17), (21, 4)),
        },
        lamps=((9, 19), (16, 19)),
        water=((2.0, (9, 14), (7, 12), (9, 8)), (2.0, (16, 14), (18, 11), (16, 9))),
        flood=(
            (1.6, (0, 22), (6, 21), (12, 22), (24, 21)),
            (1.8, (9, 8), (7, 4), (8, 0)),
            (1.8, (16, 9), (18, 5), (17, 0)),
        ),
    ),
}

CAMP_SIZE, FIRE = (29, 21), (14, 10)
CAMP_PROPS: dict[str, list[tuple[float, int]]] = {
    "campfire": [(0, 0)],
    "wayside_shrine": [(0, -4)],
    "stone_lantern": [(-2, -3), (2, -3)],
    "cart": [(4.5, -2)],
    "jars": [(4, 0)],
    "sacks": [(5, 0)],
    "log": [(-2.5, 2)],
    "woodpile": [(-5, 0)],
    "banner": [(-4, -3)],
    "lamp": [(-1, 4), (3, 3)],
    "rowing_boat": [(3.5, 6)],
    "floating_lantern": [(-4, 6), (7, 7), (-9, 7)],
}
"""From the fire."""
KEEPERS: dict[str, tuple[Cell, Properties]] = {
    "scout": ((-2, 0), {"character": "wick", "light": 120}),
    "shrine": ((0, -3), {"character": "sparkle", "light": 110}),
    "pedlar": ((3, -1), {"character": "plum", "light": 100}),
    "watch": ((2, 2), {"character": "watch_bell", "light": 70}),
}
VISITORS = ("pip", "sorrel", "newt", "toll", "juniper", "bao", "tallow", "mire")
VISITORS_PLACE = (-3, -2)


def bake() -> Iterator[tuple[str, bytes]]:
    catalogue = Catalogue(ASSETS / "tilesets")
    for (name, field), tide in product(FIELDS.items(), ("low", "high")):
        tmx = _drafted(_field_sketch(field, tide == "high"), catalogue, "mission", _places(field))
        yield f"maps/night/{name}_{tide}.tmx", tmx
    for turf in TURFS:
        yield f"maps/night/camp_{turf}.tmx", _drafted(_camp_sketch(turf), catalogue, "people", _people())


def _drafted(sketch: Sketch, catalogue: Catalogue, layer: str, things: Iterator[Thing]) -> bytes:
    """The draft is aimed at a file that is not there, so that nothing is kept from the last bake."""
    root = ElementTree.fromstring(Draft(sketch, catalogue, ASSETS / "maps" / "night" / "draft").to_tmx())
    group = root.findall("objectgroup[@name='people']")[0]
    group.set("name", layer)
    for number, (name, kind, (x, y), properties) in enumerate(things, start=1):
        middle = {"x": x * TILE + TILE // 2, "y": y * TILE + TILE // 2}
        add_properties(thing := child(group, "object", id=number, name=name, type=kind, **middle), properties)
        child(thing, "point")
    return document(root)


def _painted(strokes: tuple[Stroke, ...], size: Cell = (SIDE, SIDE)) -> set[Cell]:
    """The brush swells and thins, so that no bank is straight."""
    cells = set()
    for radius, *points in strokes:
        for (x, y), (to_x, to_y) in pairwise([points[0], *points]):
            for step in range(DABS + 1):
                dab = x + (to_x - x) * step / DABS, y + (to_y - y) * step / DABS
                reach = radius + 0.3 * sin(dab[0] * 0.9 + dab[1] * 1.1)
                near = product(*(range(round(part) - 3, round(part) + 4) for part in dab))
                cells |= {cell for cell in near if dist(cell, dab) <= reach}
    return {(x, y) for x, y in cells if 0 <= x < size[0] and 0 <= y < size[1]}


def _along(corners: tuple[Cell, ...]) -> list[tuple[Cell, bool]]:
    """Each cell of a road, and whether it runs north and south there."""
    steps = [(corners[0], True)]
    for (x, y), (to_x, to_y) in pairwise(corners):
        length = abs(to_x - x) + abs(to_y - y)
        cells = ((x + (to_x - x) * n // length, y + (to_y - y) * n // length) for n in range(1, length + 1))
        steps += [(cell, x == to_x) for cell in cells]
    return steps


def _roads(field: Field, water: set[Cell]) -> dict[Cell, list[str]]:
    """Two cells wide, and off the map. Where both are in water there is a bridge."""
    roads: dict[Cell, list[str]] = {}
    for *corners, (x, y) in field.lanes.values():
        across, down = ((to > at) - (to < at) for at, to in zip(corners[-1], (x, y), strict=True))
        for (road_x, road_y), upright in _along((*corners, (x + 2 * across, y + 2 * down))):
            pair = (road_x, road_y), (road_x + upright, road_y + (not upright))
            bridge = ["river", "deck" if upright else "bridge"]
            roads |= dict.fromkeys(pair, bridge if water.issuperset(pair) else [TURFS[field.turf].path])
    return roads


def _field_sketch(field: Field, flooded: bool) -> Sketch:
    turf, rock = TURFS[field.turf], _painted(field.rock)
    water = _painted(field.water + field.flood * flooded)
    roads, hearth = _roads(field, water), next(iter(field.lanes.values()))[0]
    words = {}
    for cell in product(range(SIDE), range(SIDE)):
        edge, chance = min(*cell, *(SIDE - 1 - part for part in cell)), Random(f"{cell}").random()
        room = min(dist(cell, spot) for spot in (*roads, *field.lamps))
        if dist(cell, hearth) < 2:
            words[cell] = [turf.path, "paving"]
        elif cell in roads:
            words[cell] = roads[cell]
        elif cell in water:
            words[cell] = ["river", "lilies", *"-" * 7]
        elif cell in rock:
            words[cell] = ["cliff"]
        elif edge == 0 or (room > 2.5 and chance < 0.6 / edge):
            # A tree in the south would hide whoever is behind it.
            tall = edge < 3 and cell[1] < SIDE - 4
            words[cell] = (turf.trees if tall else turf.shrubs).split()
        else:
            words[cell] = [*turf.flowers.split(), *"-" * 4]
    return Sketch(field.turf, SIDE, SIDE, words, [], [], {"ambient": turf.ambient})


def _places(field: Field) -> Iterator[Thing]:
    yield "home", "place", next(iter(field.lanes.values()))[0], {}
    for name, role, cell in zip(("left", "right"), ("swarm", "ranged"), field.lamps, strict=True):
        yield name, "site", cell, {"role": role}
    for lane, corners in field.lanes.items():
        steps = _along(corners)
        (x, y), upright = steps[POST]
        yield lane, "place", corners[-1], {}
        yield f"{lane}_way", "place", steps[WAY][0], {}
        yield f"{lane}_post", "place", (x, y), {}
        yield f"{lane}_side", "place", (x + upright, y + (not upright)), {}


def _camp_sketch(name: str) -> Sketch:
    turf, (width, height), (fire_x, fire_y) = TURFS[name], CAMP_SIZE, FIRE
    river = _painted(((2.2, (0, 16), (9, 17), (20, 17), (28, 16)),), CAMP_SIZE)
    words = {}
    for x, y in product(range(width), range(height)):
        away, pier = dist((x * 0.8, y), (fire_x * 0.8, fire_y)), x in (fire_x, fire_x + 1)
        if (x, y) in river:
            words[x, y] = ["river", "deck"] if pier and y < 17 else ["river", "lilies", *"-" * 7]
        elif away < 2.3 or (pier and fire_y < y < 16) or (x == fire_x and fire_y - 4 < y < fire_y):
            words[x, y] = [turf.path]
        elif away > 6 and (x, y + 1) not in river:
            words[x, y] = [*turf.trees.split(), *"-" * (3 if away < 8 else 2)]
        else:
            words[x, y] = [*turf.flowers.split(), *"-" * 5]
    props = [
        Placement(prop, fire_x + x, fire_y + y) for prop, places in CAMP_PROPS.items() for x, y in places
    ]
    properties = {"ambient": "#ff4c52a0", "music": turf.music, "title": "night.camp"}
    return Sketch(name, width, height, words, props, [], properties)


def _people() -> Iterator[Thing]:
    x, y = FIRE
    yield "start", "spawn", (x, y + 2), {}
    yield "welcome", "npc", (x, y + 3), {"trigger": "enter", "once": False, "script": "night_welcome"}
    for name, ((across, down), properties) in KEEPERS.items():
        yield name, "npc", (x + across, y + down), {**properties, "script": f"night_{name}"}
    for name in VISITORS:
        properties = {"character": name, "light": 90, "script": f"night_{name}"}
        yield name, "npc", (x + VISITORS_PLACE[0], y + VISITORS_PLACE[1]), properties
