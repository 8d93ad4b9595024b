"""Square floors that stand in water, whose tiles can be counted by eye, as a puzzle's must be."""

from collections.abc import Iterator
from random import Random

import pygame

from art.pixels import blank, doubled
from art.props.collection import Tile
from game.core.palette import WATER, Ramp, mix, ramp

SIDE, VARIANTS = 24, 4
FLOORS = {
    "brick": ramp("4e2c3e 82504e a06a58 bd8a68"),
    "boards": ramp("40303a 7c5a42 a88254 cba76c"),
    "slate": ramp("403c5c 74708c 9a96ac bdb8c6"),
    "marble": ramp("40606c 79a09c a5c4b8 cfe2d0"),
}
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


def tiles() -> Iterator[Tile]:
    for name, tones in FLOORS.items():
        for variant in range(VARIANTS):
            yield Tile(
                f"{name}_{variant + 1}",
                [doubled(_top(name, tones, variant))],
                {"solid": False, "water": False},
            )
        yield Tile(f"{name}_edge", [doubled(_edge(name, tones))])
