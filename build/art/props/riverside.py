"""Boats, moorings, fishing gear, water birds and the mill's wheel."""

from collections.abc import Iterator

from art.props.materials import (
    BEAM,
    BRONZE,
    EMBER,
    FLAME,
    FOAM,
    GLIMMER,
    GOLD,
    IRON,
    LACQUER,
    MOONLIGHT,
    PAPER,
    SLATE,
    STRAW,
    TIMBER,
    lines,
    planks,
)
from art.props.nature import ripple
from art.props.parts import FRAMES, basket, block, crate, lantern, post, sack
from art.props.prop import Light, Prop
from art.solids import Model, Paint, box, capsule, cone, cylinder, ellipsoid, join
from game.core.palette import RED, STONE, WOOD, Ramp

PADDLES = 10


def hull(length: float, beam: float, trim: Ramp) -> Model:
    shell = ellipsoid((0, 8, 0), (length, 13, beam), Paint(WOOD, lift=1, pattern=lines(1, 3)))
    body = shell.cut((0, 6, 0), (0, 1, 0)).cut((0, 0, 0), (0, -1, 0))
    gunwale = ellipsoid((0, 6.2, 0), (length + 1, 1.2, beam + 0.6), Paint(trim, band=2))
    inside = ellipsoid(
        (0, 7.2, 0), (length - 3, 0.9, beam - 2.2), Paint(WOOD, band=1, pattern=lines(2, 5, 1.6))
    )
    prow = cone((length - 3, 5, 0), (length + 4, 11, 0), 2.8, 1.2, trim)
    return ripple(length * 0.95, beam * 0.95 + 3) + body + gunwale + inside + prow.paired()


def rowing_boat() -> Model:
    seats = block(7, 7.5, 0, (4, 1, 15), Paint(WOOD, band=3)).paired()
    return hull(23, 10, WOOD) + seats + cylinder((-6, 9, -2), (12, 3, 14), 0.9, STRAW)


def sampan(trim: Ramp) -> Model:
    matting = Paint(STRAW, pattern=lines(0, 5))
    hood = cylinder((-18, 10, 0), (6, 10, 0), 10.5, matting).cut((0, 7, 0), (0, -1, 0))
    pole = cylinder((25, 7, 0), (29, 31, 0), 0.9, BEAM) + lantern((31, 24, 2), EMBER)
    return hull(35, 12, trim) + hood + pole + basket(GOLD).moved(14, 7, 0)


def barge() -> Model:
    cargo = (
        crate(12).moved(-14, 7)
        + sack(PAPER).moved(0, 7, 2)
        + sack(STRAW).moved(10, 7, -1)
        + basket(RED).moved(21, 7, 2)
    )
    return hull(38, 13, SLATE) + cargo + post(-28, 0, 27, 0.9) + lantern((-28, 27, 2), FLAME)


def mooring() -> Model:
    rope = cylinder((-2, 8, 0), (-2, 11, 0), 3.5, Paint(STRAW, pattern=lines(1, 1.6)))
    return ripple(8, 7) + post(-2, 0, 16, 2.8, WOOD) + post(3, 2, 10, 2.4, WOOD) + rope


def railing(length: float) -> Model:
    """Runs along the very front of its cells, to edge a bridge."""
    newel = post(length / 2, 0, 15, 2, LACQUER) + ellipsoid((length / 2, 16.5, 0), 2.3, Paint(BRONZE, lift=1))
    balusters = join(block(x, 0, 0, (2, 10, 1.6), RED) for x in range(6, int(length / 2), 12))
    rails = cylinder((0, 11, 0), (length / 2, 11, 0), 1.4, LACQUER) + block(
        length / 4, 4, 0, (length / 2, 1.6, 1.4), RED
    )
    return (newel + balusters + rails).paired().moved(z=12)


def net_rack() -> Model:
    strands = join(
        cylinder((x, 25, 0), (x * 0.9, 5 + abs(x) / 4, 2), 0.5, Paint(PAPER, band=1))
        for x in range(-15, 16, 5)
    )
    rows = join(cylinder((-15, y, 1), (15, y, 1), 0.5, Paint(PAPER, band=1)) for y in (10, 15, 20))
    floats = join(ellipsoid((x, 7, 3), 2, LACQUER) for x in (-12, 0, 12))
    return post(19, 0, 29).paired() + block(0, 25, 0, (44, 2, 2), BEAM) + strands + rows + floats


def fish_rack() -> Model:
    fish = ellipsoid((0, 15, 1), (2.2, 5.4, 1), Paint(SLATE, lift=1)) + cone(
        (0, 11, 1), (0, 7, 1), 0.5, 2.2, SLATE
    )
    return (
        post(18, 0, 25).paired()
        + block(0, 21, 0, (42, 2, 2), BEAM)
        + join(fish.moved(x) for x in (-11, -4, 4, 11))
    )


def egret() -> Model:
    white = Paint(STONE, lift=1, darkest=2)
    body = ellipsoid((0, 14, 0), (6.5, 3.6, 3.4), white).turned(roll=22, about=(0, 14, 0))
    neck = capsule((4, 16, 0), (3, 24, 0), 1.3, white) + ellipsoid((4.4, 25, 0), 2.2, white)
    return (
        ripple(5, 4) + post(0, 0, 12, 0.6, IRON) + body + neck + cone((6, 25, 0), (12, 24, 0), 1, 0.4, GOLD)
    )


def ducks(frame: int) -> Model:
    def duck(plumage: Paint, bob: float) -> Model:
        body = ellipsoid((0, 2, 0), (5.4, 3.2, 3.6), plumage) + cone((-3, 3, 0), (-7, 6, 0), 2, 0.5, plumage)
        head = ellipsoid((3.6, 7, 0), 2.6, plumage) + cone(
            (5, 6.8, 0), (9, 6.4, 0), 1.2, 0.8, Paint(RED, band=3)
        )
        return ripple(7.5, 6) + (body + head).moved(y=bob)

    mother, duckling = (
        duck(Paint(PAPER, lift=1), frame // 2),
        duck(Paint(GOLD, lift=1), 2 - frame // 2 * 2).scaled(0.55),
    )
    return mother.moved(10) + duckling.moved(-4, 0, 3) + duckling.moved(-15, 0, -1)


def spray(frame: int) -> Model:
    """Boils at the foot of a waterfall, two cells wide, and catches the moon."""
    white = Paint(GLIMMER, lift=1, darkest=2)
    swells = [(x, (0, 1, 2, 1)[(frame + x * x // 7) % 4]) for x in range(-21, 22, 6)]
    billows = join(ellipsoid((x, 2 + swell, x % 5), 3.4 + swell * 0.9, white) for x, swell in swells)
    return billows + join(ellipsoid((x + 2, 9 + (frame + x) % 4 * 3, 0), 0.9, white) for x, _ in swells)


def mill_wheel(frame: int) -> Model:
    """Four frames turn it by one paddle."""
    rim = box((0, 25, 0), (17, 3.4, 2), Paint(WOOD, lift=1))
    spoke = box((0, 13, 0), (2.4, 26, 1.6), BEAM)
    paddle = box((0, 26, -6), (2, 10, 14), planks(TIMBER, 2, 1))
    section = rim + spoke + paddle + (rim + spoke).moved(z=-12)
    wheel = join(section.turned(roll=(index + frame / 4) * 360 / PADDLES) for index in range(PADDLES))
    hub = cylinder((0, 0, -16), (0, 0, 3), 4.4, IRON)
    spray = Paint(GLIMMER, band=3)
    splash = join(
        ellipsoid((x, 1, 4), 2 + (index + frame) % 3, (FOAM, spray)[index % 2])
        for index, x in enumerate(range(-20, 21, 5))
    )
    return (wheel + hub).moved(y=22).cut((0, 0, 0), (0, -1, 0)) + ripple(28, 11) + splash


def props() -> Iterator[Prop]:
    yield Prop("rowing_boat", rowing_boat(), "##", shadow=False)
    for number, trim in enumerate((RED, SLATE), start=1):
        yield Prop(f"sampan_{number}", sampan(trim), "###", Light((28, 18, 2), 110), shadow=False)
    yield Prop("barge", barge(), "###", Light((-26, 20, 2), 110), shadow=False)
    yield Prop("mooring", mooring(), "", shadow=False)
    yield Prop("net_rack", net_rack(), "##")
    yield Prop("fish_rack", fish_rack(), "##")
    yield Prop("egret", egret(), "", shadow=False)
    yield Prop("ducks", [ducks(frame) for frame in FRAMES], "", shadow=False)
    yield Prop(
        "mill_wheel",
        [mill_wheel(frame) for frame in FRAMES],
        "###",
        Light((0, 18, 0), 110, MOONLIGHT),
        shadow=False,
    )
    yield Prop("railing", railing(48), "", shadow=False)
    yield Prop("long_railing", railing(96), "", shadow=False)
    lamps = post(0, 12, 14, 1.6, LACQUER) + lantern((0, 18, 12), FLAME, 3.6)
    yield Prop("lit_railing", railing(96) + lamps, "", Light((0, 0, 30), 130), shadow=False)
    yield Prop(
        "spray",
        [spray(frame) for frame in FRAMES],
        "",
        Light((0, 22, 0), 150, MOONLIGHT),
        shadow=False,
        outline=False,
    )
