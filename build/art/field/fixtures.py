"""Lamps and hearths of both teams, an empty site, and the barge. Each takes a frame of its flicker."""

from collections.abc import Callable

from art.cast.colours import GHOST
from art.field.armies import DUSK, PEWTER
from art.props.materials import BEAM, BRONZE, EMBER, FLAME, LACQUER, ROCK, SLATE, lines
from art.props.parts import FLICKER, barrel, block, fire, lantern, post
from art.props.riverside import hull
from art.solids import Model, Paint, cone, cylinder, ellipsoid, join, roof
from art.space import cos, sin
from game.core.palette import INK, LAMP, RED


def site() -> Model:
    foot = cylinder((0, 0, 0), (0, 3, 0), 10, ROCK) + cylinder((0, 3, 0), (0, 6, 0), 7, ROCK)
    return foot + cylinder((0, 6, 0), (0, 6.2, 0), 4.4, Paint(INK, band=1))


def lamp(frame: int) -> Model:
    swell = FLICKER[frame][0]
    paper = ellipsoid((0, 25, 0), (8, 8.6, 8), Paint(LAMP, lift=1, darkest=1, pattern=lines(1, 4)))
    heart = ellipsoid((0, 25, 4.6), (4 * swell, 4.6 * swell, 4), Paint(LAMP, band=3))
    hat = cone((0, 32, 0), (0, 38, 0), 10, 1.5, LACQUER) + ellipsoid((0, 39, 0), 1.8, BRONZE)
    return (
        site()
        + post(0, 0, 17, 2.2, LACQUER)
        + cylinder((0, 15, 0), (0, 17, 0), 5, BEAM)
        + paper
        + heart
        + hat
    )


def hearth(frame: int) -> Model:
    steps = cylinder((0, 0, 0), (0, 3, 0), 15, ROCK) + cylinder((0, 3, 0), (0, 6, 0), 11, ROCK)
    bowl = cone((0, 6, 0), (0, 15, 0), 6, 12, Paint(BRONZE, lift=1))
    coals = cylinder((0, 15, 0), (0, 15.3, 0), 10, Paint(RED, band=1))
    lanterns = (post(17, 2, 20, 1.1, LACQUER) + lantern((17, 22, 2), EMBER, 3.4)).paired()
    return steps + bowl + coals + fire(8, frame).moved(y=15) + lanterns


def _cold_flame(size: float, frame: int) -> Model:
    stretch, lean = FLICKER[frame]
    return join(
        ellipsoid((0, 0, z * size), size * scale, paint)
        + cone((0, 0, z * size), (lean * 2, size * 2.6 * scale * stretch, z * size), size * scale, 0.2, paint)
        for paint, scale, z in ((Paint(GHOST, band=1), 1, 0), (Paint(GHOST, band=3), 0.55, 0.7))
    )


def _thorns(radius: float, height: float, turns: tuple[int, ...]) -> Model:
    thorns = Model()
    for turn in turns:
        x, z = radius * sin(turn), radius * cos(turn)
        elbow = (x, height * 0.55, z)
        thorns += cone((x * 0.3, 0, z * 0.3), elbow, 2.8, 2.2, DUSK)
        thorns += cone(elbow, (x * 0.6, height, z * 0.6), 2.2, 0.2, DUSK)
    return thorns


def gloom(frame: int) -> Model:
    stem = cone((0, 5, 0), (0, 19, 0), 4.6, 2.4, PEWTER)
    return site() + stem + (_thorns(9, 22, (-80, 80, 180)) + _cold_flame(4.6, frame).moved(y=9)).moved(y=17)


def lair(frame: int) -> Model:
    steps = cylinder((0, 0, 0), (0, 3, 0), 15, PEWTER) + cone((0, 3, 0), (0, 12, 0), 12, 8, DUSK)
    return steps + (_thorns(18, 38, (-70, 70, -135, 135)) + _cold_flame(8, frame).moved(y=14)).moved(y=6)


def barge(frame: int) -> Model:
    cargo = join(barrel().scaled(0.6).moved(x, 7, z) for x, z in ((-17, 0), (-9, 4), (-9, -4)))
    cabin = block(6, 7, 0, (15, 10, 12), Paint(FLAME.ramp, band=2)) + roof(
        (6, 17, -1), (21, 6, 14), SLATE, hip=5
    )
    mast = post(21, 0, 28, 1) + lantern((24 + FLICKER[frame][1], 25, 2), FLAME, 4)
    return (hull(27, 13, RED) + cargo + cabin + mast).turned(yaw=18)


FIXTURES: dict[str, Callable[[int], Model]] = {
    model.__name__: model for model in (lamp, hearth, gloom, lair, barge)
}
