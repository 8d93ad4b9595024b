"""Landmarks of the places beyond the villages."""

from collections.abc import Iterator

from art.props import village
from art.props.materials import (
    BEAM,
    BRONZE,
    CLAY,
    EMBER,
    FIRE_LIGHT,
    FLAME,
    FOAM,
    IRON,
    JADE,
    MASONRY,
    MOONLIGHT,
    PAPER,
    ROCK,
    SLATE,
    STRAW,
    VIOLET,
    courses,
    lines,
)
from art.props.parts import FRAMES, block, fire, lantern, post
from art.props.prop import PITCH, Light, Prop
from art.solids import Model, Paint, box, cone, cylinder, ellipsoid, join, roof
from game.core.palette import INK, LAMP, Ramp

BRICK = Paint(CLAY, lift=1, lightest=2, pattern=courses(7, 4.7))


def archway(wall: Paint, tones: Ramp) -> Model:
    """A way in, between two piers."""
    piers = block(22, 0, -2, (20, 34, 14), wall).paired() + block(0, 28, -2, (26, 7, 14), wall)
    dark = block(0, 0, -7, (26, 29, 2), Paint(INK, band=0))
    steps = join(
        block(0, 0, z, (24, 1, 4), Paint(ROCK.ramp, band=band)) for z, band in ((6, 3), (1.5, 2), (-3, 1))
    )
    cover = roof((0, 34, -2), (74, 12, 24), Paint(tones, pattern=lines(0, 4)), hip=10)
    return piers + dark + steps + cover + lantern((21, 21, 9), FLAME, 4.2).paired()


def pillar() -> Model:
    """Short enough to hide nothing of the tile behind it."""
    return (
        block(0, 0, 0, (21, 4, 22), ROCK)
        + cylinder((0, 4, 0), (0, 15, 0), 8.5, Paint(SLATE, pattern=courses(8, 4.7)))
        + cone((0, 15, 0), (0, 19, 0), 10.5, 3, Paint(SLATE))
    )


def crucible(frame: int) -> Model:
    hearth = block(0, 0, -6, (44, 14, 30), BRICK) + block(0, 2, 9, (18, 9, 1), Paint(EMBER.ramp, band=1))
    pot = cone((0, 14, -6), (0, 32, -6), 11, 16, IRON) + cylinder(
        (0, 32, -6), (0, 32.4, -6), 13, Paint(LAMP, band=1)
    )
    glint = ellipsoid((frame * 3 - 5, 32.6, -6 + frame % 2 * 4), (4, 1, 3), Paint(LAMP, band=3))
    return hearth + pot + glint + post(20, -6, 34, 2, IRON).paired() + fire(2.4, frame).moved(0, 2, 10)


def drowned_bell() -> Model:
    """Hung from a sunken gantry, with its lip in the water."""
    gantry = post(23, -10, 50, 2.4).paired() + block(0, 46, -10, (54, 4, 5), BEAM)
    chain = cylinder((0, 46, -9), (0, 32, -6), 1.4, IRON)
    ripple = cylinder((0, 0, -6), (0, 0.3, -6), 19, FOAM)
    return gantry + chain + ripple + village.bell(14).moved(0, 31, -6).cut((0, 0, 0), (0, -1, 0))


def wind_pump(frame: int) -> Model:
    tower = cone((0, 0, -8), (0, 58, -8), 17, 9, Paint(BEAM.ramp, lift=1, pattern=lines(1, 5)))
    cap = cone((0, 58, -8), (0, 72, -8), 13, 1, STRAW) + block(0, 0, 7, (10, 17, 3), Paint(INK, band=0))
    sail = box((0, 18, 0), (2, 36, 1), BEAM) + box(
        (5, 22, 0), (9, 26, 0.6), Paint(PAPER, band=3, pattern=lines(1, 6))
    )
    sails = join(sail.turned(roll=arm * 90 - frame * 22.5) for arm in range(4)) + ellipsoid(
        (0, 0, 1), 3, BRONZE
    )
    return tower + cap + sails.turned(pitch=-PITCH).moved(0, 56, 14)


def props() -> Iterator[Prop]:
    walls = {"brick": (BRICK, SLATE), "reed": (Paint(BEAM.ramp, lift=1, pattern=lines(0, 4)), STRAW)}
    walls |= {"slate": (MASONRY, JADE), "marble": (MASONRY, VIOLET)}
    for name, (wall, tones) in walls.items():
        yield Prop(f"{name}_archway", archway(wall, tones), "### #.#", Light((0, 20, 9), 150))
    yield Prop("pillar", pillar())
    yield Prop("crucible", [crucible(frame) for frame in FRAMES], "##", Light((0, 26, 0), 220, FIRE_LIGHT))
    yield Prop("drowned_bell", drowned_bell(), "", Light((0, 16, 8), 90, MOONLIGHT), shadow=False)
    yield Prop("wind_pump", [wind_pump(frame) for frame in FRAMES])
