"""A medallion for each charm, in its family's colour, and the small pictures of the panels."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from art import icons, pixels
from art.atlas import atlas
from game.core.palette import INK, PLUM, RED, STONE, WATER, Ramp, mix

SIDE = 20
FAMILIES = {"fire": RED, "water": WATER, "force": PLUM, "earlier": STONE}
EMBLEMS = {
    "fire": {
        "kindling": "match",
        "wildfire": "cracker",
        "firestorm": "flare",
        "tallow": "candle",
        "hot_wind": "gust",
        "cinder_bells": "anvil",
        "last_spark": "sparks",
        "warm_hands": "mend",
        "relit": "lit",
        "lamplighter": "daybreak",
        "herons_eye": "eye",
        "dry_reeds": "match",
    },
    "water": {
        "ferry_toll": "coin",
        "undertow": "whirl",
        "maelstrom": "ripples",
        "river_lights": "iris_lantern",
        "tide": "wave",
        "deep_lure": "fish_hook",
        "calling": "rally",
        "second_wind": "feather",
        "casks": "cask",
        "dark_bargain": "nightfall",
        "spring_flood": "wave",
        "stampede": "heartbeat",
    },
    "force": {
        "clapper": "clapper",
        "echo": "ripples",
        "avalanche": "stone",
        "skittles": "comet",
        "hard_landing": "hammer",
        "quick_hands": "drumstick",
        "thunderhead": "thunder",
        "bellows": "bellows",
        "great_bell": "toll",
        "true_note": "tiny_bell",
        "steady_hand": "lucky_float",
        "drum_stone": "drum",
        "thistledown": "feather",
        "long_breath": "gust",
    },
    "earlier": {
        "vigil": "heartbeat",
        "flare": "flare",
        "oil_skin": "oil",
        "daring": "fork",
        "haggler": "bag",
    },
}
"""Runs of an earlier edition still show the last few."""
PLAIN = {
    "oil": "oil",
    "dark": "nightfall",
    "moon": "moon",
    "lit": "lit",
    "unlit": "unlit",
    "locked": "locked",
    "cross": "stone",
    "camp": "tea",
    "hold": "daybreak",
}


def medallion(emblem: pygame.Surface, ramp: Ramp) -> pygame.Surface:
    picture, middle = pixels.blank((SIDE, SIDE)), (SIDE - 1) / 2
    for x in range(SIDE):
        for y in range(SIDE):
            reach, lit = ((x - middle) ** 2 + (y - middle) ** 2) ** 0.5, x + y < SIDE - 1
            if reach < 7.7:
                picture.set_at((x, y), mix(ramp[0], INK[0], 0.65 if lit else 0.45))
            elif reach < 9.1:
                picture.set_at((x, y), ramp[3] if x + y < 10 else ramp[2] if lit else ramp[1])
    picture = pixels.doubled(pixels.outlined(picture, INK[0]))
    picture.blit(emblem, emblem.get_rect(center=picture.get_rect().center))
    return picture


def bake() -> Iterator[tuple[str, pygame.Surface | bytes]]:
    grids = dict(icons.grids()) | dict(icons.grids(Path(__file__).with_name("stamps.txt")))
    frames = {f"night_{name}": icons.icon(grids[shape], STONE) for name, shape in PLAIN.items()}
    for family, emblems in EMBLEMS.items():
        for name, shape in emblems.items():
            emblem = icons.icon(grids[shape], RED if shape == "drum" else STONE)
            frames[f"charm_{name}"] = medallion(emblem, FAMILIES[family])
    yield from atlas("images/night", frames)
