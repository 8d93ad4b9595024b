"""The shadows whose signals guarding does not answer. Each one's shape says what it does."""

import plistlib

from art.atlas import atlas
from art.cast import views
from art.cast.colours import BLUE, BRASS, FLAME, GLOOM, LINEN, ROSE, TEAL
from art.cast.creatures import Creature
from art.cast.sheets import WALK_TIMING, Files
from art.pixels import doubled
from art.solids import Model, Paint, capsule, cone, cylinder, ellipsoid, join
from art.space import cos, sin
from game.core.palette import LEAF, PLUM, RED, WOOD


def _swell(sway: float, raised: float) -> Model:
    """A sky lantern, splitting at the seams with what it holds."""
    girth = 1 + 0.05 * sway + 0.12 * raised
    bag = ellipsoid((0, 12.4, 0), (8, 7, 6.6), GLOOM) + cone((0, 3.4, 0), (0, 10, 0), 3.4, 7, GLOOM)
    seam = ellipsoid((0, 12.2, 0), (0.7, 7.4, 8.2), Paint(FLAME, band=1))
    seams = join(seam.turned(yaw=yaw) for yaw in (-58, 58)).scaled((1, 1, 0.86))
    burner = cylinder((0, 2.6, 0), (0, 3.8, 0), 3.9, BRASS) + ellipsoid(
        (0, 1.8, 0), (1.8, 1.8 + raised, 1.8), Paint(FLAME, band=2)
    )
    return (bag + seams).scaled((girth, 1, girth)) + burner + ellipsoid((0, 19.4, 0), (2, 1, 2), BRASS)


def _stalker(sway: float, raised: float) -> Model:
    """A fox mask on long legs."""
    mask = Paint(LINEN, darkest=1)
    legs = join(
        capsule((x, 7, z), (x * 1.5 + sway * z / 2, 0.8, z), 0.9, GLOOM)
        for x in (-2.6, 2.6)
        for z in (-2.4, 2)
    )
    body = ellipsoid((0, 7.6, -1), (4, 3, 4.6), GLOOM)
    tail = ellipsoid((6 + sway, 10, -4), (2.4, 4.6, 2.4), Paint(PLUM, lift=1)).turned(
        roll=-18, about=(4, 6, -4)
    )
    ear = cone((3.4, 15, 1), (5, 20.6, 1), 2.2, 0.2, mask) + cone(
        (3.4, 15.6, 2.4), (4.7, 19.2, 1.8), 1.1, 0.1, RED
    )
    face = ellipsoid((0, 13, 1.6), (5.2, 3.8, 3.6), mask) + cone((0, 11.6, 4), (0, 10.4, 8.4), 2.2, 0.6, mask)
    patch = ellipsoid((2.5, 13.6, 3.7), (2, 1.7, 1.5), Paint(RED, band=0)).paired()
    head = face + ear.paired() + patch + ellipsoid((0, 10.5, 8.5), 0.9, GLOOM)
    return legs + body + tail + head.moved(y=sway * 0.4 - raised)


def _shroud(sway: float, raised: float) -> Model:
    """A veil, and a round shield as big as itself."""
    cloth = Paint(TEAL, lightest=2, pattern=lambda x, y, z: -1 * (x % 3 < 0.9))
    veil = ellipsoid((0, 14, 0), (5.2, 5.4, 4.8), cloth) + cone((sway, 1.6, 0), (0, 14, 0), 7, 5.2, cloth)
    hollow = ellipsoid((0, 13.6, 2.8), (3.9, 3, 2.6), Paint(GLOOM, band=0))
    shield = cylinder((0, 0, 0), (0, 0, 1), 5, BRASS) + cylinder(
        (0, 0, 0), (0, 0, 1.3), 4, Paint(BLUE, lift=1)
    )
    shield += ellipsoid((0, 0, 1.3), 1.5, Paint(BRASS, lift=1))
    return veil + hollow + shield.moved(2.6, 5.6 + raised * 3, 6.4) + ellipsoid((0, 19.6, 0), 1.2, BRASS)


def _rattle(sway: float, raised: float) -> Model:
    """A pellet drum that hurries others along."""
    drum = cylinder((0, 13, -2.6), (0, 13, 2.6), 6.4, Paint(LEAF, darkest=1))
    drum += cylinder((0, 13, -2.9), (0, 13, 2.9), 5, Paint(GLOOM, band=1))
    studs = join(
        ellipsoid((5.7 * sin(turn), 13 + 5.7 * cos(turn), 2.6), 0.7, BRASS) for turn in range(0, 360, 45)
    )
    beads = Model()
    for side in (-1, 1):
        end = (side * 9.4, 11 + side * sway * 4 + raised * 5, 1)
        beads += capsule((side * 6, 13, 0), end, 0.5, LINEN) + ellipsoid(end, 1.7, Paint(RED, lift=1))
    stick = cylinder((0, 0.4, 0), (0, 8, 0), 1.3, Paint(WOOD, lift=1)) + ellipsoid(
        (0, 6, 0.6), (2.6, 1.2, 1.6), RED
    )
    return (drum + studs + beads + stick).turned(roll=sway * 6)


def _puff(sway: float, raised: float) -> Model:
    """A firework shell, with its fuse alight."""
    shell = Paint(RED, lightest=2)
    spikes = join(
        cone((0, 8, 0), (9.6 * sin(turn), 8 + 8.8 * cos(turn), -1), 4.4, 0.2, Paint(ROSE, lift=1))
        for turn in (-130, -88, -46, 46, 88, 130)
    )
    fuse = cylinder((0, 13, 0), (0, 15.4, 0), 1.8, BRASS) + capsule(
        (0, 15, 0), (1.4 + sway, 18, 0), 0.6, LINEN
    )
    spark = ellipsoid((1.8 + sway, 19, 0), 1.5 + 0.4 * abs(sway), Paint(FLAME, band=3))
    feet = join(ellipsoid((side * 3, 1.1, 1 + side * sway * 2), (1.8, 1.2, 2), GLOOM) for side in (-1, 1))
    ball = (ellipsoid((0, 8, 0), 6.2, shell) + spikes).scaled(1 + 0.1 * raised, about=(0, 8, 0))
    return ball + fuse + spark + feet


TRICKSTERS = {
    "swell": Creature(_swell, (2.4, 12, 6.2)),
    "stalker": Creature(_stalker, (2.5, 13.8, 5), LINEN),
    "shroud": Creature(_shroud, (1.9, 13.8, 5.1), TEAL),
    "rattle": Creature(_rattle, (2.2, 13.4, 2.9), LEAF),
    "puff": Creature(_puff, (2.5, 8.4, 5.7), RED),
}


def bake() -> Files:
    entries, icons = {}, {}
    for name, creature in TRICKSTERS.items():
        walk, battler = f"images/characters/${name}.png", f"images/battlers/{name}.png"
        entries[name] = {
            "walk": {"filename": walk, "index": 0, **WALK_TIMING},
            "sv": battler,
            "turn_name": f"turn_{name}",
        }
        icons[f"turn_{name}"] = doubled(views.turn_icon(creature))
        yield walk, doubled(views.walker(creature))
        yield battler, doubled(views.battler(creature))
    yield from atlas("images/turns_tricksters", icons)
    yield "data/characters/tricksters.plist", plistlib.dumps(entries, sort_keys=False)
