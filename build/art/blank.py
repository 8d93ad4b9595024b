"""The two pictures of the starter `blank`: plain on purpose, to be painted over."""

from collections.abc import Iterator

import pygame

from art.pixels import sheet, stamp

LEGEND = {
    "k": (40, 44, 56),
    "w": (250, 250, 250),
    "b": (70, 130, 220),
    "f": (214, 216, 222),
    "g": (200, 202, 210),
    "s": (110, 116, 134),
}
FACES = ("kwkwwkwk", "kkwkwwwk", "kwwwkwkk", "kwwwwwwk")
LEGS = (".kk.....", ".kk..kk.", ".....kk.")


def _walker(face: str, legs: str) -> pygame.Surface:
    rows = [
        ".kkkkkk.",
        "kwwwwwwk",
        face,
        face,
        "kwwwwwwk",
        ".kkkkkk.",
        *["kbbbbbbk"] * 3,
        ".kkkkkk.",
        ".kk..kk.",
        legs,
    ]
    return stamp(" ".join(f"....{row}...." for row in ["." * 8] * 4 + rows), LEGEND)


def bake() -> Iterator[tuple[str, pygame.Surface]]:
    tiles = [stamp(f"{fill * 15}{line} " * 15 + line * 16, LEGEND) for fill, line in ("fg", "sk")]
    yield "../starters/blank/tilesets/room.png", sheet(tiles, 2)
    yield (
        "../starters/blank/images/$hero.png",
        sheet([_walker(face, legs) for face in FACES for legs in LEGS], 3),
    )
