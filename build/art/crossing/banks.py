"""What stands on the banks and floats beside them. A name that ends in a number is one frame of a sway."""

import pygame

from art.crossing.shapes import (
    BLOSSOM,
    BRONZE,
    CHINA,
    GLOW,
    STRAW,
    TILE,
    around,
    both_faces,
    bricks,
    disc,
    lines,
    mottled,
    pictured,
    slab,
)
from art.solids import Model, Paint, box, capsule, cone, cylinder, ellipsoid, join, roof
from art.space import cos, sin
from game.core.palette import INK, LAMP, LEAF, RED, STONE, WATER, WOOD, Ramp, ramp
from game.core.rng import Rng
from game.scenes.jump.view.sprite_layout import PROP_FOOT, SWAYS

SIZE = (112, 112)
FOOT = (SIZE[0] // 2, SIZE[1] - PROP_FOOT)
PINE = ramp("12303f 1a4a4c 2c6e5c 5a9c72")
UNLIT = Paint(INK, lift=1)
LACQUER = Paint(RED, lift=1, lightest=2)
TILES = Paint(TILE, pattern=lambda x, y, z: -1 * lines(x, 0.26, 0.09))


def tree(colours: Ramp, seed: int) -> Model:
    rng, leaves = Rng(seed), Paint(colours, pattern=mottled(0.16, 10, 8))
    crown = ellipsoid((0, 2.1, 0), (0.95, 0.75, 0.95), leaves)
    for index in range(13):
        reach, height = (0.85, 1.8) if index < 8 else (0.45, 2.5)
        centre = (reach * cos(index * 137), height + rng.uniform(-0.15, 0.2), reach * sin(index * 137))
        crown += ellipsoid(centre, rng.uniform(0.38, 0.55), leaves)
    return disc(0, 1.8, 0.13, WOOD, 0.12) + crown


def willow(sway: float) -> Model:
    rng, fronds = Rng(3), Paint(LEAF, darkest=1, pattern=mottled(0.12, 22, 8))
    model = cone((0, 0, 0), (0.15, 2.4, 0), 0.3, 0.14, WOOD) + ellipsoid((0, 2.7, 0), (1, 0.55, 1), fronds)
    for index in range(22):
        x, z, hem = cos(index * 16.4), sin(index * 16.4), rng.uniform(0.8, 1.7)
        end = (x * 1.25 + sway * 0.08, hem, z * 1.25 + sway * 0.08)
        model += cone((x * 0.85, 2.75, z * 0.85), end, 0.2, 0.05, fronds)
    return model


def pine() -> Model:
    needles = Paint(PINE, pattern=mottled(0.12, 16, 10))
    tiers = (
        disc(0.6 + tier * 0.65, 1.9 + tier * 0.6, 0.02, needles, 0.95 - tier * 0.19) for tier in range(4)
    )
    return disc(0, 1, 0.14, WOOD) + join(tiers)


def reeds(sway: float) -> Model:
    rng, model = Rng(5), Model()
    for index in range(8):
        x, z, height = rng.uniform(-0.4, 0.4), rng.uniform(-0.4, 0.4), rng.uniform(0.7, 1.5)
        lean = (x + z) * 0.25 + sway * 0.05 * height
        tip = (x + lean, height, z + lean)
        model += cone((x, 0, z), tip, 0.055, 0.025, Paint(LEAF, lift=1))
        if index % 2:
            model += ellipsoid(tip, (0.06, 0.19, 0.06), Paint(WOOD, lift=1))
    return model


def bush() -> Model:
    leaves = Paint(LEAF, pattern=mottled(0.14))
    lumps = around(ellipsoid((0.3, 0.25, 0), 0.34, leaves), 4) + ellipsoid((0, 0.5, 0), 0.36, leaves)
    return lumps + around(ellipsoid((0.48, 0.52, 0), 0.07, Paint(BLOSSOM, band=3)), 5)


def rock() -> Model:
    grit = Paint(STONE, pattern=mottled(0.2, 10, 0))
    lumps = ellipsoid((0, 0.1, 0), (0.55, 0.5, 0.42), grit) + ellipsoid((0.2, 0, 0.5), 0.28, grit)
    return lumps.cut((0, 0, 0), (0, -1, 0))


def crag() -> Model:
    """Weathered pillars of stacked boulders, with turf on their crowns."""
    rng, model = Rng(9), Model()
    grit, turf = Paint(STONE, pattern=mottled(0.22, 12, 0)), Paint(LEAF, pattern=mottled(0.14))
    for x, z, girth, boulders in ((0.2, -0.2, 0.8, 6), (-0.65, -0.2, 0.55, 3), (0.45, 0.6, 0.55, 2)):
        for level in range(boulders):
            radius = girth * (1 - 0.09 * level) * rng.uniform(0.9, 1.1)
            centre = (x + rng.uniform(-0.1, 0.1), 0.25 + 0.58 * level, z + rng.uniform(-0.1, 0.1))
            model += ellipsoid(centre, (radius, 0.62, radius), grit)
        model += ellipsoid(
            (centre[0], centre[1] + 0.45, centre[2]), (radius * 0.85, 0.25, radius * 0.85), turf
        )
    return model.cut((0, 0, 0), (0, -1, 0))


def paper_lantern(paint: Paint | Ramp = GLOW) -> Model:
    return ellipsoid((0, 0, 0), (0.22, 0.26, 0.22), paint) + disc(-0.3, 0.3, 0.11, LACQUER)


def lamp(paint: Paint | Ramp = GLOW) -> Model:
    return disc(0, 1.3, 0.055, Paint(WOOD, lift=1), 0.03) + paper_lantern(paint).moved(y=1.5)


def stone_lamp(paint: Paint | Ramp = GLOW) -> Model:
    granite = Paint(STONE, lift=1)
    stem = slab(0, 0.15, 0.6, granite) + disc(0, 0.7, 0.14, STONE) + slab(0.65, 0.78, 0.6, granite)
    cap = roof((0, 1.25, 0), (0.7, 0.35, 0.7), TILES, hip=0.34) + ellipsoid((0, 1.62, 0), 0.09, BRONZE)
    return stem + slab(0.78, 1.25, 0.44, paint) + cap


def house() -> Model:
    window = box((0.45, 0.8, 0.8), (0.45, 0.45, 0.04), Paint(LAMP, band=1)).paired()
    beams = around(box((0.8, 0.7, 0.8), (0.14, 1.4, 0.14), WOOD), 4)
    walls = slab(0, 0.3, 1.7, Paint(STONE, pattern=bricks)) + slab(0, 1.5, 1.6, Paint(STONE, lift=1))
    ridge = capsule((-0.7, 2.4, 0), (0.7, 2.4, 0), 0.08, LACQUER)
    return walls + beams + both_faces(window) + roof((0, 1.5, 0), (2.2, 0.9, 2.1), TILES, hip=0.45) + ridge


def stall() -> Model:
    poles = around(disc(0, 1.6, 0.05, WOOD).moved(0.65, 0, 0.65), 4)
    awning = join(
        roof((index * 0.28 - 0.7, 1.6, 0), (0.28, 0.5, 1.6), Paint(CHINA if index % 2 else RED, darkest=1))
        for index in range(6)
    )
    fruit = join(
        ellipsoid((x, 0.68, 0.45), 0.15, Paint(colours, lift=1))
        for x, colours in ((-0.4, RED), (0, STRAW), (0.4, LEAF))
    )
    counter = slab(0, 0.6, 1.3, Paint(WOOD, lift=1)) + both_faces(fruit)
    return poles + awning + counter + paper_lantern().moved(-0.85, 1.25, 0.85)


def mill(turn: float) -> Model:
    sail = box((0.16, 0.95, 0), (0.36, 1.1, 0.03), Paint(CHINA, lift=2)) + disc(0, 1.5, 0.04, WOOD)
    sails = join(sail.turned(roll=90 * (index - turn)) for index in range(4)).moved(0, 2.5, 0.8)
    tower = disc(0, 2.5, 0.55, Paint(STONE, pattern=bricks), 0.3) + disc(2.4, 3.3, 0.02, STRAW, 0.75)
    return tower + (sails + box((0, 0.7, 0.76), (0.36, 0.55, 0.1), GLOW)).turned(yaw=-25)


def belfry() -> Model:
    posts = disc(0, 2.4, 0.1, LACQUER).moved(x=0.75).paired() + box((0, 2.1, 0), (1.9, 0.14, 0.14), LACQUER)
    metal = Paint(BRONZE, lift=1)
    bell = disc(1, 1.7, 0.3, metal, 0.12) + ellipsoid((0, 1.7, 0), 0.3, metal) + disc(1.9, 2.1, 0.04, INK)
    return posts + bell + roof((0, 2.4, 0), (2.3, 0.45, 0.9), TILES, hip=0.2)


def boat() -> Model:
    hull = ellipsoid((0, 0.35, 0), (1.3, 0.45, 0.45), WOOD).cut((0, 0.32, 0), (0, 1, 0))
    well = ellipsoid((0, 0.33, 0), (1.1, 0.01, 0.33), Paint(WOOD, band=1))
    matting = Paint(TILE, lift=1, pattern=lambda x, y, z: -1 * lines(x, 0.2, 0.07))
    cover = cylinder((-0.2, 0.4, 0), (0.6, 0.4, 0), 0.4, matting).cut((0, 0.3, 0), (0, -1, 0))
    return hull + well + cover + lamp().scaled(0.7).moved(-0.9, 0.2, 0)


def pads() -> Model:
    spots = ((0, 0, 0.36), (0.6, 0.35, 0.24), (-0.25, 0.6, 0.2))
    return join(disc(0, 0.02, radius, LEAF).moved(x, 0, z) for x, z, radius in spots)


def lotus() -> Model:
    petal = ellipsoid((0, 0.16, 0), (0.08, 0.2, 0.08), Paint(BLOSSOM, lift=1)).turned(pitch=40)
    return pads() + around(petal, 6) + ellipsoid((0, 0.2, 0), 0.08, GLOW)


def candle() -> Model:
    return slab(0, 0.05, 0.34, WOOD) + slab(0.05, 0.28, 0.22, Paint(LAMP, lift=1, lightest=2))


def heron() -> Model:
    white = Paint(CHINA, lift=1)
    body = ellipsoid((0, 0.8, 0), (0.32, 0.17, 0.16), white).turned(roll=25, about=(0, 0.8, 0))
    neck = capsule((0.22, 0.9, 0), (0.16, 1.35, 0), 0.05, white) + ellipsoid((0.2, 1.4, 0), 0.09, white)
    beak = cone((0.25, 1.4, 0), (0.58, 1.33, 0), 0.04, 0.02, GLOW)
    return (disc(0, 0.7, 0.03, WATER) + body + neck + beak).turned(yaw=-45)


def stills() -> dict[str, Model]:
    plain = (pine, bush, rock, crag, lamp, stone_lamp, house, stall, belfry, boat, pads, lotus, heron)
    return {model.__name__: model() for model in plain} | {
        "oak": tree(LEAF, 1),
        "maple": tree(RED, 2),
        "cherry": tree(BLOSSOM, 4),
        "lamp_unlit": lamp(UNLIT),
        "tower": stone_lamp().scaled(1.7),
        "tower_unlit": stone_lamp(UNLIT).scaled(1.7),
    }


def frames() -> dict[str, pygame.Surface]:
    pictures = {f"jump_{name}": _cropped([_pictured(model)])[0] for name, model in stills().items()}
    turns = [frame / SWAYS for frame in range(SWAYS)]
    moving = {
        "willow": [_pictured(willow(sin(360 * turn))) for turn in turns],
        "reeds": [_pictured(reeds(sin(360 * turn))) for turn in turns],
        "mill": [_pictured(mill(turn)) for turn in turns],
        "candle": [_glimmering(_pictured(candle()), turn) for turn in turns],
    }
    for name, sways in moving.items():
        pictures |= {f"jump_{name}_{frame}": picture for frame, picture in enumerate(_cropped(sways))}
    return pictures


def _pictured(model: Model) -> pygame.Surface:
    return pictured(model, SIZE, FOOT)


def _glimmering(picture: pygame.Surface, turn: float) -> pygame.Surface:
    """With its light broken on the water below."""
    for step in range(4):
        length = round(5 - step + 1.5 * sin(360 * turn + 130 * step))
        picture.fill(LAMP[step < 2], (FOOT[0] - length // 2, FOOT[1] + 5 + 2 * step, length, 1))
    return picture


def _cropped(pictures: list[pygame.Surface]) -> list[pygame.Surface]:
    """To one size, as small as it can be with the foot still centred and `PROP_FOOT` above the bottom."""
    drawn = pictures[0].get_bounding_rect().unionall([picture.get_bounding_rect() for picture in pictures])
    reach = max(FOOT[0] - drawn.left, drawn.right - FOOT[0])
    return [
        picture.subsurface(FOOT[0] - reach, drawn.top, 2 * reach, SIZE[1] - drawn.top) for picture in pictures
    ]
