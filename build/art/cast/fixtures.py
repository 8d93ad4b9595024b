"""Large things that scripts act on, each on a sheet of its own. A thing's state is its row."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from art.cast.colours import BLUE, GLOOM, LINEN, ROSE
from art.pixels import stamp
from art.props import lamps, village
from art.props.materials import (
    BEAM,
    BRONZE,
    CLAY,
    EMBER,
    FLAME,
    GOLD,
    IRON,
    JADE,
    LACQUER,
    MASONRY,
    ROCK,
    STEEL,
    STRAW,
    courses,
    lines,
)
from art.props.parts import basket, block, fire, jar, lantern, post
from art.props.prop import PITCH
from art.render import render
from art.solids import Model, Paint, box, capsule, cone, cylinder, decal, ellipsoid, join, roof
from game.core.palette import INK, LAMP, RED, STONE, WOOD, ramp

FOOT = 8
PAPER = Paint(LINEN, band=3)
BRICK = Paint(CLAY, lift=1, lightest=2, pattern=courses(7, 4.7))
GO = ramp("1d6b4f 35b56a 8df09a eaffd8")
IRIS = ramp("2c4590 4f86e8 a4d4ff f2fbff")
HEART = ".rr.rr. rrrrrrr rrrrrrr .rrrrr. ..rrr.. ...r..."
HOP = "....kkk.... ..k.....k.. .k.......k. ........kkk .........k. kkk.....kkk"


@dataclass(frozen=True)
class Fixture:
    model: Callable[[int, int], Model]
    size: tuple[int, int]
    delay: float = 0.15

    def __call__(self, row: int, frame: int) -> pygame.Surface:
        foot = (self.size[0] / 2, self.size[1] - FOOT)
        return render(self.model(row, frame), self.size, foot, pitch=PITCH, crease=3)


def kettle(row: int, frame: int) -> Model:
    """Where the party rests."""
    stove = cone((0, 0, 0), (0, 10, 0), 8.5, 7.5, BRICK) + block(0, 1.5, 7.6, (7, 6, 1.4), Paint(RED, band=0))
    copper = Paint(BRONZE, lift=1)
    pot = ellipsoid((0, 14.5, 0), (7, 5.4, 6), copper) + cone((5, 14, 0), (11, 19, 0), 2.2, 1.2, copper)
    lid = ellipsoid((0, 20.5 + frame % 2, 0), 1.8, IRON)
    steam = join(ellipsoid((11 - age * 0.6, 21 + age * 4, 0), 1 + age * 0.6, PAPER) for age in (frame / 2, 2))
    flag = block(-4, 29, -5, (13, 12, 0.6), PAPER) + decal((-4, 35, -4.4), stamp(HEART, {"r": RED[2]}))
    pole = post(-11.5, -5, 44, 1.1) + block(-4.5, 41, -5, (16, 1.6, 1.6), LACQUER)
    return stove + fire(1.7, frame).moved(0, 2, 8.6) + pot + lid + steam + flag + pole


def ford_lamp(row: int, frame: int) -> Model:
    """Where a crossing starts: the only green light on the river, over a picture of a jump."""
    rings = join(
        cylinder((0, y, 0), (0, y + 5, 0), 2, Paint((LINEN, JADE)[y // 5 % 2], lift=1))
        for y in range(0, 35, 5)
    )
    board = block(0, 12, 3, (17, 12, 1), PAPER) + decal((0, 18, 3.6), stamp(HOP, {"k": JADE[0]}))
    glass = block(0, 33, 0, (12, 12, 9), Paint(GO, band=2))
    core = ellipsoid((0, 39, 4.6), (2.4 + frame * 0.6, 3 + frame * 0.6, 0.6), Paint(GO, band=3))
    cage = block(0, 31.5, 0, (15, 2, 11), JADE) + block(6, 33, 4.4, (1.4, 12, 1.4), JADE).paired()
    cap = roof((0, 45, -2), (20, 7, 12), Paint(JADE, lift=1), hip=8) + ellipsoid((0, 53, -2), 1.8, BRONZE)
    return block(0, 0, 0, (10, 3, 9), ROCK) + rings + board + glass + core + cage + cap


def fingerpost(row: int, frame: int) -> Model:
    wood = Paint(WOOD, band=3)
    point = box((0, 0, 0), (6.4, 6.4, 1.4), wood).turned(roll=45).moved(8, 20.5, 2)
    writing = decal((0, 20.5, 2.8), stamp("kkk.kk.kkkk ........... kk.kkkk.kk.", {"k": WOOD[1]}))
    board = block(-1, 16, 2, (18, 9, 1.4), wood) + point + writing
    return post(-2, 0, 28, 1.7) + board + lantern((-2, 32, 0), FLAME, 3.8)


def forge(row: int, frame: int) -> Model:
    """Cold; then with its bellows back; then in embers; then roaring."""
    hearth = block(0, 0, -8, (46, 13, 22), MASONRY) + block(20, 13, -10, (6, 20, 16), BRICK).paired()
    back = block(0, 13, -16, (36, 22, 2), Paint(RED, band=row - 2) if row > 1 else Paint(INK, band=0))
    hood = block(0, 36, -12, (48, 4, 14), BEAM) + block(0, 40, -14, (34, 26, 10), BRICK)
    scratches = stamp("www.ww.. ........ ww.wwww. ........ wwww.w.w", {"w": LINEN[3]})
    coal = Paint(EMBER.ramp, band=row - 2) if row > 1 else Paint(STONE, lightest=1)
    coals = join(ellipsoid((x, 13.5, -3 - x % 7), (3.4, 2.2, 3), coal) for x in range(-13, 14, 4))
    model = hearth + back + hood + coals + decal((0, 50, -8.6), scratches)
    model += cylinder((-27, 0, 0), (-24, 24, -4), 0.8, IRON) + block(-27, 0, 0, (4, 5, 1), STEEL)
    if row:
        bag = cone((24, 9, -2), (33, 11, -2), 1.6, 5 + frame * (row > 1), Paint(ROSE, pattern=lines(0, 3)))
        model += bag + post(31, -2, 8, 1.2) + cylinder((24, 11, -2), (35, 18 + frame, -2), 1, WOOD)
    flames = {2: ((0, 2.6),), 3: ((-10, 4), (10, 4.4), (0, 6.4))}.get(row, ())
    return model + join(fire(size, (frame + x) % 4).moved(x, 14, -4) for x, size in flames)


def great_bell(row: int, frame: int) -> Model:
    """Still in the first row, and swinging in the others."""
    pillar = post(35, -6, 66, 3, LACQUER) + block(35, 0, -6, (10, 5, 12), ROCK)
    beam = block(0, 60, -6, (84, 5, 6), LACQUER)
    hung = cylinder((0, 4, 0), (0, -4, 0), 2, STRAW) + village.bell(18)
    tongue = capsule((0, -40, 10), (0, -47, 10), 3, IRON) if row else Model()
    return pillar.paired() + beam + (hung + tongue).turned(roll=(frame - 1) * 13 * bool(row)).moved(0, 57, -6)


def kite(row: int, frame: int) -> Model:
    """On the grass, and then higher in each row."""
    x, y, lean = ((4, 10, -25), (-8, 42, 40), (8, 78, -22), (0, 122, 6))[row]
    x, y = x + (frame - 1) * bool(row), y + frame % 2 * bool(row)
    sail = box((0, 0, 0), (16, 16, 0.6), Paint(RED, band=2)) + box((0, 0, 0.4), (10, 10, 0.6), PAPER)
    number = stamp("k.k.kkk k.k...k kkk.kkk ..k.k.. ..k.kkk", {"k": RED[0]})
    face = sail.turned(roll=45).scaled((1, 1.4, 1)).turned(roll=lean) + decal((0, 0, 1), number)
    bows = [(3 * bow - (bow + frame) % 2 * 3, -18 - 6 * bow, 1) for bow in range(min(5, row * 2))]
    tail = join(ellipsoid(bow, (2.2, 1.5, 1), Paint(GOLD, band=3)) for bow in bows)
    spark = ellipsoid(bows[-1], 2.4 + frame * 0.5, Paint(LAMP, band=3)) if row else Model()
    reel = cylinder((-9, 2.5, 3), (-3, 2.5, 3), 2.4, PAPER) + cylinder((-11, 2.5, 3), (-1, 2.5, 3), 1, WOOD)
    string = reel + cylinder((-6, 3, 2), (x, y, -1), 0.5, PAPER) if row else Model()
    return (face + tail + spark).moved(x, y) + string


def stall(row: int, frame: int) -> Model:
    box_for_coins = block(19, 0, 0, (11, 8, 8), LACQUER) + block(19, 8, 0, (6, 0.4, 2), Paint(INK, band=0))
    wares = jar(JADE, 3.6).moved(-21) + jar(LINEN, 3).moved(-11) + basket(GOLD).moved(2) + box_for_coins
    return village.stall(ROSE, wares).moved(z=-3)


def beacon(row: int, frame: int) -> Model:
    """Cold in the first row."""
    return lamps.beacon(Paint(FLAME.ramp, band=2 + frame // 2) if row else lamps.UNLIT).moved(z=-3)


def iris_lantern(row: int, frame: int) -> Model:
    """On its stone: bare; in new paper; catching; in full flower."""
    paper = (Paint(GLOOM, lift=1), Paint(BLUE), Paint(IRIS, darkest=1), Paint(IRIS, lift=1, darkest=2))[row]
    stone = ellipsoid((0, 0, -1), (13, 5, 10), ROCK).cut((0, 0, 0), (0, -1, 0))
    hook = post(-13, -5, 46, 1.4) + capsule((-13, 46, -5), (0, 48, -3), 1.2, BEAM)
    model = stone + hook + cylinder((0, 48, -3), (0, 36, 0), 0.6, IRON) + lantern((0, 27, 0), paper, 7.5)
    if not row:
        return model
    reach = (0, 6, 9, 12)[row] + frame * 0.5 * (row > 1)
    petal = ellipsoid((0, reach, 0), (2 + row * 0.8, 2.5 + row, 0.8), Paint(IRIS, band=(0, 0, 1, 1)[row]))
    if row == 3:
        petal += ellipsoid((0, reach - 1, 1), (1.8, 3.6, 0.6), Paint(IRIS, band=2))
    flower = join(petal.turned(roll=roll) for roll in (4, 58, 127, 176, 243, 296))  # Cut by shaking hands.
    heart = ellipsoid((0, 29, 8), (2.4, 3 + frame * 0.5, 1), Paint(LAMP, band=3)) if row > 1 else Model()
    ribbon = cylinder((0, 18, 1), (frame - 3, 9, 2), 0.9, Paint(BLUE, band=3)).paired()
    return model + flower.turned(pitch=-PITCH).moved(0, 27, 0) + heart + ribbon


def iris_float(row: int, frame: int) -> Model:
    """A flower of light on the water."""
    petal = ellipsoid((0, 0, 5), (2.4, 0.6, 3.6), Paint(IRIS, band=1))
    petal += ellipsoid((0, 0.5, 4), (1.1, 0.6, 2.6), Paint(IRIS, band=2))
    flower = join(petal.turned(yaw + row * 17) for yaw in range(0, 360, 72)).turned(pitch=22)
    return (flower + ellipsoid((0, 2, 1), (1.8, 2.2 + frame * 0.5, 1.8), Paint(LAMP, band=2))).moved(y=1)


def footing(row: int, frame: int) -> Model:
    """A plot pegged out with string, and from the second row the steps laid on it."""
    pegs = join(post(x, z, 7, 1) for x in (-17, 17) for z in (-16, 6))
    string = join(cylinder((-17, 5, z), (17, 5, z), 0.5, PAPER) for z in (-16, 6))
    string += cylinder((17, 5, -16), (17, 5, 6), 0.5, PAPER).paired()
    steps = block(0, 0, -6, (36, 5, 26), MASONRY) + block(0, 5, -6, (26, 5, 19), MASONRY)
    return steps if row else pegs + string


def watch_bell(row: int, frame: int) -> Model:
    return village.bell_frame().scaled(0.72)


def soup(row: int, frame: int) -> Model:
    pots = ((-7, 1, CLAY, 4.2), (1, -3, JADE, 5), (8, 2, BLUE, 3.6), (0, 5, LINEN, 3))
    return join(jar(glaze, size).moved(x, 0, z) for x, z, glaze, size in pots)


def bowl_lamp(row: int, frame: int) -> Model:
    """A candle afloat in a bowl. Each row is another glaze."""
    bowl = cone((0, 0, 0), (0, 4, 0), 3.6, 6.4, (JADE, CLAY, BLUE, LINEN)[row])
    flame = ellipsoid((0, 7.5, 0), (2, 3 + frame * 0.5, 2), Paint(LAMP, darkest=2))
    return bowl + cylinder((0, 4, 0), (0, 4.3, 0), 5, Paint(LAMP, band=1)) + flame


FIXTURES = {
    "kettle": Fixture(kettle, (30, 52), delay=0.3),
    "ford_lamp": Fixture(ford_lamp, (24, 60)),
    "fingerpost": Fixture(fingerpost, (28, 44)),
    "forge": Fixture(forge, (76, 78)),
    "great_bell": Fixture(great_bell, (88, 72), delay=0.35),
    "kite": Fixture(kite, (48, 130), delay=0.3),
    "stall": Fixture(stall, (78, 66)),
    "beacon": Fixture(beacon, (44, 84)),
    "iris_lantern": Fixture(iris_lantern, (42, 56), delay=0.3),
    "iris_float": Fixture(iris_float, (20, 20)),
    "footing": Fixture(footing, (42, 36)),
    "watch_bell": Fixture(watch_bell, (40, 48)),
    "soup": Fixture(soup, (30, 26)),
    "bowl_lamp": Fixture(bowl_lamp, (20, 22), delay=0.3),
}
