"""A medallion for each charm, in its family's colour, and the small pictures of the panels."""

import plistlib
from collections.abc import Iterator
from pathlib import Path

import pygame

from art import icons, pixels
from art.atlas import atlas
from game.core.palette import INK, LAMP, LEAF, PLUM, RED, STONE, WATER, WOOD, Ramp, mix

ASSETS = Path(__file__).parents[3] / "assets"
SIDE = 20
FAMILIES = {"fire": RED, "water": WATER, "wisps": LAMP, "force": PLUM, "lamps": WOOD, "river": LEAF}
EMBLEMS = {
    "kindling": "match",
    "wildfire": "cracker",
    "tallow": "candle",
    "hot_wind": "gust",
    "cinder_bells": "anvil",
    "ferry_toll": "coin",
    "undertow": "whirl",
    "river_lights": "iris_lantern",
    "tide": "wave",
    "deep_lure": "fish_hook",
    "calling": "rally",
    "last_spark": "sparks",
    "second_wind": "feather",
    "vigil": "heartbeat",
    "warm_hands": "mend",
    "relit": "lit",
    "clapper": "clapper",
    "echo": "ripples",
    "skittles": "comet",
    "hard_landing": "hammer",
    "quick_hands": "drumstick",
    "thunderhead": "thunder",
    "lamplighter": "daybreak",
    "flare": "flare",
    "bellows": "bellows",
    "great_bell": "toll",
    "casks": "cask",
    "dark_bargain": "nightfall",
    "true_note": "tiny_bell",
    "oil_skin": "oil",
    "steady_hand": "lucky_float",
    "daring": "fork",
    "herons_eye": "eye",
    "drum_stone": "drum",
    "haggler": "bag",
}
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
    charms = plistlib.loads((ASSETS / "data" / "charms.plist").read_bytes())
    frames = {f"night_{name}": icons.icon(grids[shape], STONE) for name, shape in PLAIN.items()}
    for name, shape in EMBLEMS.items():
        emblem = icons.icon(grids[shape], RED if shape == "drum" else STONE)
        frames[f"charm_{name}"] = medallion(emblem, FAMILIES[charms[name]["family"]])
    yield from atlas("images/night", frames)
