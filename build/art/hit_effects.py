"""The flashes that play on whoever a move reaches: `fx_NAME_STEP`, at half size for the view to enlarge."""

from collections.abc import Callable, Iterator

import pygame
from pygame import Surface, draw

from art import pixels
from art.atlas import atlas
from art.space import cos, sin
from game.core.palette import INK, LAMP, LEAF, PLUM, RED, STONE, WATER, Colour

SIZE = 48
MIDDLE = SIZE // 2
STEPS = 6

Spot = tuple[float, float]


def around(degrees: float, radius: float, centre: Spot = (MIDDLE, MIDDLE)) -> Spot:
    return centre[0] + cos(degrees) * radius, centre[1] + sin(degrees) * radius


def star(
    picture: Surface, colour: Colour, centre: Spot, radius: float, points: int = 4, waist: float = 0.3
) -> None:
    corners = [around(180 * i / points, radius * (waist if i % 2 else 1), centre) for i in range(2 * points)]
    draw.polygon(picture, colour, corners)


def crescent(picture: Surface, colour: Colour, centre: Spot, start: float, end: float, width: float) -> None:
    angles = [(start + (end - start) * i / 10, width * sin(18 * i)) for i in range(11)]
    outer = [around(angle, 24, centre) for angle, _ in angles]
    draw.polygon(
        picture, colour, outer + [around(angle, 24 - thick, centre) for angle, thick in angles[::-1]]
    )


def slash(picture: Surface, time: float) -> None:
    start, end = 285 - 110 * max(0.0, time - 0.3), 215 - 60 * min(1.0, time * 3)
    crescent(picture, LAMP[1], (36, 34), start, end, 9 * (1 - time))
    crescent(picture, LAMP[3], (36, 34), start, end, 5 * (1 - time))
    if time < 0.5:
        star(picture, LAMP[3], (20, 20), 14 - 16 * time)


def claw(picture: Surface, time: float) -> None:
    start, end = 270 + 70 * max(0.0, time - 0.3), 320 + 35 * min(1.0, time * 3)
    for centre in ((14, 30), (9, 35), (4, 40)):
        crescent(picture, RED[2], centre, start, end, 4 * (1 - time))
        crescent(picture, STONE[3], centre, start, end, 1.5 * (1 - time))


def bash(picture: Surface, time: float) -> None:
    if time < 0.5:
        for colour, radius in ((RED[2], 20), (LAMP[1], 16), (LAMP[3], 11)):
            star(picture, colour, (MIDDLE, MIDDLE), radius * (0.8 + time), 7, 0.5)
    for ray in range(0, 360, 45):
        draw.line(picture, LAMP[2], around(ray + 20, 8 + 15 * time), around(ray + 20, 17 + 6 * time), 2)


def fire(picture: Surface, time: float) -> None:
    for colour, share in ((RED[1], 1.0), (RED[2], 0.85), (LAMP[1], 0.6), (LAMP[3], 0.32)):
        for x, lag in ((-8, 0.6), (8, 0.75), (0, 1.0)):
            radius = 10 * lag * share * sin(40 + 140 * time)
            base = (MIDDLE + x * (1 + time / 2), 35 - 20 * time * lag)
            tip = (base[0] + 3 * sin(500 * time + 40 * x), base[1] - radius * 2.6)
            draw.circle(picture, colour, base, radius)
            draw.polygon(picture, colour, [around(200, radius, base), tip, around(340, radius, base)])


def rays(picture: Surface, time: float) -> None:
    for colour, share in ((LAMP[1], 1.0), (LAMP[3], 0.5)):
        for ray in range(0, 360, 40):
            angle, spread = ray + 30 * time, 9 * share * (1 - time)
            tips = [around(angle - spread, 23), around(angle + spread, 23)]
            draw.polygon(picture, colour, [around(angle, 18 * time), *tips])
    draw.circle(picture, LAMP[3], (MIDDLE, MIDDLE), 9 - 14 * time)


def sparks(picture: Surface, time: float) -> None:
    for index, colour in enumerate((LAMP[2], RED[3], WATER[3], LAMP[1], PLUM[3])):
        age, centre = time * 1.5 - index * 0.1, around(index * 144, 11)
        if 0 <= age < 0.4:
            star(picture, LAMP[3], centre, 8)
        for ray in range(0, 360, 45) if 0.2 < age < 1 else ():
            draw.line(picture, colour, around(ray, 10 * age, centre), around(ray, 4 + 7 * age, centre))


def gust(picture: Surface, time: float) -> None:
    for lane, colour in ((-7, WATER[3]), (7, WATER[3]), (0, STONE[3])):
        tail, head = 44 * time * time, min(40 - abs(lane), 26 + 50 * time)
        draw.line(
            picture, colour, (46 - tail + lane, tail + lane + 2), (46 - head + lane, head + lane + 2), 2
        )
    if time < 0.7:
        star(picture, STONE[3], (20, 28), 16 * sin(50 + 180 * time))


def mend(picture: Surface, time: float) -> None:
    draw.ellipse(picture, LEAF[3], pygame.Rect(MIDDLE, 36, 0, 0).inflate(18 + 22 * time, 6 + 8 * time), 1)
    for index in range(6):
        centre = (MIDDLE + 13 * sin(index * 137), 36 - index * 3 - 18 * time)
        star(picture, LAMP[3] if index % 2 else LEAF[3], centre, 1 + 4 * abs(sin(200 * time + index * 50)))


def rise(picture: Surface, time: float) -> None:
    for x, lag, colour in ((-12, 6, RED[3]), (12, 10, RED[3]), (0, 0, LAMP[2]), (0, 9, LAMP[1])):
        top, wing = 30 + lag - 28 * time, 6 - 3 * time
        corners = [(MIDDLE + x - wing, top + wing), (MIDDLE + x, top), (MIDDLE + x + wing, top + wing)]
        draw.lines(picture, colour, False, corners, 2)


def ring(picture: Surface, time: float) -> None:
    for lag, colour in ((0.0, STONE[3]), (0.3, LAMP[1]), (0.6, RED[2])):
        if time >= lag:
            draw.circle(
                picture, colour, (MIDDLE, MIDDLE), 9 + 17 * (time - lag), 3 if time - lag < 0.4 else 1
            )


def ward(picture: Surface, time: float) -> None:
    corners = [around(30 + 60 * side, 21 - 7 * min(1.0, time * 2)) for side in range(6)]
    draw.polygon(picture, WATER[3], corners, 2 if time < 0.6 else 1)
    star(picture, STONE[3], corners[(2 + int(time * 4)) % 6], 5)


def gloom(picture: Surface, time: float) -> None:
    for colour, inset in ((PLUM[2], 0), (INK[0], 1.5)):
        for index in range(7):
            radius = (5 + index % 3) * sin(45 + 140 * time) - inset
            draw.circle(picture, colour, around(index * 51 + 120 * time, 6 + 14 * time), radius)


def splash(picture: Surface, time: float) -> None:
    for index in range(-3, 4):
        x, y = MIDDLE + index * (2 + 5 * time), 32 - (26 - 4 * abs(index)) * sin(30 + 150 * time)
        draw.circle(picture, WATER[2], (x, y), 4.5 - 3.5 * time)
        draw.circle(picture, WATER[3], (x - 1, y - 1), 2.5 - 2 * time)


EFFECTS: tuple[Callable[[Surface, float], None], ...] = (
    *(slash, claw, bash, fire, rays, sparks, gust),
    *(mend, rise, ring, ward, gloom, splash),
)


def bake() -> Iterator[tuple[str, Surface | bytes]]:
    frames = {}
    for effect in EFFECTS:
        for step in range(STEPS):
            picture = frames[f"fx_{effect.__name__}_{step}"] = pixels.blank((SIZE, SIZE))
            effect(picture, step / STEPS)
    yield from atlas("images/hit_effects", frames)
