"""The eight small kinds. Each takes a sway from -1 to 1.

Lights are round, a bright colour to a squad, with dark eyes; shadows are horned and dark, with bright ones.
"""

from collections.abc import Callable

from art.cast.colours import BRASS, FLAME, GHOST, MURK, ROSE
from art.pixels import mirrored, stamp
from art.solids import Model, Paint, box, capsule, cone, cylinder, decal, ellipsoid, join
from art.space import Point, cos, sin
from game.core.palette import INK, LAMP, PLUM, RED, STONE, WOOD, Ramp, ramp

DUSK = Paint(ramp("1c1440 3d2b78 6247ab 9a80e0"), darkest=1)
PEWTER = Paint(ramp("1c1440 434a80 6f7cb4 b4c0e8"), darkest=1)
GOLD = Paint(BRASS, lift=1, darkest=1)
BLOSSOM = ramp("8c1f66 ff5fae ffa3d0 fff0f6")
AZURE = ramp("1a3a8c 2f7fe8 6cc0ff e0f6ff")
GLAZE = Paint(AZURE, lift=1, darkest=1)


def _kind_eyes(eye: Point) -> Model:
    return decal(eye, stamp("K K", {"K": INK[0]}), 3).paired()


def glare(eye: Point) -> Model:
    left = stamp("W. Wg", {"W": GHOST[3], "g": GHOST[2]})
    return decal((-eye[0], eye[1], eye[2]), left, 3) + decal(eye, mirrored(left), 3)


def wisp(sway: float) -> Model:
    outer = Paint(FLAME, band=2)
    flame = ellipsoid((0, 5, 0), (4.6, 4.2, 4.2), outer) + cone(
        (0, 6.5, 0), (sway * 2, 13.5, 0), 3.8, 0.3, outer
    )
    heart = ellipsoid((0, 5.4, 1.6), (3.5, 3.3, 3.3), Paint(LAMP, band=3))
    return (flame + heart + _kind_eyes((1.6, 5.8, 4.4))).moved(y=1 + sway * 0.6)


def bell(sway: float) -> Model:
    dome = ellipsoid((0, 11, 0), (5, 4.4, 5), GLAZE) + cone((0, 5, 0), (0, 11, 0), 5.8, 5, GLAZE)
    lip = cone((0, 2.4, 0), (0, 5.6, 0), 8.2, 5.6, GLAZE) + cylinder(
        (0, 4.8, 0), (0, 6, 0), 6.4, Paint(AZURE, band=3)
    )
    loop = (
        capsule((2, 15, 0), (1.8, 18, 0), 0.8, GOLD) + capsule((1.8, 18, 0), (0, 18.6, 0), 0.8, GOLD)
    ).paired()
    body = dome + lip + loop + _kind_eyes((2, 10.6, 5))
    clapper = ellipsoid((-sway * 3, 0.8, 6), 1.8, Paint(BRASS, band=1))
    return body.turned(roll=sway * 9, about=(0, 12, 0)) + clapper


def spark(sway: float) -> Model:
    rays = join(
        cone((0, 8, 0), (7.6 * sin(turn), 8 + 7.6 * cos(turn), 0), 3.3, 0.5, Paint(BLOSSOM, band=1))
        for turn in range(0, 360, 72)
    )
    heart = ellipsoid((0, 8, 1), (3.7, 3.6, 2.6), Paint(BLOSSOM, band=3)) + _kind_eyes((1.5, 8.6, 3.4))
    return (rays.turned(roll=sway * 12, about=(0, 8, 0)) + heart).moved(y=1 + sway * 0.6)


def drum(sway: float) -> Model:
    barrel = cylinder((0, 2, 0), (0, 10, 0), 6.4, Paint(RED, darkest=1, lift=1, lightest=2))
    skin = cylinder((0, 9.6, 0), (0, 10.8, 0), 6.6, Paint(LAMP, band=3))
    hoop = cylinder((0, 1.2, 0), (0, 2.6, 0), 6.7, GOLD)
    sticks = join(
        capsule((side * 7, 8, 0), (side * 5, 14 + side * sway * 2, 0), 0.6, GOLD)
        + ellipsoid((side * 5, 14.6 + side * sway * 2, 0), 1.6, Paint(LAMP, band=2))
        for side in (-1, 1)
    )
    eyes = decal((2.2, 6.4, 6), stamp("W W", {"W": LAMP[3]}), 3).paired()
    return barrel + skin + hoop + sticks + eyes


def smudge(sway: float) -> Model:
    globe = ellipsoid((0, 5.6, 0), (5, 4.2, 4.4), DUSK)
    horns = cone((2.8, 7.5, 0), (5.2, 12.6, 0), 2, 0.2, DUSK).paired()
    cap = cylinder((0, 9, 0), (0, 10.2, 0), 2, Paint(RED, band=1))
    feet = join(cone((side * 2.6, 3, 1), (side * 3.4, side * sway, 2), 1.7, 0.4, DUSK) for side in (-1, 1))
    return (globe + horns + cap + glare((2, 6, 4.2))).turned(roll=sway * 6) + feet


def snuffer(sway: float) -> Model:
    robe = cone((0, 0.4, 0), (0, 10, 0), 7, 4.4, Paint(DUSK.ramp, lightest=1, darkest=1))
    cap = cone((0, 10.6, 0), (0, 20, 0), 7, 0.3, PEWTER).turned(pitch=-16, roll=sway * 7, about=(0, 10, 0))
    claws = join(cone((side * 5, 7, 1), (side * 8.4, 3 + side * sway, 3), 2, 0.4, DUSK) for side in (-1, 1))
    return robe + cap + claws + glare((2.2, 7.8, 5))


def moth(sway: float) -> Model:
    paint = Paint(PLUM, darkest=2)
    wing = cone((5, 9.5, -1), (9, 15, -1), 3.2, 0.3, paint) + cone((5, 9.5, -1), (0, 8, -1), 3.2, 1, paint)
    wing += cone((3, 7, -1), (6.4, 2.6, -1), 2.4, 0.3, paint) + ellipsoid(
        (5.6, 10.6, 1.4), 1.2, Paint(ROSE, band=2)
    )
    body = ellipsoid((0, 9, 1), (3.3, 3, 2.6), DUSK) + cone((0, 8, 0), (0, 2, 0), 2.2, 0.3, DUSK)
    wings = wing.turned(roll=sway * 16, about=(1, 9, 0)).paired()
    return (wings + body + glare((1.6, 9.6, 3.4))).moved(y=1 + sway * 0.6)


def knell(sway: float) -> Model:
    verdigris = Paint(MURK, darkest=1)
    shell = ellipsoid((0, 10, 0), 4.8, verdigris) + cone((0, 4, 0), (0, 10, 0), 6.2, 4.8, verdigris)
    teeth = join(
        cone((5 * sin(turn), 5, 5 * cos(turn)), (8 * sin(turn), 1, 7 * cos(turn)), 2, 0.2, DUSK)
        for turn in range(-90, 91, 45)
    )
    crown = join(
        cone((x * 2, 13, 0), (x * 4.4, 18 - abs(x), 0), 1.4, 0.2, Paint(STONE, band=2)) for x in (-1, 0, 1)
    )
    eye = stamp(".kkk. kWWWk kWkWk .kkk.", {"W": GHOST[3], "k": INK[0]})
    return (shell + teeth + crown + decal((0, 9.6, 4.8), eye, 3)).turned(roll=sway * 8, about=(0, 12, 0))


def banner(cloth: Ramp, frame: int) -> Model:
    """A swallow-tailed flag on a tall pole, rippling."""
    pole = cylinder((0, 0, 0), (0, 43, 0), 0.8, Paint(WOOD, band=2)) + ellipsoid((0, 44, 0), 1.7, GOLD)
    flag = Model()
    for x in range(1, 18):
        wave = sin(x * 26 - frame * 90)
        y, paint, notch = 36 + wave * x / 11, Paint(cloth, band=1 if wave < -0.4 else 2), max(0, x - 12)
        for side in (-1, 1):
            flag += box((x, y + side * (notch + 6) / 2, 0), (1.1, 6.1 - notch, 1), paint)
        if 4 <= x <= 8:
            flag += box((x, y, 1), (1.1, 6.4 - 2.2 * abs(x - 6), 1), Paint(LAMP, band=3))
    return pole + flag


BANNERS = {
    "swarm": ramp("b8402f f7a034 ffc94d fff3b8"),
    "heavy": ramp("1a3a8c 2f6fd8 4aa0ff e0f6ff"),
    "ranged": ramp("8c1f66 e04f9e ff7fc0 fff0f6"),
    "shock": RED,
}
ARMIES: dict[str, Callable[[float], Model]] = {
    model.__name__: model for model in (wisp, bell, spark, drum, smudge, snuffer, moth, knell)
}
