"""A piece's rows run from off to on. Whatever can be shoved stands on runners or wears a rope."""

from collections.abc import Callable
from functools import partial

import pygame

from art.cast.colours import LINEN
from art.cast.fixtures import IRIS
from art.pixels import blank, stamp
from art.props import village
from art.props.materials import BEAM, BRONZE, CLAY, GOLD, IRON, JADE, LACQUER, VIOLET, mottle
from art.props.parts import block, fire, post
from art.props.prop import PITCH
from art.render import render
from art.solids import Model, Paint, box, cone, cylinder, decal, ellipsoid, join, roof
from game.core.palette import INK, LAMP, RED, STONE, WATER, WOOD, Ramp

SIZE, FOOT, TILE = (28, 40), 9, 24
PALE_ROCK = Paint(STONE, lift=1, darkest=1, pattern=mottle(3, 2, 0.06, 0))
BALLAST = Paint(STONE, lift=1, darkest=1, pattern=mottle(2, 2, 0.2, 0))
ROPE = Paint(RED, lift=1, darkest=1, lightest=2)
PAPER = Paint(LINEN, band=3)
FLAME_SIGN = "..y.. .yy.. .yyy. yyyyy yy.yy .yyy."
MOON_SIGN = "..yyy. .yy... yy.... yy.... .yy..y ..yyy."
ARROW = ((0, -9), (7, -1), (3, -1), (3, 7), (-3, 7), (-3, -1), (-7, -1))

Draw = Callable[[int, int], pygame.Surface]


def _drawn(model: Model) -> pygame.Surface:
    return render(model, SIZE, (SIZE[0] / 2, SIZE[1] - FOOT), pitch=PITCH, crease=3)


def _floor_cell() -> tuple[pygame.Surface, pygame.Surface]:
    """An empty frame, and the part of it that covers the piece's tile."""
    frame = blank(SIZE)
    return frame, frame.subsurface(((SIZE[0] - TILE) // 2, SIZE[1] - TILE, TILE, TILE))


def _sledge() -> Model:
    return block(8, 0, 0, (3, 2.5, 22), BEAM).paired() + block(0, 2.5, 0, (21, 2.5, 18), Paint(WOOD, lift=1))


def stone(row: int, frame: int) -> pygame.Surface:
    """Standing, going under, and at last a stepping stone."""
    if row < 3:
        body = block(0, 0, 0, (21, 15.5, 22), BALLAST)
        for side in (-1, 1):
            body = body.cut((side * 9, 14, 0), (side, 1, 0)).cut((side * 8.5, 0, 9.5), (side, 0, 1))
        body = body.cut((0, 14, 9), (0, 1, 1))
        body += block(0, 0, 0, (3, 16, 22.8), ROPE) + block(0, 5.5, 0, (20.8, 3, 22.6), ROPE)
        return _drawn(body.moved(y=-5 * row).cut((0, 0, 0), (0, -1, 0)))
    picture, tile = _floor_cell()
    pygame.draw.rect(tile, WATER[3 if frame else 2], (0, 1, 24, 23), border_radius=4)
    pygame.draw.rect(tile, STONE[0], (1, 0, 22, 23), border_radius=3)
    pygame.draw.rect(tile, STONE[2], (2, 1, 20, 19), border_radius=2)
    tile.fill(STONE[3], (3, 1, 18, 1))
    tile.fill(RED[1], (11, 1, 2, 21))
    tile.fill(RED[1], (2, 10, 20, 2))
    return picture


def lamp(row: int, frame: int) -> pygame.Surface:
    glass = block(0, 5, 0, (14, 14, 11), Paint(LAMP, band=2))
    core = ellipsoid((0, 12, 5.6), (2.6 + frame * 0.6, 3.4 + frame * 0.6, 0.6), Paint(LAMP, band=3))
    cage = block(7, 5, 5.4, (2, 14, 2), LACQUER).paired() + roof((0, 19, 0), (21, 6, 16), LACQUER, hip=7)
    return _drawn(_sledge() + glass + core + cage + ellipsoid((0, 26, 0), 1.6, BRONZE))


def bell(row: int, frame: int) -> pygame.Surface:
    """It swings in every row but the first."""
    stand = post(10, -2, 26, 1.4, LACQUER).paired() + block(0, 25, -2, (24, 2.4, 3), LACQUER)
    hung = village.bell(6.8).turned(roll=(frame - 1) * 20 * bool(row)).moved(0, 24, 1)
    return _drawn(_sledge() + stand + hung)


def brazier(metal: Ramp, flame: Ramp | None, row: int, frame: int) -> pygame.Surface:
    plinth = cylinder((0, 0, 0), (0, 3, 0), 10.5, PALE_ROCK) + cone((0, 3, 0), (0, 8, 0), 4.5, 2.6, IRON)
    bowl = cone((0, 8, 0), (0, 13, 0), 4, 9.5, Paint(metal, darkest=1))
    coals = cylinder(
        (0, 13, 0), (0, 13.3, 0), 7.2, Paint(flame or RED, band=2) if row else Paint(INK, band=1)
    )
    if not row:
        sticks = join(block(0, 13, 0, (11, 1.8, 1.8), Paint(WOOD, band=3)).turned(yaw) for yaw in (35, -35))
        return _drawn(plinth + bowl + coals + sticks)
    blaze = fire(1.6 + row, frame).moved(y=13)
    if flame:
        paints = (
            Paint(flame, band=min(3, 1 + index) if index < 3 else 1) for index in range(len(blaze.solids))
        )
        blaze = Model(tuple(s._replace(paint=paint) for s, paint in zip(blaze.solids, paints, strict=True)))
    return _drawn(plinth + bowl + coals + blaze)


def mooring(row: int, frame: int) -> pygame.Surface:
    """At the back of its tile, which can be stood on. Its pennant is gold while it holds the line."""
    picture, tile = _floor_cell()
    pygame.draw.ellipse(tile, LINEN[3], (2, 4, 20, 17), 2)
    pygame.draw.ellipse(tile, RED[2], (7, 8, 10, 9), 2)
    stripes = (
        cylinder((0, y, 0), (0, y + 4, 0), 2.2, Paint((RED, LINEN)[y // 4 % 2], lift=1))
        for y in range(0, 20, 4)
    )
    pennant = cone((1, 17, 0), (11, 16 + frame, 0), 3.4, 0.4, Paint(GOLD if row == 3 else RED, band=2))
    picture.blit(_drawn((join(stripes) + pennant + ellipsoid((0, 21, 0), 2.4, GOLD)).moved(-6, 0, -12)))
    return picture


def vane(row: int, frame: int) -> pygame.Surface:
    """Its rows are the four directions, as a walker's are."""
    base = cylinder((0, 0, 0), (0, 3, 0), 8, PALE_ROCK) + post(0, 0, 14, 1.8, IRON)
    dial = cylinder((0, 0, 0), (0, 0, 1.5), 11.5, Paint(JADE, band=2)) + cylinder(
        (0, 0, 0), (0, 0, 2), 10, Paint(JADE, band=0)
    )
    picture = _drawn(base + dial.turned(pitch=-PITCH).moved(0, 19, 2))
    turn = (180, 270, 90, 0)[row]
    corners = [
        pygame.Vector2(x, y + 1 - frame // 2).rotate(turn) + pygame.Vector2(13.5, 15.5) for x, y in ARROW
    ]
    pygame.draw.polygon(picture, LAMP[3], [(round(x - 0.01), round(y - 0.01)) for x, y in corners])
    return picture


def drum(row: int, frame: int) -> pygame.Surface:
    """At rest in the first row, and booming in the others."""
    squash = 1.5 * bool(row) * (frame != 1)
    legs = block(7, 0, 4, (2.6, 6, 2.6), BEAM).paired() + block(0, 0, -4, (16, 5, 3), BEAM)
    shell = ellipsoid((0, 10, 0), (11.5 + squash / 2, 14, 11), Paint(RED, darkest=1, lightest=2))
    top = 16 - squash
    shell = shell.cut((0, top, 0), (0, 1, 0)).cut((0, 4, 0), (0, -1, 0))
    skin = cylinder((0, top - 1, 0), (0, top + 0.3, 0), 10.4, Paint(LAMP, band=3) if row else PAPER)
    sign = decal((0, top + 0.4, 0), stamp("..rrr.. .r...r. r..r..r .r...r. ..rrr..", {"r": RED[1]}), 4)
    studs = join(
        ellipsoid((0, top - 3.5, 10.9), 1, Paint(GOLD, band=3)).turned(yaw) for yaw in (-60, -30, 0, 30, 60)
    )
    return _drawn(legs + shell + skin + sign + studs)


def gate(row: int, frame: int) -> pygame.Surface:
    """Bars that sink into a sill."""
    picture, tile = _floor_cell()
    pygame.draw.rect(tile, BRONZE[2], (2, 11, 20, 6), border_radius=1)
    for x in (6, 11, 16):
        tile.fill(RED[2], (x, 13, 3, 2))
    height = (19, 13, 6, 0)[row]
    bars = (
        join(post(x, 0, height, 1.5, Paint(RED, lift=1, darkest=1)) for x in (-4.5, 0.5, 5.5))
        if height
        else Model()
    )
    rails = (block(0, y, 1, (20, 2.2, 2), Paint(RED, band=1)) for y in (height - 5, height - 14) if y > 0)
    side = post(10.5, 0, 19 if height else 9, 1.7, Paint(JADE, lift=1))
    side += village.bell(2.6).turned(roll=25 * (0 < row < 3)).moved(10.5, 25 if height else 15, 0)
    picture.blit(_drawn(bars + join(rails) + side.paired()))
    return picture


def path(tones: Ramp, sign: str, face: int, row: int, frame: int) -> pygame.Surface:
    """Only an outline on the water, until it is there to be walked on."""
    picture, tile = _floor_cell()
    if row:
        slab = pygame.Rect(0, 0, TILE, TILE).inflate(-6 * (3 - row), -6 * (3 - row))
        pygame.draw.rect(tile, tones[0], slab, border_radius=4)
        pygame.draw.rect(tile, tones[face + 1], (slab.x + 1, slab.y, slab.w - 2, slab.h - 3), border_radius=4)
        pygame.draw.rect(tile, tones[face], (slab.x + 2, slab.y + 1, slab.w - 4, slab.h - 5), border_radius=3)
    else:
        for along in range(3 + frame % 2, 20, 5):
            for dash in ((along, 2, 2, 1), (along, 21, 2, 1), (2, along, 1, 2), (21, along, 1, 2)):
                tile.fill(tones[3], dash)
    mark = stamp(sign, {"y": tones[3 if row else 2]})
    tile.blit(mark, mark.get_rect(center=(12, 11)))
    return picture


def flying_kite(row: int, frame: int) -> pygame.Surface:
    """In the last row it has a flame in its tail."""
    sail = box((0, 0, 0), (12, 12, 0.6), Paint(RED, band=2)) + box((0, 0, 0.4), (6.5, 6.5, 0.6), PAPER)
    face = sail.turned(roll=45).scaled((1, 1.35, 1)).turned(roll=(frame - 1) * 12).moved(y=24)
    bows = [((bow + frame) % 2 * 4 - 2, 10 - 4 * bow, 1) for bow in range(3)]
    tail = join(ellipsoid(bow, (2.2, 1.4, 1), Paint(CLAY if row == 3 else GOLD, band=3)) for bow in bows)
    flame = fire(3, frame).moved(0, -1, 3) if row == 3 else Model()
    return render(face + tail + flame, SIZE, pitch=0)


PIECES: dict[str, Draw] = {
    "piece_stone": stone,
    "piece_lamp": lamp,
    "piece_bell": bell,
    "piece_brazier": partial(brazier, BRONZE, None),
    "piece_blue_brazier": partial(brazier, IRIS, IRIS),
    "piece_post": mooring,
    "piece_vane": vane,
    "piece_drum": drum,
    "piece_gate": gate,
    "piece_light_path": partial(path, LAMP, FLAME_SIGN, 1),
    "piece_dark_path": partial(path, VIOLET, MOON_SIGN, 1),
    "piece_kite": flying_kite,
}
