"""Floors whose tiles can be counted by eye, as a puzzle's must be."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

import pygame

from art.pixels import blank, doubled
from art.props.collection import Tile
from art.terrain.places import BOG, CLOUD, FLOOD, MIRROR
from game.core.palette import LAMP, WATER, Ramp, mix, ramp

SIDE, VARIANTS = 24, 4
FLOORS = {
    "brick": ramp("4e2c3e 82504e a06a58 bd8a68"),
    "boards": ramp("40303a 7c5a42 a88254 cba76c"),
    "slate": ramp("403c5c 74708c 9a96ac bdb8c6"),
    "marble": ramp("40606c 79a09c a5c4b8 cfe2d0"),
}
IRON, WICKER = ramp("26222e 4e4856 7a7078 a89888"), ramp("4a3820 8c7038 c4a458 e8d08c")
CRAG, LOTUS = ramp("3c3044 7c6468 b0948c dcc4ac"), ramp("6c5890 b4a0c8 e4d8ec fff6f4")
JOINTS = {
    "brick": ((1, 7, 22, 1), (1, 15, 22, 1), (11, 1, 1, 6), (6, 8, 1, 7), (17, 8, 1, 7), (11, 16, 1, 7)),
    "boards": ((1, 5, 22, 1), (1, 11, 22, 1), (1, 17, 22, 1)),
    "slate": (),
    "marble": ((4, 4, 16, 1), (4, 19, 16, 1), (4, 4, 1, 16), (19, 4, 1, 16)),
}


def _top(name: str, tones: Ramp, variant: int) -> pygame.Surface:
    picture, random = blank((SIDE, SIDE)), Random(f"{name} {variant}")
    face = mix(tones[2], tones[1 if variant % 2 else 3], 0.07 * variant)
    picture.fill(mix(tones[0], tones[1], 0.4))
    pygame.draw.rect(picture, tones[3], (0, 0, SIDE - 1, SIDE - 1), border_radius=2)
    pygame.draw.rect(picture, face, (1, 1, SIDE - 2, SIDE - 2), border_radius=2)
    for joint in JOINTS[name]:
        picture.fill(mix(face, tones[1], 0.6), joint)
    for _ in range(3 + variant):
        fleck = (random.randrange(2, 19), random.randrange(2, 21), random.randint(1, 3), 1)
        picture.fill(mix(face, random.choice((tones[1], tones[3])), 0.6), fleck)
    return picture


def _edge(name: str, tones: Ramp) -> pygame.Surface:
    """The floor's side, which is drawn on the water below it."""
    picture = blank((SIDE, SIDE))
    picture.fill(WATER[0], (0, 0, SIDE, 8))
    for left, width in ((2, 3), (19, 3)) if name == "boards" else ((0, 11), (12, 11)):
        picture.fill(mix(tones[0], tones[1], 0.6), (left, 0, width, 5))
        picture.fill(WATER[3], (left + 1, 5, width - 1, 1))
    picture.fill(tones[0], (0, 0, SIDE, 1 + (name == "boards")))
    return picture


def _iron(variant: int) -> pygame.Surface:
    """A riveted plate, or a grating with embers under it."""
    picture = _top("slate", IRON, variant)
    for rivet in ((3, 3), (19, 3), (3, 19), (19, 19)):
        picture.fill(IRON[0], (*rivet, 2, 2))
        picture.set_at(rivet, LAMP[2])
    for top in range(7, 17, 3) if variant % 2 else ():
        picture.fill(IRON[0], (6, top, 12, 2))
        picture.fill(LAMP[0] if variant == 3 else IRON[1], (7, top + 1, 10, 1))
    return picture


def _wicker(variant: int) -> pygame.Surface:
    """A hurdle of woven withies."""
    picture = blank((SIDE, SIDE))
    pygame.draw.rect(picture, WICKER[0], (0, 0, SIDE, SIDE), border_radius=4)
    for row in range(7):
        for column in range(4):
            over, place = (row + column + variant) % 2, (2 + column * 5, 1 + row * 3)
            picture.fill(WICKER[1 + over], (*place, 5, 2))
            picture.fill(mix(WICKER[1 + over], WICKER[3], 0.6), (place[0] + 1, place[1], 3, 1))
    return picture


def _crag(variant: int) -> pygame.Surface:
    """The worn head of a column of rock."""
    picture, random = blank((SIDE, SIDE)), Random(variant)
    picture.fill(CRAG[0])
    a, b, c, d = (random.randint(2, 6) for _ in range(4))
    outline = [(a, 0), (22 - b, 0), (22, b), (22, 22 - c), (22 - c, 22), (d, 22), (0, 22 - d), (0, a)]
    pygame.draw.polygon(picture, mix(CRAG[2], CRAG[1], 0.1 * variant), outline)
    pygame.draw.lines(picture, CRAG[1], False, outline[2:7], 2)
    pygame.draw.lines(picture, CRAG[3], False, [*outline[6:], *outline[:3]])
    x, y = random.randint(4, 11), random.randint(5, 12)
    pygame.draw.lines(picture, CRAG[1], False, [(x, y), (x + 3, y + 1), (x + 4, y + 4), (x + 7, y + 5)])
    return picture


def _lotus(variant: int) -> pygame.Surface:
    """A round stepping stone, carved as a flower."""
    picture, middle = blank((SIDE, SIDE)), pygame.Vector2(12, 11)
    pygame.draw.ellipse(picture, LOTUS[0], (0, 3, SIDE, 21))
    pygame.draw.ellipse(picture, LOTUS[3], (0, 0, SIDE, 21))
    pygame.draw.ellipse(picture, LOTUS[2], (1, 1, SIDE - 2, 20))
    for petal in range(6):
        pygame.draw.circle(
            picture, LOTUS[1], middle + pygame.Vector2(5, 0).rotate(60 * petal + 30 * variant), 3, 1
        )
    pygame.draw.circle(picture, LAMP[2], middle, 2)
    return picture


def _legs(tones: Ramp, below: Ramp, places: Iterable[tuple[int, int, int]]) -> pygame.Surface:
    """What a floor stands on, each part a left, a width and a length, fading into what lies below."""
    picture = blank((SIDE, SIDE))
    for left, width, length in places:
        for y in range(length):
            picture.fill(mix(tones[0], below[1], y / length), (left, y, width, 1))
            picture.fill(mix(tones[1], below[1], y / length), (left, y, width * 2 // 3, 1))
    return picture


def _floor(name: str, top: Callable[[int], pygame.Surface], edge: pygame.Surface) -> Iterator[Tile]:
    for variant in range(VARIANTS):
        yield Tile(f"{name}_{variant + 1}", [doubled(top(variant))], {"solid": False, "water": False})
    yield Tile(f"{name}_edge", [doubled(edge)])


def tiles() -> Iterator[Tile]:
    for name, tones in FLOORS.items():
        yield from _floor(name, partial(_top, name, tones), _edge(name, tones))
    yield from _floor("iron", _iron, _legs(IRON, FLOOD, ((0, 24, 4), (1, 4, 11), (19, 4, 11))))
    yield from _floor("wicker", _wicker, _legs(WICKER, BOG, ((3, 3, 8), (11, 2, 5), (18, 3, 8))))
    yield from _floor("column", _crag, _legs(CRAG, CLOUD, ((0, 7, 21), (7, 10, 24), (17, 7, 19))))
    yield from _floor("rosette", _lotus, _legs(LOTUS, MIRROR, ((6, 12, 3),)))
