"""What the player can set off. Frame 0 is ready, 1 and 2 are at work, and 3 is spent."""

from collections.abc import Callable

from art.field.armies import GOLD
from art.props.materials import BEAM, BRONZE, IRON, LACQUER, MASONRY, SLATE, planks
from art.props.parts import block, post
from art.solids import Model, Paint, capsule, cone, cylinder, ellipsoid, join, roof
from art.space import cos, sin
from game.core.palette import RED, WATER, WOOD

SPRAY = Paint(WATER, darkest=2, lift=1)


def sluice(frame: int) -> Model:
    lift = (0, 9, 10, 5)[frame]
    piers = (block(13, 0, 0, (7, 15, 11), MASONRY) + post(13, 0, 30, 1.8, LACQUER)).paired()
    pool = block(0, 0, -6, (20, 12 - lift, 6), Paint(WATER, lift=1))
    gate = block(0, lift, 2, (20, 13, 2.5), planks(WOOD, 1, lift=1))
    spokes = join(
        capsule((0, 30, 3), (8 * sin(turn), 30 + 8 * cos(turn), 3), 1.1, GOLD)
        for turn in range(frame * 20, 360 + frame * 20, 60)
    )
    rush = join(ellipsoid((x, 3, 5 + (x + frame) % 3), 4, SPRAY) for x in (-7, -2, 3, 7) if frame in (1, 2))
    beam = capsule((-15, 29, 0), (15, 29, 0), 1.8, LACQUER)
    return piers + pool + gate + beam + spokes + ellipsoid((0, 30, 4), 2.4, LACQUER) + rush


def rolling_cask(frame: int) -> Model:
    """On its side, about its own middle."""
    staves = Paint(WOOD, lift=1)
    half = cone((0, 0, 0), (12, 0, 0), 11, 8.6, staves) + cylinder((6, 0, 0), (8, 0, 0), 10.4, IRON)
    band = cylinder((-2, 0, 0), (2, 0, 0), 11.3, Paint(RED, lift=1))
    studs = join(
        ellipsoid((x, 10.4 * cos(turn), 10.4 * sin(turn)), 1.5, GOLD)
        for turn in range(frame * 22, 360 + frame * 22, 90)
        for x in (-7, 0, 7)
    )
    return half.paired() + band + studs


def cask(frame: int) -> Model:
    rails = (capsule((10, 6, -10), (10, 1, 12), 1.8, BEAM) + post(10, -10, 12, 1.8)).paired()
    chock = block(0, 0, 11, (24, 4, 3), Paint(BRONZE, lift=1))
    return rails + chock + rolling_cask(0).moved(y=14) if frame == 0 else rails


def bell(frame: int) -> Model:
    frame_work = (post(16, 0, 40, 2, LACQUER) + block(16, 0, 0, (7, 4, 7), MASONRY)).paired()
    metal = GOLD if frame < 3 else Paint(BRONZE, lightest=2)
    dome = ellipsoid((0, 28, 0), 7.5, metal) + cone((0, 15, 0), (0, 28, 0), 9.5, 7.5, metal)
    hung = dome + cone((0, 12, 0), (0, 16, 0), 12, 9.4, metal) + capsule((0, 12, 0), (0, 4, 2), 1, LACQUER)
    swung = hung.turned(roll=(0, 24, -24, 0)[frame], about=(0, 37, 0))
    return frame_work + swung + roof((0, 39, 0), (44, 8, 14), SLATE, hip=6)


DEVICES: dict[str, Callable[[int], Model]] = {model.__name__: model for model in (sluice, cask, bell)}
