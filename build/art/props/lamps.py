"""Everything whose job is to shine: street lamps, lantern strings, fires and floating lanterns."""

import math
from collections.abc import Iterator
from itertools import pairwise

from art.props.materials import (
    BARK,
    BEAM,
    BRONZE,
    EMBER,
    FIRE_LIGHT,
    FLAME,
    IRON,
    LACQUER,
    ROCK,
    SLATE,
    STRAW,
)
from art.props.nature import ripple
from art.props.parts import FRAMES, block, candle, fire, lantern, post
from art.props.prop import Light, Prop
from art.solids import Model, Paint, cone, cylinder, ellipsoid, join, roof
from game.core.palette import INK, STONE

UNLIT = Paint(INK, lift=1)


def street_lamp(paper: Paint) -> Model:
    arm = block(3, 38, 0, (15, 2.2, 2.2), BEAM) + cylinder((-3, 31, 0), (3, 38, 0), 0.9, BEAM)
    pole = block(-3, 0, 0, (7, 4, 7), ROCK) + post(-3, 0, 43, 1.6)
    return pole + arm + cylinder((7, 38, 0), (7, 33, 0), 0.6, IRON) + lantern((7, 28, 1), paper, 4.8)


def pier_lamp() -> Model:
    cage = (
        block(0, 24, 0, (7, 9, 7), Paint(FLAME.ramp, band=2)) + block(3.5, 24, 3.2, (1, 9, 1), BEAM).paired()
    )
    return (
        post(0, 0, 23, 1.6)
        + block(0, 22.5, 0, (9, 1.6, 9), BEAM)
        + cage
        + roof((0, 33, -1), (12, 5, 10), LACQUER, hip=5)
    )


def stone_lantern(paper: Paint) -> Model:
    stem = block(0, 0, 0, (12, 3, 12), ROCK) + cone((0, 3, 0), (0, 12, 0), 3.6, 2.6, ROCK)
    house = (
        block(0, 12, 0, (12, 2, 11), ROCK)
        + block(0, 14, 0, (9, 10, 9), ROCK)
        + block(0, 15, 1, (5, 6, 8), paper)
    )
    return stem + house + cone((0, 24, -1), (0, 30, -1), 9, 1.5, ROCK) + ellipsoid((0, 31, -1), 2, ROCK)


def festoon(span: float, hangings: list[Model]) -> Model:
    """Two poles and a sagging cord, with something hanging from each knot."""
    count = len(hangings) + 1
    shares = [knot / count * 2 - 1 for knot in range(count + 1)]
    knots = [(share * span / 2, 41 + 9 * share * share, 0.0) for share in shares]
    cord = join(cylinder(start, end, 0.55, IRON) for start, end in pairwise(knots))
    pole = (
        post(span / 2, 0, 52)
        + ellipsoid((span / 2, 53, 0), 2.2, BRONZE)
        + block(span / 2, 0, 0, (6, 3, 6), ROCK)
    )
    return (
        pole.paired()
        + cord
        + join(thing.moved(*knot) for thing, knot in zip(hangings, knots[1:-1], strict=True))
    )


def lantern_string(span: float, count: int) -> Model:
    return festoon(span, [lantern((0, -5, 1), (FLAME, EMBER)[index % 2], 3.8) for index in range(count)])


def brazier(frame: int) -> Model:
    leg = cylinder((0, 0, 7), (0, 11, 3), 1.1, IRON)
    bowl = cone((0, 9, 0), (0, 14, 0), 4, 8, BRONZE) + cylinder(
        (0, 14, 0), (0, 14.2, 0), 6.4, Paint(EMBER.ramp, band=0)
    )
    return join(leg.turned(yaw) for yaw in (55, -55, 180)) + bowl + fire(4.2, frame).moved(y=14)


def campfire(frame: int) -> Model:
    stones = join(ellipsoid((0, 1, 9), (3, 2.4, 2.6), ROCK).turned(yaw) for yaw in range(0, 360, 40))
    logs = join(cylinder((-6, 1.5, 0), (6, 2.5, 0), 1.6, BARK).turned(yaw) for yaw in (35, -35))
    return stones + logs + fire(4.6, frame).moved(y=2)


def floating_lantern(paper: Paint, frame: int) -> Model:
    bob = (0, 0.6, 1.2, 0.6)[frame]
    raft = block(0, 0, 0, (9, 1.5, 9), BEAM) + block(0, 1.5, 0, (6, 7, 6), paper)
    return ripple(8.5 + bob, 8 + bob) + raft.turned(yaw=35).moved(y=bob)


def smoke(frame: int) -> Model:
    """Puffs that swell and thin as they climb, each ending where the next began."""
    ages = [puff + frame / len(FRAMES) for puff in range(4)]
    grey = Paint(STONE, lift=1, darkest=2)
    return join(
        ellipsoid((age * age * 0.9, age * 8, 0), 0.4 + (age + 0.6) * (4 - age) * 0.66, grey) for age in ages
    )


def votives() -> Model:
    slab = cylinder((0, 0, 0), (0, 2, 0), 9, Paint(STONE, lightest=1))
    return slab + join(
        candle(5.5 * math.cos(turn * 1.3), 2, 5.5 * math.sin(turn * 1.3), 3 + turn * 3 % 5)
        for turn in range(5)
    )


def beacon(paper: Paint) -> Model:
    plinth = block(0, 0, -6, (40, 5, 34), ROCK) + block(0, 5, -6, (30, 5, 25), ROCK)
    shaft = cone((0, 10, -6), (0, 42, -6), 11, 7.5, ROCK) + cylinder((0, 30, -6), (0, 33, -6), 9.8, STRAW)
    cage = block(0, 42, -6, (24, 3, 20), LACQUER) + block(0, 45, -6, (17, 18, 14), paper)
    frame = block(9, 45, 1, (2.4, 18, 2.4), LACQUER).paired()
    return (
        plinth
        + shaft
        + cage
        + frame
        + roof((0, 63, -6), (34, 12, 24), SLATE, hip=13)
        + ellipsoid((0, 76, -6), 2.6, BRONZE)
    )


def props() -> Iterator[Prop]:
    yield Prop("lamp", street_lamp(FLAME), light=Light((7, 20, 1), 150))
    yield Prop("red_lamp", street_lamp(EMBER), light=Light((7, 20, 1), 150))
    yield Prop("dark_lamp", street_lamp(UNLIT))
    yield Prop("pier_lamp", pier_lamp(), light=Light((0, 20, 0), 130))
    yield Prop("stone_lantern", stone_lantern(Paint(FLAME.ramp, band=2)), light=Light((0, 14, 4), 110))
    yield Prop("dark_stone_lantern", stone_lantern(Paint(INK, band=1)))
    yield Prop("lantern_string", lantern_string(96, 7), "#...#", Light((0, 24, 0), 180))
    yield Prop("short_string", lantern_string(72, 5), "#..#", Light((0, 24, 0), 150))
    yield Prop("brazier", [brazier(frame) for frame in FRAMES], light=Light((0, 14, 0), 150, FIRE_LIGHT))
    yield Prop("campfire", [campfire(frame) for frame in FRAMES], light=Light((0, 5, 0), 170, FIRE_LIGHT))
    for number, paper in enumerate((FLAME, EMBER), start=1):
        frames = [floating_lantern(paper, (frame + number) % 4) for frame in FRAMES]
        yield Prop(f"floating_lantern_{number}", frames, "", Light((0, 4, 0), 64), shadow=False)
    yield Prop("votives", votives(), light=Light((0, 7, 0), 96))
    yield Prop("cold_beacon", beacon(UNLIT), "##")
    yield Prop("smoke", [smoke(frame) for frame in FRAMES], "", shadow=False, outline=False)
    yield Prop("beacon", beacon(Paint(FLAME.ramp, band=2)), "##", Light((0, 40, 0), 280))
