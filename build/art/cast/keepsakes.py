"""Small things that the story asks the player to find or read. Each fits one walk cell."""

import math
from collections.abc import Callable
from functools import partial

import pygame

from art.cast.colours import BLUE, BRASS, FROG, GLOOM, LINEN, TEAL
from art.cast.objects import CELL
from art.pixels import stamp
from art.props.materials import BEAM, GOLD, GREEN, JADE, ROCK, VIOLET, lines
from art.props.parts import block, post
from art.render import render
from art.solids import Model, Paint, box, capsule, cone, cylinder, decal, ellipsoid, join
from game.core.palette import INK, LAMP, RED, STONE, WATER, WOOD

FOOT = (12, 19)
PAPER = Paint(LINEN, band=3)


def hat(row: int, frame: int) -> Model:
    brim = cone((0, 0, 0), (0, 6.5, 0), 10, 0.8, Paint(STONE, lift=1, pattern=lines(1, 2.2)))
    cord = cylinder((-3, 0.4, 6), (-7, 0.4, 9), 0.6, WATER)
    return (brim + ellipsoid((0, 6.6, 0), 1.5, WATER)).turned(roll=-12).moved(y=2) + cord


def scraps(row: int, frame: int) -> Model:
    places = ((-4, 4.6, 1, 30), (1, 4.8, -2, -50), (4, 4.4, 2.5, 70), (-8, 0.4, 7, -20), (7, 0.4, 7.5, 10))
    petal = ellipsoid((0, 0, 0), (2.6, 0.5, 1.7), Paint(BLUE, lift=1, darkest=2))
    stone = cylinder((0, 0, 0), (0, 4, 0), 8.5, Paint(STONE, lift=1))
    return stone + join(petal.turned(yaw).moved(x, y, z) for x, y, z, yaw in places)


def stick(row: int, frame: int) -> Model:
    wood = Paint(WOOD, lift=1)
    crook = capsule((-8.5, 1, -3), (-9, 1, -8), 1.2, wood) + capsule((-9, 1, -8), (-5, 1, -9), 1.2, wood)
    halves = cylinder((-8.5, 1, -3), (-1.5, 1, 3), 1.2, wood) + cylinder((2, 1, 3), (10, 1, -3), 1.2, wood)
    return crook + halves + cone((-1.5, 1, 3), (0, 1, 4.4), 1.2, 0.2, PAPER)


def coat(row: int, frame: int) -> Model:
    """Round a small lantern; the second row has it lit."""
    paper = Paint(LAMP, darkest=1 + frame % 2) if row else Paint(GLOOM, lift=1)
    cloth = Paint(WATER, lift=1, pattern=lines(0, 5))
    wrap = cone((0, 0, -1), (0, 8, -2), 9, 5.5, cloth) + capsule((7, 5, 1), (2, 2, 7), 2, cloth).paired()
    lamp = ellipsoid((0, 9, 1.5), (4.2, 4.6, 4.2), paper) + cylinder((0, 13, 1), (0, 15, 1), 2.2, RED)
    return wrap + lamp + ellipsoid((0, 3, 8.6), 1.1, BRASS)


def frog(row: int, frame: int) -> Model:
    eye = stamp("kkk wkw", {"k": INK[0], "w": LINEN[3]})
    mouth = stamp(".kkkkk. k.....k", {"k": FROG[0]})
    side = ellipsoid((5.5, 2, 1), (2.6, 2.2, 4), FROG) + ellipsoid((3.2, 9.5, 2), 2.4, FROG)
    throat = ellipsoid((0, 3, 4), (3.4 + frame * 0.5, 2.2 + frame * 0.3, 2.4), Paint(FROG, band=3))
    face = join(decal((x, 10, 4.2), eye, 3) for x in (-3.2, 3.2)) + decal((0, 6.4, 5), mouth, 3)
    return ellipsoid((0, 5, 0), (6, 5, 5), FROG) + side.paired() + throat + face


def book(row: int, frame: int) -> Model:
    writing = stamp("kkk.k ..... kk.kk ..... kkkk.", {"k": INK[3]})
    page = box((4.4, 0.8, 0), (7.4, 1.2, 10), PAPER) + decal((4.4, 1.4, 0), writing)
    spread = box((0, 0, 0), (18, 1, 11.5), RED) + page.paired() + box((0, 1, 4), (1, 1.4, 8), BLUE)
    stand = post(0, 0, 9, 1.8) + block(0, 0, 0, (10, 1.6, 7), BEAM)
    return stand + spread.turned(pitch=25).moved(y=10)


def wreck(row: int, frame: int) -> Model:
    """A kite, nose down. Each row is another colour."""
    cloth = (RED, VIOLET, TEAL, GOLD)[row]
    sail = box((0, 0, 0), (11, 11, 0.6), Paint(cloth, band=2)) + box((0, 0, 0.4), (5, 5, 0.6), PAPER)
    torn = sail.turned(roll=45).scaled((1, 1.3, 1)).turned(roll=(24, -30)[row % 2]).moved(y=6)
    tail = join(ellipsoid((x, 0.6, 5 + x % 3), (1.5, 0.6, 1.2), Paint(GOLD, band=3)) for x in (-8, -3, 4, 8))
    return torn.cut((0, 0, 0), (0, -1, 0)) + tail


def snowbell(row: int, frame: int) -> Model:
    model = ellipsoid((0, 0, 0), (7, 2.4, 4), ROCK)
    for x, height in ((-5, 10), (0.5, 15), (5, 9)):
        tip = x + math.copysign(2 + frame * 0.4, x)
        model += cylinder((x / 3, 0, 0), (x, height, 0), 0.7, Paint(GREEN, lift=1))
        model += cone((tip, height - 4, 2), (tip, height + 0.5, 1), 3, 1.2, Paint(LINEN, lift=1, darkest=2))
    return model


def teapot(row: int, frame: int) -> Model:
    """On a stool. It glows at the spout until the last row, which has the lid off."""
    glaze = Paint(JADE, lift=1)
    stool = cylinder((0, 3, 0), (0, 4.6, 0), 7.5, WOOD) + post(4.6, 3, 3, 1.2).paired()
    handle = capsule((-5, 11.5, 0), (-8.5, 10, 0), 0.9, glaze) + capsule(
        (-8.5, 10, 0), (-5, 7, 0), 0.9, glaze
    )
    pot = ellipsoid((0, 9, 0), (5.6, 4.6, 5), glaze) + cone((4, 8, 0), (8.6, 12, 0), 1.9, 1, glaze) + handle
    lid = ellipsoid((0, 0, 0), (3.4, 1.3, 3.4), PAPER) + ellipsoid((0, 1.6, 0), 1.1, RED)
    if row == 3:
        return stool + pot + cylinder((0, 13, 0), (0, 13.7, 0), 2.8, Paint(INK, band=1))
    glow = Paint(LAMP, band=1 + frame)
    leak = ellipsoid((9, 13.2, 0), 1.3, glow) + cylinder((0, 13, 0), (0, 14, 0), 3.2, glow)
    return stool + pot + leak + lid.turned(roll=(frame - 1) * 12).moved(y=14.6 + frame % 2)


def _cell(model: Callable[[int, int], Model], row: int, frame: int) -> pygame.Surface:
    return render(model(row, frame), CELL, FOOT, pitch=30)


KEEPSAKES: dict[str, Callable[[int, int], pygame.Surface]] = {
    model.__name__: partial(_cell, model)
    for model in (hat, scraps, stick, coat, frog, book, wreck, snowbell, teapot)
}
