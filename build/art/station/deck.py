"""The station's deck and furniture as tilesets. Its maps are ordinary Tiled files, which name these tiles."""

from collections.abc import Iterator

import pygame

from art.pixels import sheet
from art.station.flat import (
    AQUA,
    CORAL,
    HULL,
    LEAF,
    LILAC,
    MINT,
    MIST,
    NAVY,
    SLATE,
    STEEL,
    SUN,
    TEAL,
    WHITE,
    Flat,
)

TILE = 48
FLOORS = (HULL, MINT, "#dcd8fb", "#ffe6dc")
AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
HULLS = ((0,), (1,), (2,), (3,), (4,), (5,), (6,), (7,), (0, 1), (1, 2), (2, 3), (3, 0))
"""For each tile of the hull, which of those `AROUND` it are indoors."""
FIRST_SOLID = 8


def _floor(colour: str, stripe: str = "") -> pygame.Surface:
    art = Flat(TILE, TILE)
    art.box(pygame.Color(colour).lerp(STEEL, 0.35).hex[:7], 0, 0, TILE, TILE)
    art.box(colour, 0.5, 0.5, TILE - 1, TILE - 1, 5)
    if stripe == "across":
        art.box(TEAL, 8, 22, 32, 4, 2)
    elif stripe == "down":
        art.box(TEAL, 22, 8, 4, 32, 2)
    elif stripe == "vent":
        for row in range(4):
            art.box(MIST, 11, 11 + row * 7.5, 26, 3.5, 1.5)
    elif stripe == "pad":
        art.oval(CORAL, 24, 24, 19, rim=3)
        art.oval(WHITE, 24, 24, 11)
    return art.picture()


def _wall(kind: str) -> pygame.Surface:
    art = Flat(TILE, TILE)
    art.box(MIST, 0, 0, TILE, TILE)
    art.box(STEEL, 0, 0, TILE, 3)
    art.box(CORAL, 0, 37, TILE, 4)
    art.box(SLATE, 0, 45, TILE, 3)
    if kind == "window":
        art.box(WHITE, 2, 7, 44, 26, 12)
        art.box("#8fb9f5", 5, 10, 38, 20, 10)
        art.stroke(WHITE, 2, (14, 23), (20, 15))
    elif kind == "screen":
        art.box(NAVY, 5, 9, 38, 22, 4)
        art.stroke(AQUA, 1.5, (9, 22), (17, 22), (21, 14), (26, 26), (30, 19), (39, 19))
    return art.picture()


def _hull(indoors: tuple[int, ...]) -> pygame.Surface:
    art = Flat(TILE, TILE)
    for colour, reach, drop in (
        (SLATE, 19, 16),
        (STEEL, 18, 15),
        (SLATE, 19, 0),
        (WHITE, 18, 0),
        (STEEL, 2, 0),
    ):
        for x, y in (AROUND[side] for side in indoors):
            long_x, long_y = TILE * (not x), TILE * (not y)
            left, top = x * TILE - reach - long_x, y * TILE - reach - long_y
            art.box(colour, left, top, TILE + 2 * (reach + long_x), TILE + 2 * (reach + long_y) + drop, reach)
    return art.picture()


def _solar(mast: bool) -> pygame.Surface:
    art = Flat(TILE, TILE)
    if mast:
        art.box(SLATE, 0, 19, TILE, 10)
        art.box(WHITE, 0, 20, TILE, 6)
        art.box(STEEL, 21, 0, 6, TILE)
        return art.picture()
    art.box(NAVY, 3, 0, 42, TILE)
    for cell in range(4):
        art.box("#4f74d9" if cell % 3 else "#6b8ff0", 5 + cell % 2 * 20, 1 + cell // 2 * 24, 18, 22, 2)
    return art.picture()


def _prop(kind: str) -> pygame.Surface:
    art = Flat(TILE, 2 * TILE)
    if kind in ("fern", "tomato"):
        for x, y in ((10, 48), (38, 48), (15, 35), (33, 34), (24, 26)):
            art.stroke("#1f8f5f", 2, (24, 70), (x, y))
            art.oval("#1f8f5f" if y > 40 else LEAF, x, y, 8, 10)
        for x, y in ((13, 46), (30, 33), (35, 52), (22, 56), (19, 30)) if kind == "tomato" else ():
            art.oval(CORAL, x, y, 4)
        art.box(MIST, 6, 68, 36, 24, 9)
        art.box(WHITE, 3, 65, 42, 15, 7)
    elif kind == "desk":
        art.box(MIST, 4, 68, 40, 24, 5)
        art.box(WHITE, 2, 62, 44, 18, 6)
        art.box(NAVY, 6, 36, 36, 28, 5)
        for bar, height in enumerate((8, 14, 11, 19)):
            art.box(SUN if bar == 3 else AQUA, 11 + bar * 7, 59 - height, 5, height, 1)
            art.oval(STEEL if bar else CORAL, 13 + bar * 7.5, 72, 2.2)
    elif kind == "tank":
        art.box(MIST, 7, 26, 34, 66, 14)
        art.box(WHITE, 7, 26, 27, 64, 13)
        art.box(TEAL, 17, 42, 14, 34, 7)
        art.box(AQUA, 19, 55, 10, 19, 5)
    elif kind == "crate":
        art.box("#e8a92a", 4, 58, 40, 34, 6)
        art.box(SUN, 4, 52, 40, 20, 6)
        art.box(WHITE, 20, 52, 8, 40)
    else:
        art.stroke(SLATE, 3, (11, 90), (24, 60), (37, 90))
        art.stroke(WHITE, 13, (12, 62), (34, 38))
        art.stroke(LILAC, 16, (34, 38), (37, 35))
        art.oval(NAVY, 39, 33, 4.5)
    return art.picture(SLATE)


def _tileset(
    name: str, tiles: list[pygame.Surface], first_solid: int
) -> Iterator[tuple[str, pygame.Surface | bytes]]:
    picture = sheet(tiles, columns := min(8, len(tiles)))
    solid = '<properties><property name="solid" type="bool" value="true"/></properties>'
    count = picture.height // tiles[0].height * columns
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" name="{name}" tilewidth="{TILE}" tileheight="{tiles[0].height}"'
        f' tilecount="{count}" columns="{columns}">',
        f' <image source="{name}.png" width="{picture.width}" height="{picture.height}"/>',
        *(f' <tile id="{tile}">{solid}</tile>' for tile in range(first_solid, len(tiles))),
        "</tileset>\n",
    ]
    yield f"tilesets/{name}.png", picture
    yield f"tilesets/{name}.tsx", "\n".join(lines).encode()


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    floors = [*map(_floor, FLOORS), *(_floor(HULL, stripe) for stripe in ("across", "down", "vent", "pad"))]
    solids = [*map(_wall, ("plain", "window", "screen")), *map(_hull, HULLS), _solar(False), _solar(True)]
    yield from _tileset("deck", floors + solids, FIRST_SOLID)
    yield from _tileset(
        "furniture", [*map(_prop, ("fern", "tomato", "desk", "tank", "crate", "telescope"))], 0
    )
