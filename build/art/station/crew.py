"""The crew and the machines, as tagged sheets in Aseprite's export format, and their portraits."""

import json
from collections.abc import Iterator, Mapping, Sequence
from math import cos, pi, sin
from typing import NamedTuple

import pygame

from art.pixels import sheet
from art.station.flat import AQUA, CORAL, HULL, LEAF, MIST, NAVY, PEACH, SLATE, STEEL, SUN, TEAL, WHITE, Flat

Tags = Mapping[str, Sequence[tuple[pygame.Surface, int]]]
"""Each frame with its milliseconds."""


class Person(NamedTuple):
    suit: str
    skin: str
    hair: str
    glasses: bool = False


VEGA, MOSS = Person(CORAL, "#b9744c", NAVY), Person(LEAF, "#f6c9a8", "#c4ccda", glasses=True)


def _head(
    art: Flat, who: Person, x: float, y: float, size: float, turn: float = 0, blink: bool = False
) -> None:
    """A helmet of radius `size`, looking left by `turn`."""
    art.oval(MIST, x, y, size)
    art.oval(WHITE, x - size * 0.04, y - size * 0.08, size * 0.93, size * 0.9)
    x, y, wide = x - turn * size * 0.3, y + size * 0.1, size * (0.76 - 0.16 * turn)
    art.oval(who.suit, x, y, wide + size * 0.08, size * 0.72)
    art.oval(who.hair, x, y, wide, size * 0.64)
    art.oval(who.skin, x, y + size * 0.16, wide * 0.84, size * 0.48)
    art.oval(who.hair, x + wide * 0.3, y - size * 0.32, wide * 0.55, size * 0.2)
    for side in (-1, 1):
        eye = x + side * wide * 0.38 - turn * size * 0.1
        if who.glasses:
            art.oval(SLATE, eye, y + size * 0.12, size * 0.22)
            art.oval(WHITE, eye, y + size * 0.12, size * 0.18)
        art.oval(NAVY, eye, y + size * 0.12, size * 0.08, size * (0.03 if blink else 0.12))
    smile = (
        (x + size * 0.14 * cos(t * pi / 6), y + size * (0.38 + 0.08 * sin(t * pi / 6))) for t in range(7)
    )
    art.stroke("#7a2f2f", size * 0.05, *smile)


def _walker(
    who: Person, facing: str, phase: float | None = None, blink: bool = False, arm: float = 0
) -> pygame.Surface:
    art, swing = Flat(48, 64), 0.0 if phase is None else sin(phase * 2 * pi)
    y, sideways = -2 * abs(swing), facing == "left"
    for side in (1, -1):
        x, foot = (
            (24 + 7 * swing * side, 58.0) if sideways else (24 + 5 * side, 58 - 4 * max(0, swing * side))
        )
        art.stroke(MIST, 8, (24 if sideways else x, 46 + y), (x, foot - 2))
        art.box(who.suit, x - 4.5 - sideways, foot - 2, 9, 6, 3)
    if sideways:
        art.box(TEAL, 29, 31 + y, 10, 17, 3)
    else:
        for side in (1, -1):
            hand = (24 + side * 14, 45 + y + 3 * swing * side) if not arm or side < 0 else (41 + arm, 24.0)
            art.stroke(MIST, 7, (24 + side * 9, 36 + y), hand)
            art.oval(who.suit, hand[0], hand[1], 3.8)
    art.box(WHITE, 14 + 2 * sideways, 30 + y, 20 - 4 * sideways, 20, 7)
    art.box(who.suit, 14 + 2 * sideways, 43 + y, 20 - 4 * sideways, 3)
    if sideways:
        art.stroke(MIST, 7, (25, 37 + y), (25 - 7 * swing, 44 + y))
        art.oval(who.suit, 25 - 7 * swing, 45 + y, 3.8)
    if facing == "up":
        art.oval(MIST, 24, 19 + y, 16)
        art.oval(WHITE, 23.5, 18 + y, 15, 14.4)
        art.box(who.suit, 21.5, 4 + y, 5, 28, 2)
        art.box(TEAL, 16, 33 + y, 16, 15, 4)
        art.box(AQUA, 20, 37 + y, 8, 3, 1)
    else:
        art.box(TEAL, 20 - 4 * sideways, 37 + y, 8 - 4 * sideways, 4, 1)
        _head(art, who, 24, 19 + y, 16, sideways, blink)
    return art.picture(SLATE)


def _person(who: Person) -> Tags:
    tags = {}
    for facing in ("down", "left", "up"):
        tags[f"idle_{facing}"] = [(_walker(who, facing), 2600), (_walker(who, facing, blink=True), 120)]
        tags[f"walk_{facing}"] = [(_walker(who, facing, step / 8), 60) for step in range(8)]
    return tags | {"wave": [(_walker(who, "down", arm=arm), 150) for arm in (1, -3) * 3]}


def _robot(art: Flat, x: float, y: float, size: float, eye: float = 0.3, tilt: float = 0) -> None:
    art.stroke(SLATE, size * 0.1, (x, y), (x + size * 0.3, y - size * 1.3))
    art.oval(CORAL, x + size * 0.3, y - size * 1.3, size * 0.19)
    for side in (-1, 1):
        art.oval(SUN, x + side * size * 1.08, y + size * (0.1 - tilt), size * 0.26, size * 0.48)
    art.oval(MIST, x, y, size)
    art.oval(WHITE, x - size * 0.04, y - size * 0.08, size * 0.93, size * 0.9)
    art.box(NAVY, x - size * 0.74, y - size * 0.46, size * 1.48, size * 0.92, size * 0.46)
    for side in (-1, 1):
        art.oval(AQUA, x + side * size * 0.3, y, size * 0.14, size * eye * 0.8)


def _orbit(lift: float, eye: float = 0.3, tilt: float = 0) -> pygame.Surface:
    art = Flat(48, 64)
    art.oval(AQUA, 24, 51 - lift, 5, 4)
    _robot(art, 24, 35 - lift, 14, eye, tilt)
    return art.picture(SLATE)


def _cat(tail: float) -> pygame.Surface:
    art = Flat(48, 48)
    art.stroke(SUN, 5, (30, 42), (38, 39), (40 + tail, 29))
    art.oval(SUN, 24, 37, 10, 9)
    art.oval(WHITE, 24, 39, 5, 7)
    art.oval("#d9f6fb", 24, 20, 14)
    art.box(TEAL, 15, 31, 18, 4, 2)
    art.oval(SUN, 24, 22, 9.5, 8)
    for side in (-1, 1):
        art.shape(SUN, (24 + side * 9, 21), (24 + side * 8, 10), (24 + side, 16))
        art.oval(NAVY, 24 + side * 4, 21, 1.3, 2)
    art.oval(CORAL, 24, 25, 1.6, 1.1)
    return art.picture(SLATE)


def _relay(screen: str, sign: str, mended: bool) -> pygame.Surface:
    art = Flat(48, 64)
    art.box(STEEL, 17, 38, 14, 20)
    art.box(MIST, 9, 54, 30, 8, 4)
    art.box(WHITE, 3, 8, 42, 36, 8)
    art.box(screen, 7, 12, 34, 24, 5)
    if mended:
        art.stroke(sign, 3.5, (17, 24), (22, 29), (31, 19))
    else:
        art.shape(sign, (26, 14), (17, 26), (23, 26), (22, 34), (31, 22), (25, 22))
    return art.picture(SLATE)


def _core(phase: float, glow: str, heart: str) -> pygame.Surface:
    art = Flat(96, 144)
    art.oval(STEEL, 48, 124, 44, 17)
    art.oval(WHITE, 48, 117, 44, 17)
    art.box(NAVY, 20, 22, 56, 102, 14)
    art.oval(glow, 48, 72, 20 + 2 * sin(phase * 2 * pi))
    art.oval(heart, 48, 72, 12)
    for ring in range(3):
        art.oval(glow, 48, 112 - 26 * (ring + phase), 25, 6, 1.5)
    art.box(MIST, 14, 10, 68, 26, 10)
    art.box(WHITE, 14, 6, 68, 22, 10)
    art.box(CORAL, 36, 14, 24, 5, 2)
    return art.picture(SLATE)


def _exported(name: str, tags: Tags) -> Iterator[tuple[str, pygame.Surface | bytes]]:
    frames, spans, columns = [frame for tag in tags.values() for frame in tag], [], 10
    (width, height), first = frames[0][0].size, 0
    for tag, its in tags.items():
        spans.append({"name": tag, "from": first, "to": first + len(its) - 1, "direction": "forward"})
        first += len(its)
    boxes = (
        {"x": n % columns * width, "y": n // columns * height, "w": width, "h": height} for n in range(first)
    )
    listed = [
        {"filename": f"{name} {n}", "frame": box, "duration": frames[n][1]} for n, box in enumerate(boxes)
    ]
    export = {"frames": listed, "meta": {"image": f"{name}.png", "frameTags": spans}}
    yield f"images/characters/{name}.png", sheet([picture for picture, _ in frames], min(columns, first))
    yield f"images/characters/{name}.json", json.dumps(export).replace("}, {", "},\n{").encode() + b"\n"


def _portrait(who: Person | None) -> pygame.Surface:
    art = Flat(144, 144)
    if who:
        art.box(HULL, 22, 108, 100, 70, 30)
        art.box(who.suit, 42, 106, 60, 18, 9)
        _head(art, who, 72, 66, 50)
    else:
        _robot(art, 72, 90, 46)
    return art.picture(SLATE)


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    hover = [(_orbit(2 * sin(step * pi / 4), 0.06 if step == 13 else 0.3), 130) for step in range(16)]
    cheer = [(_orbit(11 * abs(sin(step * pi / 5)), 0.12, 0.6), 60) for step in range(10)]
    sheets: dict[str, Tags] = {
        "vega": _person(VEGA),
        "moss": _person(MOSS),
        "orbit": {"idle": hover, "cheer": cheer},
        "cat": {"idle": [(_cat(0), 900), (_cat(2), 120), (_cat(4), 500), (_cat(2), 120)]},
        "!relay": {
            "idle_down": [(_relay(CORAL, WHITE, False), 600), (_relay(PEACH, CORAL, False), 300)],
            "idle_up": [(_relay(TEAL, WHITE, True), 1000)],
        },
        "!core": {
            "idle_down": [(_core(0, SLATE, CORAL), 900), (_core(0, SLATE, NAVY), 500)],
            "idle_up": [(_core(step / 6, AQUA, WHITE), 80) for step in range(6)],
        },
    }
    for name, tags in sheets.items():
        yield from _exported(name, tags)
    for name, who in (("vega", VEGA), ("moss", MOSS), ("orbit", None)):
        yield f"images/faces/${name}.png", _portrait(who)
    icon = Flat(192, 192)
    icon.box(TEAL, 0, 0, 192, 192)
    _robot(icon, 96, 108, 56)
    yield "images/app_icon.png", icon.picture()
