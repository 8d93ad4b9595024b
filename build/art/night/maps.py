"""The fields, each at low and at high water, and a camp on each turf.

These are baked, since a field's two tides must agree, and every camp has the same people.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from math import dist, sin

from art.field.arenas import HEIGHT, WIDTH, Arena, Spot, arena_tmx
from art.field.turfs import TURFS, Thing, drafted
from art.tiled import Properties
from drafting.sketch import Cell, Placement, Sketch

Stroke = tuple[float, *tuple[Cell, ...]]
"""A radius, and the points that a brush of it is drawn through."""
DABS = 24
NORTH, SOUTH, WEST, EAST = (0, -1), (0, 1), (-1, 0), (1, 0)


def _ground(turf: str, grid: str, home: Spot, lamps: tuple[Spot, Spot], **lanes: tuple[Spot, Cell]) -> Arena:
    """Each lane is given by the post that guards it, and the way that it leaves from there."""
    places = {"home": home}
    for lane, ((x, y), (across, down)) in lanes.items():
        places[lane] = (WIDTH // 2 + 10 * across if across else x, HEIGHT // 2 + 10 * down if down else y)
        places[f"{lane}_way"] = (x + 2 * across, y + 2 * down)
        places[f"{lane}_post"], places[f"{lane}_side"] = (x, y), (x + 0.8 * abs(down), y + 0.8 * abs(across))
    return Arena(turf, grid, places, {"left": (lamps[0], "swarm"), "right": (lamps[1], "ranged")})


GROUNDS = {
    "ford": _ground(
        "meadow",
        """
        .::...::..::.
        .::...::..::.
        ,ii,,,ii,,ii,
        ~||~~~||~~||~
        ~||~~~||~~||~
        .::.~.::..::.
        .::...::..::.
        .:::::::::::.
        ......::.....
        ......::.....
        .............
        ,...........,
        ,,.........,,
        ,,,.......,,,
        ,,,,.....,,,,
        """,
        (6.5, 10.5),
        ((3, 9), (10, 9)),
        north=((6.5, 6), NORTH),
        west=((1.5, 6), NORTH),
        east=((10.5, 6), NORTH),
    ),
    "isle": _ground(
        "autumn",
        """
        ......::.....
        ...,,,ii,,,..
        .~~~~~||~~~~.
        .~~~~~||~~~~.
        .~~,..::.,~~.
        .~~...::..~~.
        .~~...::..~~.
        :==:::::::==:
        :==:::::::==:
        .~~...::..~~.
        .~~,..::.,~~.
        .~~~~~||~~~~.
        .~~~~~||~~~~.
        ...,,,ii,,,..
        ......::.....
        """,
        (6, 7.5),
        ((4.3, 6), (8.2, 9.2)),
        north=((6.5, 4.5), NORTH),
        west=((3.5, 7.5), WEST),
        east=((8.7, 7.5), EAST),
        south=((6.5, 10), SOUTH),
    ),
    "mere": _ground(
        "fen",
        """
        ~~~..::.~~~~~
        ~~~~.::.~~~~~
        ~~~~~||~~~~~~
        ~~~~~||~~~~,,
        .~~,.::..~~,.
        ,~~..::..:==:
        ,~~..::..:==:
        .~~..:::::~~.
        :==:::::..~~,
        :==::::::.~~,
        ,~~....::,~~.
        ~~~~~~~||~~~~
        ~~~~~~~||~~~~
        ~~~~,,.::.~~~
        ~~~,,..::..~~
        """,
        (6, 7.5),
        ((3.7, 5.5), (8.7, 9)),
        north=((5.5, 4.5), NORTH),
        west=((3.5, 8.5), WEST),
        east=((8.7, 5.5), EAST),
        south=((7.5, 10), SOUTH),
    ),
    "pass": _ground(
        "heath",
        """
        ......::.....
        ......::.....
        ...,,,ii,,,..
        ~~~~~~||~~~~~
        .~~~~~||~~~~.
        .~~,..::.,~~.
        .~~...::..~~.
        .~~...::..~~.
        :==:::::::==:
        :==:::::::==:
        .~~.......~~.
        ,~~.......~~,
        ,~~,.....,~~,
        .~~,,...,,~~.
        .~~,,,,,,,~~.
        """,
        (6, 10),
        ((4, 6.5), (8.5, 6.5)),
        north=((6.5, 6), NORTH),
        west=((3.5, 8.5), WEST),
        east=((8.7, 8.5), EAST),
    ),
    "meeting": _ground(
        "moss",
        """
        .~~...::..~~.
        .~~,,,ii,,~~.
        .~~~~~||~~~~.
        .~~~~~||~~~~.
        .~~...::..~~.
        :==:..::..~~.
        :==:..::..~~.
        .~~:..::.:==:
        .~~:::::::==:
        .~~.......~~.
        .~~,.....,~~.
        .~~~.....~~~.
        ,,~~~,,,~~~,,
        ...~~~~~~~...
        .....~~~.....
        """,
        (6, 8.5),
        ((4.3, 4.7), (8.6, 4.7)),
        north=((6.5, 5), NORTH),
        west=((3.5, 5.5), WEST),
        east=((8.7, 7.5), EAST),
    ),
    "tarn": _ground(
        "moss",
        """
        .~~..:::..~~.
        .~~,,iii,,~~.
        ~~~~~|||~~~~~
        ~~~~~|||~~~~~
        ~~~..:::..~~~
        ~~...:::...~~
        ~~...:::...~~
        ~~...:::...~~
        ==:::::::::==
        ==:::::::::==
        ~~.........~~
        ~~.........~~
        ~~,.......,~~
        ~~,,.....,,~~
        ~~~,,,,,,,~~~
        """,
        (6, 10.5),
        ((3.3, 6), (8.7, 6)),
        north=((6, 5), NORTH),
        west=((3, 8.5), WEST),
        east=((9, 8.5), EAST),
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
    for (name, ground), tide in product(GROUNDS.items(), ("low", "high")):
        yield f"maps/night/{name}_{tide}.tmx", arena_tmx(ground, "night", flooded=tide == "high")
    for turf in TURFS:
        yield f"maps/night/camp_{turf}.tmx", drafted(_camp_sketch(turf), "night", "people", _people())


def _painted(strokes: tuple[Stroke, ...], size: Cell) -> set[Cell]:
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
