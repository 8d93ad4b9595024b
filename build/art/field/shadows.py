"""The shadows that mirror none of the lights, and what the boss wears. Each takes a sway from -1 to 1."""

from collections.abc import Callable

from art.cast.colours import GHOST
from art.field.armies import DUSK, PEWTER, glare, smudge
from art.solids import Model, Paint, capsule, cone, cylinder, ellipsoid, join
from art.space import cos, sin
from game.core.palette import PLUM, STONE, WATER

TAR = Paint(DUSK.ramp, lightest=2)
MIST = Paint(GHOST, darkest=1)


def unshuttered(sway: float) -> Model:
    return smudge(sway).scaled((1.1, 1.3, 1.1))


def shutter(sway: float) -> Model:
    slats = join(capsule((-5.5, y, 6), (5.5, y, 6), 1.7, PEWTER) for y in (1.5, 4.5, 7.5))
    posts = cylinder((6.5, 0, 6), (6.5, 11, 6), 1.3, Paint(STONE, band=3)).paired()
    return unshuttered(0).moved(y=4) + (slats + posts).turned(roll=sway * 4)


def clot(sway: float) -> Model:
    lumps = ellipsoid((0, 7, 0), (8 + sway, 7 - sway, 7), TAR) + ellipsoid((5, 12, -1), 4, DUSK)
    return lumps + ellipsoid((-6, 3, 3), 3.4, DUSK) + glare((2.6, 8, 6.6))


def murk(sway: float) -> Model:
    heap = ellipsoid((0, 12, 0), (14 + sway, 13 - sway, 11), TAR)
    lumps = join(
        ellipsoid((x, y + sway * x / 12, z), 5.5, DUSK) + glare((2, y + 1, z + 5)).moved(x)
        for x, y, z in ((-10, 6, 7), (10, 7, 7), (-6, 22, 3), (7, 21, 3))
    )
    return heap + lumps + glare((3, 13, 10.6))


def flitter(sway: float) -> Model:
    wing = cone((1, 13, 0), (10, 15, 0), 3, 0.4, MIST) + cone((5, 13, 0), (7, 8, 0), 2, 0.3, MIST)
    body = ellipsoid((0, 13, 1), 3.2, DUSK) + cone((1.6, 15, 1), (2.6, 19, 1), 1.2, 0.2, DUSK).paired()
    return wing.turned(roll=sway * 30, about=(1, 13, 0)).paired() + body + glare((1.5, 13.4, 3.8))


def douser(sway: float) -> Model:
    legs = join(capsule((side * 2, 8, 0), (side * 3 + side * sway * 2, 0, 1), 0.9, DUSK) for side in (-1, 1))
    pail = cone((0, 13, 0), (0, 19, 0), 3.4, 5, PEWTER) + cylinder(
        (0, 18.6, 0), (0, 19.4, 0), 4.4, Paint(WATER, band=3)
    )
    body = ellipsoid((0, 10, 0), (4.4, 3.6, 3.6), Paint(PLUM, darkest=1)) + glare((1.8, 10.4, 3.4))
    return legs + body + pail.turned(roll=sway * 9, about=(0, 12, 0))


def _shell(sway: float) -> Model:
    return join(
        capsule(
            (19 * sin(turn), -2, 16 * cos(turn)), (15 * sin(turn), 22 + sway, 13 * cos(turn)), 4.6, PEWTER
        )
        for turn in range(0, 360, 30)
    )


def _veil(sway: float) -> Model:
    turns = ((turn + sway * 9, 4 + turn / 22) for turn in range(0, 720, 36))
    return join(ellipsoid((21 * sin(turn), y, 17 * cos(turn)), (5.5, 3, 4), MIST) for turn, y in turns)


SHADOW_KINDS: dict[str, tuple[Callable[[float], Model], int]] = {
    **{model.__name__: (model, 24) for model in (shutter, unshuttered, clot, flitter, douser)},
    "murk": (murk, 34),
}
"""Each with half the width of its picture."""
BOSS_PHASES = {"unlit_shelled": _shell, "unlit_veiled": _veil}
