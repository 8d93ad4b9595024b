"""The starter game's people and animals, a sheet each, so that one is easy to replace."""

from collections.abc import Iterator

import pygame

from art.cast import garments, hair, hats, tools, views
from art.cast.colours import (
    BLUE,
    BROWN,
    COCOA,
    DEEP,
    FAIR,
    FLAX,
    GINGER,
    LINEN,
    RAVEN,
    ROSE,
    SILVER,
    STRAW,
    TEAL,
)
from art.cast.creatures import Creature
from art.cast.objects import chest
from art.cast.person import BROAD, MOODS, SLIGHT, STOUT, Mood, Person
from art.honey import models
from art.pixels import doubled, mirrored, sheet, stamp
from art.render import render
from art.solids import Model, decal
from game.core.palette import INK, LEAF, PLUM

PEOPLE = {
    "clover": Person(
        SLIGHT, skin=BROWN, coat=FLAX, brows=COCOA,
        wears=(hair.pigtails(COCOA), hats.freckles(BROWN), hats.bucket_hat(LINEN), hats.flower(ROSE),
               garments.apron(BLUE)),
        held=models.dipper(), iris=LEAF, fights=True,
    ),
    "nan": Person(
        STOUT, skin=DEEP, coat=TEAL, brows=SILVER,
        wears=(hair.curls(SILVER), hats.spectacles(), hats.flower(FLAX), garments.shawl(ROSE)),
        held=tools.BASKET, eyes="kind", manner="gentle", nose="round",
    ),
    "fennel": Person(
        BROAD, skin=FAIR, coat=LEAF, brows=GINGER,
        wears=(hair.cropped(GINGER), hair.moustache(GINGER), hats.flat_cap(PLUM), garments.apron(STRAW)),
        eyes="bead", iris=RAVEN, nose="round", brow_width=2.4,
    ),
}  # fmt: skip
BEE = Creature(models.bee, (2.2, 10.8, 5), glow=INK)
WASP = Creature(models.wasp, (2.2, 13, 4.4), glow=INK)
BEAR = Creature(models.bear, (2.4, 14.2, 5), glow=INK, size=2)
CUB = Creature(models.bear, BEAR.eye, glow=INK)
ANIMALS = {"bee": BEE, "wasp": WASP, "bear": BEAR, "cub": CUB}
PORTRAITS = {"bee": (3.3, 72), "wasp": (3.2, 73), "bear": (4.6, 96)}
"""How much each is magnified, and how far down the picture its feet are."""
# The left eye, and the mouth.
EYES: dict[Mood, str] = {
    "calm": ".KKK. KWWKK KWWKK KKKKK KKKWK .KKK.",
    "glad": "..KK.. .KKKK. KK..KK K....K",
    "sad": "...KK .KKK. KWKKK KKKKK KKKWK .KKK.",
    "cross": "KK... .KKK. KWKKK KWKKK KKKKK .KKK.",
}
MOUTHS: dict[Mood, str] = {
    "calm": "K...K .KKK.",
    "glad": "KKKKK KrrrK .KKK.",
    "sad": ".KKK. K...K",
    "cross": "KKKKK",
}


def close_up(animal: Creature, mood: Mood, scale: float, sway: float = 0) -> Model:
    """Rounder of eye than the shadows, whose faces glow."""
    x, y, z = animal.eye
    legend = {"K": INK[0], "W": LINEN[3], "r": ROSE[2]}
    eye = stamp(EYES[mood], legend)
    face = decal((-x, y, z), eye, 2 * scale) + decal((x, y, z), mirrored(eye), 2 * scale)
    face += decal((0, y - (3.1 if animal is BEAR else 1.7), z + 1), stamp(MOUTHS[mood], legend), 2 * scale)
    return (animal.body(sway, mood in ("glad", "cross")) + face).scaled(scale)


def bake() -> Iterator[tuple[str, pygame.Surface]]:
    cast: dict[str, views.Character] = {**PEOPLE, **ANIMALS}
    for name, character in cast.items():
        yield f"images/characters/${name}.png", doubled(views.walker(character))
    for name, person in PEOPLE.items():
        yield f"images/faces/{name}.png", doubled(views.faces(person))
    for name, (scale, foot) in PORTRAITS.items():
        faces = (close_up(ANIMALS[name], mood, scale) for mood in MOODS)
        cells = [render(face, (72, 72), (36, foot), yaw=4, pitch=4, crease=5) for face in faces]
        yield f"images/faces/{name}.png", doubled(sheet(cells, len(MOODS)))
    yield "images/battlers/clover.png", doubled(views.battler(PEOPLE["clover"]))
    still = close_up(WASP, "cross", 2.4)
    yield "images/battlers/$wasp.png", doubled(render(still, (56, 56), (28, 53), yaw=12, pitch=8))
    for name in ("clover", "wasp"):
        yield f"images/icons/turn_{name}.png", doubled(views.turn_icon(cast[name]))
    yield (
        "images/characters/!$chest.png",
        doubled(sheet([chest(row, 0) for row in range(4) for _ in range(3)], 3)),
    )
    for name, model, side in (("hive", models.hive().scaled(1.3), 36), ("signpost", models.signpost(), 24)):
        yield f"images/characters/!${name}.png", _still_sheet(model, side)


def _still_sheet(model: Model, side: int) -> pygame.Surface:
    return doubled(sheet([render(model, (side, side), (side / 2, side - 5), pitch=18)] * 12, 3))
