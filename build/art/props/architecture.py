"""Walls, roofs, doors and windows. A storey's front wall is at z = 0 and it stretches back from there."""

from art.props.materials import (
    BEAM,
    BRONZE,
    EMBER,
    IRON,
    MASONRY,
    PAPER,
    ROCK,
    STRAW,
    TIMBER,
    lines,
    mottle,
    noise,
    planks,
)
from art.props.parts import block, lantern
from art.solids import Array, Model, Paint, box, cone, cylinder, ellipsoid, join, roof
from game.core.palette import INK, LAMP, Ramp

PLASTER = Paint(PAPER, lift=1, pattern=mottle(4, 1.2, 0.04, 0))
EAVES = 6


def storey(width: float, height: float, depth: float, wall: Paint = PLASTER, frame: Paint = BEAM) -> Model:
    walls = block(0, 0, -depth / 2, (width, height, depth), wall)
    footing = block(0, 0, -depth / 2, (width + 2, 5, depth + 2), MASONRY)
    shade = block(0, height - 9, 0, (width, 9, 0.4), Paint(wall.ramp, band=1))
    beam = block(0, height - 6, 0, (width, 6, 1.4), Paint(frame.ramp, band=1))
    return walls + footing + shade + beam + block(width / 2 - 1.5, 5, 0, (3, height - 5, 2), frame).paired()


def window(x: float, y: float, width: float = 12, height: float = 12) -> Model:
    glow = block(0, 0, 0.6, (width, height, 1), Paint(LAMP, band=1)) + block(
        0, 1, 0.8, (width - 3, height - 4, 1), Paint(LAMP, band=2)
    )
    bars = join(block(bar, 0, 1.2, (1, height, 0.6), BEAM) for bar in (-width / 6 - 0.5, width / 6 + 0.5))
    bars += block(0, height / 2, 1.2, (width, 1.2, 0.6), BEAM)
    frame = block(0, -1.5, 0.2, (width + 2, height + 3, 1), Paint(TIMBER, band=1)) + block(
        0, -2.4, 1, (width + 4, 1.6, 3), BEAM
    )
    return (glow + bars + frame).moved(x, y)


def round_window(x: float, y: float, radius: float) -> Model:
    glass = cylinder((0, 0, 0), (0, 0, 1), radius + 1.6, BEAM) + cylinder(
        (0, 0, 0), (0, 0, 1.2), radius, Paint(LAMP, band=2)
    )
    return (
        glass + box((0, 0, 1.4), (1, radius * 2, 0.5), BEAM) + box((0, 0, 1.4), (radius * 2, 1.2, 0.5), BEAM)
    ).moved(x, y)


def _doorway(width: float) -> Model:
    return block(0, 0, 1, (width + 4, 27, 2), Paint(TIMBER, band=1)) + block(0, 0, 5, (width + 6, 2, 8), ROCK)


def shut_door(x: float = 0) -> Model:
    leaf = block(0, 2, 1.6, (14, 23, 1.4), planks(lift=1)) + ellipsoid(
        (4, 13, 2.6), 1.2, Paint(BRONZE, band=3)
    )
    return (_doorway(14) + leaf).moved(x)


def open_door(curtain: Ramp) -> Model:
    """Lit from within, under a split curtain: the sign of a house that can be entered."""
    light = block(0, 2, 1.4, (18, 23, 1.4), Paint(LAMP, band=1)) + block(
        0, 2, 1.6, (12, 14, 1.4), Paint(LAMP, band=2)
    )
    flaps = join(block(x, 18, 2.6, (5, 8, 0.6), Paint(curtain, band=2)) for x in (-6, 0, 6))
    return _doorway(18) + light + flaps


def door_lantern(x: float, y: float = 22, paper: Paint = EMBER) -> Model:
    return lantern((x, y, 6), paper, 3.8) + cylinder((x, y, 6), (x, y + 10, 6), 0.5, IRON)


def _tiles(x: Array, y: Array, _: Array) -> Array:
    """Ribs running down the slope, crossed by the laps between courses."""
    rib, lap = (x + 0.013) % 5, (y + 0.013) % 5
    weathered = noise(x / 5, y / 5, y * 0) > 0.88
    bands: Array = ((rib >= 1) & (rib < 2) & (lap > 2) | weathered & (rib >= 1) & (lap > 1)).astype(int) - (
        (rib < 1) | (lap < 0.8)
    )
    return bands


def tiled_roof(width: float, depth: float, height: float, tones: Ramp, hip: float = 14) -> Model:
    """A steep hipped roof on shallower eaves, with upturned corners."""
    paint, trim = Paint(tones, darkest=1, lightest=2, pattern=_tiles), Paint(tones, lift=1)
    wide, deep = width + 2 * EAVES + 2, depth + 2 * EAVES
    eaves = roof((0, 0, 0), (wide, height * 0.55, deep), paint, hip=hip + 8)
    steep = roof((0, 0, 0), (width + 2, height, depth), paint, hip=hip)
    ridge_end = width / 2 + 1 - hip
    ridge = cylinder((0, height, 0), (ridge_end, height, 0), 2.2, trim) + cone(
        (ridge_end - 2, height, 0), (ridge_end + 4, height + 5, 0), 2.8, 1, trim
    )
    knee, corner = (width / 2 - hip * 0.15, height * 0.17, depth * 0.43), (wide / 2 - 1, 1, deep / 2 - 1)
    hips = cylinder((ridge_end, height, 0), knee, 1.5, trim) + cylinder(knee, corner, 1.5, trim)
    tip = cone(corner, (wide / 2 + 3, 5, deep / 2), 2, 0.8, trim)
    fascia = block(0, -1.8, 0, (wide - 1, 1.8, deep - 1), Paint(tones, band=0))
    return (eaves + steep + fascia + (ridge + hips + tip).paired()).moved(z=-depth / 2)


def thatch(width: float, depth: float, height: float) -> Model:
    straw = Paint(STRAW, darkest=1, lightest=2, pattern=mottle(1, 4, 0.16, 0.1))
    layers = join(
        roof(
            (0, rise * height, 0),
            ((width + 14) * (1 - rise * 0.36), height * (1 - rise), (depth + 12) * (1 - rise * 0.86)),
            straw,
            hip=16 * (1 - rise),
        )
        + block(
            0,
            rise * height - 2.4,
            0,
            ((width + 13) * (1 - rise * 0.36), 2.4, (depth + 12) * (1 - rise * 0.86)),
            Paint(STRAW, pattern=lines(0, 3)),
        )
        for rise in (0, 0.33, 0.66)
    )
    half = width / 2 - 8
    ties = join(
        cylinder((share * half - 1, height, 0), (share * half + 1, height, 0), 4, BEAM)
        for share in (-0.8, -0.27, 0.27, 0.8)
    )
    return (layers + cylinder((-half, height, 0), (half, height, 0), 3.2, STRAW) + ties).moved(z=-depth / 2)


def gable(width: float, depth: float, height: float, tones: Ramp, wall: Paint = PLASTER) -> Model:
    """A roof whose end faces the viewer."""
    slopes = roof((0, 0, 0), (depth + 4, height, width + 12), Paint(tones, darkest=1, pattern=_tiles)).turned(
        yaw=90
    )
    face = roof((0, 0, 0), (1, height - 3, width + 2), wall).turned(yaw=90).moved(z=2.2)
    boards = cylinder((0, height, 4), (width / 2 + 7, -1, 4), 2, BEAM).paired() + block(
        0, -1, 2.5, (width + 4, 2.6, 2), BEAM
    )
    return (
        slopes.moved(z=-depth / 2)
        + face
        + boards
        + cylinder((0, height, 5), (0, height, -depth - 2), 2, Paint(tones, lift=1))
    )


def chimney(x: float, z: float, height: float, width: float = 10) -> Model:
    cap = block(x, height, z, (width + 3, 2.4, width + 3), ROCK) + block(
        x, height, z, (width - 3, 2.6, width - 3), Paint(INK, band=0)
    )
    return block(x, 0, z, (width, height, width), MASONRY) + cap
