"""The planet below, the title's station, and the marks that the engine draws over a map."""

from collections.abc import Iterator
from math import cos, pi, sin

import pygame

from art.atlas import atlas
from art.station.flat import CORAL, HULL, LILAC, MIST, NAVY, PEACH, SLATE, STEEL, SUN, TEAL, WHITE, Flat
from game.core.palette import mix, rgb
from game.core.rng import Rng

SIZE = WIDTH, HEIGHT = 1536, 1152
BANDS = ("#ffe3d0", PEACH, "#ffd9c2", "#ffb5a3", "#ffcdb8", "#f7a9a8", "#ffc2ae", "#e9a3b8")
ZENITH, HORIZON = rgb("a9c8f5"), rgb("eaf4ff")


def _sky() -> pygame.Surface:
    art, rng = Flat(*SIZE, fine=2), Rng(4)
    for band in range(48):
        art.box(
            "#{:02x}{:02x}{:02x}".format(*mix(ZENITH, HORIZON, min(1, band / 32))), 0, band * 24, WIDTH, 24
        )
    for _ in range(150):
        x, y, size = rng.below(WIDTH), rng.below(720), rng.choice((1, 1.5, 1.5, 2))
        art.oval(WHITE, x, y, size)
        if size == 2:
            art.box(WHITE, x - 6, y - 0.5, 12, 1)
            art.box(WHITE, x - 0.5, y - 6, 1, 12)
    for x, y, size in ((1250, 330, 46), (630, 400, 15), (170, 190, 26)):
        art.oval("#b9b0f3", x, y, size)
        art.oval("#e3defd", x - size * 0.13, y - size * 0.13, size * 0.81)
    art.oval("#f4f9ff", 900, 2190, 1500)
    art.oval(WHITE, 900, 2190, 1478)
    for index, colour in enumerate(BANDS):
        art.oval(colour, 900 + index * 16, 2190, 1466 - index * 44 - index**2 * 2 - 14 * (index % 2))
    for x, y, across in ((560, 905, 60), (1080, 850, 44), (860, 1010, 80)):
        art.oval("#fff1e6", x, y, across, across / 4)
        art.oval("#ffa08c", x, y, across * 0.6, across / 9)
    return art.picture()


def _station(phase: float) -> pygame.Surface:
    art = Flat(360, 220)
    art.box(STEEL, 10, 57, 340, 6, 3)
    for x in (6, 48, 90, 234, 276, 318):
        art.shape(NAVY, (x + 6, 34), (x + 40, 34), (x + 32, 86), (x - 2, 86))
        for row in range(3):
            left, top = x + 7.5 - row * 2.5, 37 + row * 16
            art.shape(
                LILAC if (x // 42 + row) % 4 == 0 else "#4f74d9",
                (left, top),
                (left + 29, top),
                (left + 27, top + 14),
                (left - 2, top + 14),
            )
    art.stroke(SLATE, 2, (180, 30), (180, 8))
    art.oval(CORAL if phase < 0.5 else WHITE, 180, 7, 4)
    art.box(MIST, 166, 120, 28, 92, 12)
    art.box(TEAL, 166, 190, 28, 6)
    for drop, colour in ((12, STEEL), (8, MIST), (4, MIST), (0, WHITE)):
        art.oval(colour, 180, 132 + drop, 130, 42, 15)
    for spoke in range(3):
        angle = (spoke + 0.2) * 2 * pi / 3
        art.stroke(HULL, 7, (180, 130), (180 + 118 * cos(angle), 133 + 33 * sin(angle)))
    for window in range(14):
        angle = (window + phase) * pi / 14
        art.box(SUN if window % 2 else TEAL, 176 + 122 * cos(angle), 136 + 42 * sin(angle), 8, 4, 2)
    art.box(MIST, 156, 26, 48, 116, 22)
    art.box(WHITE, 156, 26, 38, 113, 20)
    art.box(CORAL, 156, 92, 48, 9)
    art.box(NAVY, 164, 48, 32, 14, 7)
    return art.picture(SLATE)


def _marks() -> dict[str, pygame.Surface]:
    marks = {}
    for name, colour in (("quest", CORAL), ("errand", TEAL)):
        art = Flat(22, 26)
        art.oval(colour, 11, 10, 9)
        art.shape(colour, (4, 15), (18, 15), (11, 25))
        art.oval(WHITE, 11, 10, 3.5)
        marks[name] = art.picture(WHITE)
    for index in range(2):
        art = Flat(10, 10)
        art.oval(TEAL, 5, 5, 2 + index * 1.5)
        marks[f"star_{index}"] = art.picture()
    for index in range(4):
        art = Flat(52, 32)
        art.oval(TEAL, 26, 16, 10 + index * 5, 6 + index * 3, 2)
        marks[f"ring_{index}"] = art.picture()
    for index in range(16):
        art, x, y = Flat(36, 36), cos(index * pi / 8), sin(index * pi / 8)
        corners = ((15, 0), (-9, 11), (-4, 0), (-9, -11))
        art.shape(
            CORAL, *((18 + ahead * x - aside * y, 18 + ahead * y + aside * x) for ahead, aside in corners)
        )
        marks[f"arrow_{index}"] = art.picture(WHITE)
    art = Flat(28, 30)
    art.stroke(WHITE, 6, (10, 4), (10, 18))
    art.stroke(WHITE, 5, (4, 16), (10, 23))
    art.box(WHITE, 8, 12, 17, 14, 5)
    art.box(CORAL, 10, 25, 13, 4, 1)
    marks["hand"] = art.picture(NAVY)
    return {f"mark_{name}": picture for name, picture in marks.items()}


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    yield "images/sky.png", _sky()
    yield from atlas("images/title", {f"station_{step}": _station(step / 4) for step in range(4)})
    yield from atlas("images/pointers", _marks())
    case = Flat(28, 28)
    case.oval(SLATE, 14, 9, 6, rim=2)
    case.box(TEAL, 2, 8, 24, 17, 4)
    case.box(WHITE, 11, 13, 6, 4, 1)
    yield "images/icons/bag.png", case.picture()
