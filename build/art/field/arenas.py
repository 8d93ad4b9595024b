"""Arenas: fields of 13 by 15 tiles, which fit a phone either way up, set in woods that fill a wider screen.

Each is a grid in a sketch's letters. Water, roads and cliffs that reach its edge carry on to the map's.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from math import dist
from random import Random
from xml.etree import ElementTree

from art.field.turfs import TURFS, Thing, drafted
from art.tiled import TILE, Properties, child, document
from drafting.sketch import LETTERS, Cell, Placement, Sketch

WIDTH, HEIGHT = 13, 15
LEFT, TOP = 8, 7
"""Tiles of scenery on either side, and above and below."""
TIDAL = {",": ".~", "i": ":|", "-": ":="}
"""What each of these letters is at low water, and at high."""
CLEARING = 2.4
"""The woods keep this far from a place."""

Spot = tuple[float, float]


@dataclass(frozen=True)
class Arena:
    turf: str
    grid: str
    places: Mapping[str, Spot]
    """In tiles from the grid's corner. Waves set out from beyond its edge."""
    sites: Mapping[str, tuple[Spot, str]] = field(default_factory=dict)
    props: Mapping[str, tuple[Spot, ...]] = field(default_factory=dict)
    tower: Cell | None = None


ARENAS = {
    "meadow": Arena(
        "meadow",
        """
        ......::.....
        ......::.....
        ......::.....
        ~~....::...~~
        ~~~~~~||~~~~~
        ..~~~~||~~~~.
        ....~~||~~...
        ......::.....
        ......::.....
        ......::.....
        ......::.....
        ......::.....
        ~............
        ~~~........~~
        ~~~~......~~~
        """,
        {"home": (6.5, 12), "north": (6.5, -3), "bridge": (6.5, 8), "reeds": (2, 8), "brook": (11, 8)},
        props={"scarecrow": ((1, 10),), "haystack": ((11.5, 11),), "ducks": ((2, 4),), "reeds": ((11, 3),)},
        tower=(2, 1),
    ),
    "market": Arena(
        "autumn",
        """
        ...::....~~..
        ...::....~~..
        ...::...~~~..
        ~~~||~~~~~~..
        ~~~||~~~~~~..
        ~..::....~~~.
        ...::.....~~.
        ...::.....~~.
        ...:::::::==:
        ...:::::::==:
        .........~~~.
        .........~~..
        .........~~..
        ........~~~..
        ........~~...
        """,
        {"home": (4, 11), "road": (3.5, -3), "woods": (16, 8.5), "bridge": (3.5, 6), "ford": (8, 8.5)},
        {"bridgehead": ((6.5, 6.5), "heavy")},
        {
            "fruit_stall": ((0.5, 8),),
            "pumpkins": ((0, 13),),
            "sampan": ((7, 3.6),),
        },
        (11, 2),
    ),
    "marsh": Arena(
        "fen",
        """
        ......::.....
        ......::.....
        .~~~~~||~~~~~
        .~~~~~||~~~~~
        .~~~..::.....
        .~~~..::.....
        .~~~..::::::.
        .~~~..::::::.
        .~~~..::~~::.
        .~~~..::~~::.
        .~~~..::~~||~
        .~~~....~~||~
        .~~~....~~::.
        .~~~....~~::.
        .~~~....~~::.
        """,
        {
            **{
                "home": (5, 12.5),
                "north": (6.5, -3),
                "ridge": (10.5, 17),
                "copse": (-4, 7),
                "mere": (-3, 2),
            },
            "quay": (5, 9),
            "causeway": (6.5, 5),
            "ford": (10.5, 8.5),
            "sluice": (9, 4),
            "race": (2, 2),
            "course_1": (2.5, 13.5),
            "course_2": (2.5, 9),
            "course_3": (2.5, 4.5),
        },
        {"withies": ((9.9, 6.5), "swarm")},
        {"egret": ((9, 12),), "rushes": ((1, 6), (8, 9)), "glowcaps": ((12, 4),)},
        (0, 5),
    ),
    "gorge": Arena(
        "heath",
        """
        ..::.....::..
        ..::.....::..
        ..::.....::..
        ..::.....::..
        ..::.~~~.::..
        ~~||~~~~~||~~
        ~~||~~~~~||~~
        ..::.~~~.::..
        ..::..~..::..
        ..::.....::..
        ..:::::::::..
        .............
        ~...........~
        ~~.........~~
        ~~~.......~~~
        """,
        {
            "home": (6, 12),
            "gully": (2.5, -3),
            "scree": (9.5, -3),
            "west_bridge": (2.5, 8),
            "east_bridge": (9.5, 8),
            "west_cask": (3, 9),
            "west_run": (2.5, 3),
            "east_cask": (9, 9),
            "east_run": (9.5, 3),
        },
        {
            "foot": ((1, 9.5), "swarm"),
            "ford": ((11, 9.5), "heavy"),
            "west": ((3.5, 2.5), "ranged"),
            "east": ((8.5, 2.5), "shock"),
        },
        {"cairn": ((0, 3), (12, 3)), "river_rock": ((6, 5), (0, 6))},
        (6, 2),
    ),
    "source": Arena(
        "moss",
        """
        .~~...::..~~.
        .~~~~~||~~~~.
        .~~~~~||~~~~.
        .~~...::..~~.
        :==:..::..~~.
        :==:::::..~~.
        .~~...::..~~.
        .~~...::..~~.
        .~~...::..~~.
        .~~...::..~~.
        .~~...::..~~.
        .~~~..::::==:
        .~~~.....:==:
        ..~~......~~.
        ..~~~.....~~.
        """,
        {
            **{
                "home": (6, 8.5),
                "shore": (-4, 4.5),
                "steps": (16, 11.5),
                "pool": (6.5, -3),
                "throne": (6.5, 1),
            },
            "west_bridge": (4, 4.5),
            "east_bridge": (8, 11.5),
            "mouth": (6.5, 5),
            "rear": (5, 12),
        },
        {"west": ((4.6, 3.4), "ranged"), "east": ((7.8, 13.2), "shock")},
        {"lotus": ((4, 1), (10, 7), (1, 12)), "crystals": ((0, 8), (12, 8))},
        (12, 1),
    ),
}


def bake() -> Iterator[tuple[str, bytes]]:
    for name, arena in ARENAS.items():
        yield f"maps/arenas/{name}.tmx", arena_tmx(arena, "arenas")


def arena_tmx(arena: Arena, folder: str, flooded: bool = False) -> bytes:
    root = ElementTree.fromstring(drafted(_sketch(arena, flooded), folder, "mission", _things(arena)))
    box = {"x": LEFT * TILE, "y": TOP * TILE, "width": WIDTH * TILE, "height": HEIGHT * TILE}
    child(root.findall("objectgroup[@name='mission']")[0], "object", id=999, type="arena", **box)
    return document(root)


def _things(arena: Arena) -> Iterator[Thing]:
    for name, (x, y) in arena.places.items():
        yield name, "place", (x + LEFT, y + TOP), {}
    for name, ((x, y), role) in arena.sites.items():
        yield name, "site", (x + LEFT, y + TOP), {"role": role}
    if arena.tower:
        x, y = arena.tower
        yield "tower", "tower", (x + LEFT, y + TOP), {}
        yield "beacon", "place", (x + LEFT, y + TOP + 1), {}


def _sketch(arena: Arena, flooded: bool) -> Sketch:
    turf, rows, words = TURFS[arena.turf], arena.grid.split(), {}
    spots = [*arena.places.values(), *([arena.tower] if arena.tower else [])]
    for x, y in product(range(-LEFT, WIDTH + LEFT), range(-TOP, HEIGHT + TOP)):
        column, row = min(max(x, 0), WIDTH - 1), min(max(y, 0), HEIGHT - 1)
        letter, beyond = rows[row][column], max(abs(x - column), abs(y - row))
        letter = TIDAL[letter][flooded] if letter in TIDAL else letter
        wooded = beyond and min(dist((x, y), spot) for spot in spots) > CLEARING
        if dist((x, y), arena.places["home"]) < 1.3:
            cell = [turf.path, "paving"]
        elif letter == "~":
            cell = ["river", "lilies", *"-" * 9]
        elif letter != ".":
            cell = LETTERS[letter].replace("path", turf.path).split()
        elif wooded and Random(f"{x} {y}").random() < 0.45:
            # A tree beside the arena, or south of it, would hide whoever is behind it.
            cell = (turf.trees if beyond > (3 if y >= HEIGHT else 1) else turf.shrubs).split()
        else:
            cell = [*turf.flowers.split(), *"-" * 9]
        words[x + LEFT, y + TOP] = cell
    standing = {**arena.props, **({"beacon": (arena.tower,)} if arena.tower else {})}
    props = [Placement(name, x + LEFT, y + TOP) for name, where in standing.items() for x, y in where]
    properties: Properties = {"ambient": turf.ambient, "daylight": 0.2}
    return Sketch(arena.turf, WIDTH + 2 * LEFT, HEIGHT + 2 * TOP, words, props, [], properties)
