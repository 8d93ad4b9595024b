"""The shadows that mirror none of the lights, and what the boss wears. Each takes a sway from -1 to 1."""

from collections.abc import Callable

from art.cast.colours import GHOST
from art.field.armies import DUSK, PEWTER, glare, smudge
from art.pixels import stamp
from art.solids import Model, Paint, box, capsule, cone, cylinder, decal, ellipsoid, join
from art.space import cos, sin
from game.core.palette import INK, PLUM, RED, STONE, WATER

TAR = Paint(DUSK.ramp, lightest=2)
TEETH = {"W": GHOST[3], "k": INK[0], "r": RED[2]}
MIST = Paint(GHOST, darkest=1)


def unshuttered(sway: float) -> Model:
    return smudge(sway).scaled((1.1, 1.3, 1.1))


def shutter(sway: float) -> Model:
    slats = join(box((0, y, 7), (14, 2.2, 1.5), Paint(PEWTER.ramp, band=2)) for y in (1, 4, 7, 10))
    rim = box((0, 5.5, 6), (17, 14, 1.5), Paint(PEWTER.ramp, band=1))
    spikes = cone((7, 12, 6), (8.5, 17, 6), 1.6, 0.2, Paint(STONE, band=3)).paired()
    stud = ellipsoid((0, 5.5, 8), (2.6, 3, 1.5), Paint(GHOST, band=2))
    return smudge(0).moved(y=10) + (rim + slats + spikes + stud).turned(roll=sway * 4)


def clot(sway: float) -> Model:
    lumps = ellipsoid((0, 7, 0), (8 + sway, 7 - sway, 7), TAR) + ellipsoid((5, 12, -1), 4, DUSK)
    horn = cone((-4, 12, 0), (-6, 18, 0), 2, 0.2, DUSK)
    face = glare((2.6, 9, 6.6)) + decal((0, 5, 6.8), stamp("WkWkW .kkk.", TEETH), 3)
    return lumps + horn + ellipsoid((-6, 3, 3), 3.4, DUSK) + face


def murk(sway: float) -> Model:
    heap = ellipsoid((0, 12, 0), (14 + sway, 13 - sway, 11), TAR)
    lumps = join(
        ellipsoid((x, y + sway * x / 12, z), 5.5, DUSK) + glare((2, y + 1, z + 5)).moved(x)
        for x, y, z in ((-10, 6, 7), (10, 7, 7), (-6, 22, 3), (7, 21, 3))
    )
    maw = stamp("kWkkWkkWk kkkkkkkkk .kkrrrkk. ..WkWkW..", TEETH)
    horns = join(cone((x, 22, 0), (x * 1.5, 32 - abs(x) / 2, 0), 2.6, 0.2, PEWTER) for x in (-10, 0, 10))
    return heap + lumps + horns + glare((3, 16, 10.2)) + decal((0, 10, 11), maw, 3)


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
