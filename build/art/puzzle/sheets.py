"""Lays out the pieces, the companions' poses and the marks, and lists them as characters."""

import plistlib
from collections.abc import Iterator
from dataclasses import replace

import pygame

from art.atlas import atlas
from art.cast import hair, hats, tools, views
from art.cast.colours import SILVER, TAN
from art.cast.people import PEOPLE
from art.cast.person import MOODS, SLIGHT, Person
from art.cast.poses import Motion, Pose
from art.cast.sheets import WALK_TIMING, Entries
from art.marks import LEGEND, edged
from art.pixels import blank, doubled, sheet, stamp
from art.puzzle.pieces import PIECES
from art.solids import Model
from game.core.palette import RED, STONE

BRACED = Pose(arm=95, free_arm=95, look="fierce", lean=16, nod=-10)
POSES: dict[str, Motion] = {
    "orla": (
        replace(BRACED, lean=-6, crouch=1.5),
        replace(BRACED, stride=1.3, crouch=1.5),
        replace(BRACED, stride=-1.3),
    ),
    "finch": (
        Pose(arm=-30, free_arm=60, lean=-10, crouch=1, look="fierce"),
        Pose(arm=150, free_arm=120, lean=6, rise=2, nod=-10, stride=1),
        Pose(arm=120, free_arm=100, lean=-8, nod=-12, look="glad", stride=-1),
    ),
    "tam": (
        Pose(arm=165, free_arm=160, tool=-20, lean=-10, rise=2, look="shut"),
        Pose(arm=75, free_arm=70, tool=95, lean=16, crouch=2, look="fierce"),
        Pose(arm=110, free_arm=130, tool=40, look="glad"),
    ),
    "iris": (
        Pose(arm=60, free_arm=20),
        Pose(arm=115, free_arm=60, lean=8, look="shut"),
        Pose(arm=100, free_arm=40, look="glad"),
    ),
}
EMPTY_HANDED = ("orla", "finch")
POSE_CELL = 28
WATCHMAN = Person(
    SLIGHT, skin=TAN, coat=STONE, brows=SILVER,
    wears=(hair.side_tufts(SILVER), hats.wrinkles(TAN), hair.beard(SILVER, 13), hats.spectacles(),
           hats.bucket_hat(RED)),
    held=tools.BASKET, eyes="kind", manner="gentle",
)  # fmt: skip

FLAME = "...o... ..oo... ..ogo.o .oggooo ooggygo ogywygo ogwwwgo .ogwgo. ..ooo.."
MARKS = {
    "undo": """
        ...w.......... ..ww.......... .wwwwwwwww.... wwwwwwwwwwww.. .wwwwwwwwwwww. ..ww......www.
        ...w.......www ...........www ...........www ..........www. ....wwwwwwwww. ....wwwwwww...
    """,
    "reset": """
        ....wwwww...w. ..wwwwwwwww.w. .www.....wwww. .ww.....wwwww. ww.....wwwwww. ww............
        ww............ ww.........ww. .ww.......ww.. .www.....www.. ..wwwwwwwww... ....wwwww.....
    """,
    "hint": """
        ..yyyyy.. .yyyyyyy. yyy...yyy yy....yyy .....yyy. ....yyy.. ...yyy... ...yyy... .........
        ...yyy... ...yyy...
    """,
    "flame": FLAME,
    "flame_spent": FLAME.translate(str.maketrans("ogyw", "skkk")),
}
SHOVE = "....w.... ...www... ..wwyww.. .wwyyyww. wwyyyyyww ...yyy... ...ggg..."


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    blocks = {
        name: sheet([draw(row, frame) for row in range(4) for frame in range(3)], 3)
        for name, draw in PIECES.items()
    }
    for name, motion in POSES.items():
        person = replace(PEOPLE[name], held=Model()) if name in EMPTY_HANDED else PEOPLE[name]
        blocks[f"{name}_at_work"] = views.walker(person, motion, POSE_CELL)
    blocks["flue"] = views.walker(WATCHMAN)
    entries: Entries = {}
    for name, block in blocks.items():
        path = f"images/characters/{'!$' if name in PIECES else '$'}{name}.png"
        entries[name] = {"walk": {"filename": path, "index": 0, **WALK_TIMING}}
        yield path, doubled(block)
    faces, path = views.faces(WATCHMAN), "images/faces/flue.png"
    entries["flue"]["face"] = {"filename": path, "index": 0, "moods": MOODS}
    yield path, doubled(sheet([faces, blank(faces.size)], 1))
    pieces = {name: entries.pop(name) for name in PIECES}
    yield "data/characters/pieces.plist", plistlib.dumps(pieces, sort_keys=False)
    yield "data/characters/at_work.plist", plistlib.dumps(entries, sort_keys=False)
    marks = {name: stamp(grid, LEGEND) for name, grid in MARKS.items()}
    for direction, turn in (("up", 0), ("left", 90), ("down", 180), ("right", 270)):
        marks[f"shove_{direction}"] = pygame.transform.rotate(stamp(SHOVE, LEGEND), turn)
    yield from atlas(
        "images/puzzle_marks", {f"mark_{name}": doubled(edged(mark)) for name, mark in marks.items()}
    )
