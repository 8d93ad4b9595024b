"""Draws the blocks: their foam and reflections, their footings, and the lamps that some carry."""

from itertools import islice
from math import sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.easing import ease_in
from game.core.palette import Colour
from game.scenes.jump.sim.blocks import LEVEL_HEIGHT, Behaviour, Block, Stone
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.sim.landing import LandingKind
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.jump.view.gradients import SHADOW, WHITE, centred, pool
from game.scenes.jump.view.iso import ACROSS, ALONG, FLATTENING, UNIT, UP, level_circle
from game.scenes.jump.view.pose import leaf_dip, pressed_pixels
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.sprites import BLOCK_PIXELS, JumpSprites

APPEAR_TICKS = 3
"""The next block keeps clear of a landing's busy frame, since its pictures have yet to be made."""
DROP_TICKS = ticks_in(260)
BOUNCE_TICKS = ticks_in(200)
DROP_PIXELS = 56
BOUNCE_PIXELS = 5
LEAF_PIXELS = 8
BLOCK_REACH = 40
RIPPLE_PHASES = 3


class PlacedBlock(NamedTuple):
    """A block as it is drawn this frame. `foot` is on the canvas."""

    block: Block
    foot: tuple[int, int]
    raised: int = 0
    squashed: int = 0
    reached: bool = True


def placed_blocks(
    run: Attempt, projection: Projection, tick: float, charge: float, drops: bool
) -> list[PlacedBlock]:
    """Those in view, from far to near."""
    shown = []
    if run.status is not Status.CARRIED and not (drops and run.tick - run.arrived_tick < APPEAR_TICKS):
        # A missed leaf stops where it was, to show by how much.
        waited = (run.settled_tick if run.fall else tick) - run.arrived_tick
        raised = _dropping(tick - run.arrived_tick) if drops else 0
        for target in run.targets:
            adrift = target.shifted(target.drift_at(waited))
            shown.append(PlacedBlock(adrift, projection.spot(adrift.foot), raised, reached=False))
    if not (run.fall and run.fall.outcome is LandingKind.SUNK):
        shown.append(_underfoot(run, projection, tick, charge))
    for block in islice(reversed(run.passed), 1, None):
        x, y = projection.spot(block.foot)
        if y - (block.stone.top - block.stone.waterline) * UP > projection.height + BLOCK_REACH:
            break
        if -BLOCK_REACH < x < projection.width + BLOCK_REACH:
            shown.append(PlacedBlock(block, (x, y)))
    return shown


def _underfoot(run: Attempt, projection: Projection, tick: float, charge: float) -> PlacedBlock:
    """A press squashes a block, and ducks a leaf."""
    block, given = run.current_at(tick), pressed_pixels(charge, run)
    if block.stone.look.behaviour is Behaviour.STILL:
        return PlacedBlock(block, projection.spot(block.foot), squashed=given)
    return PlacedBlock(block, projection.spot(block.foot), raised=-given - round(leaf_dip(run, tick) * UP))


def _dropping(ticks: float) -> int:
    if ticks < DROP_TICKS:
        return round(DROP_PIXELS * (1 - ease_in(ticks / DROP_TICKS)))
    bounce = min(1.0, (ticks - DROP_TICKS) / BOUNCE_TICKS)
    return round(BOUNCE_PIXELS * 4 * bounce * (1 - bounce))


def draw_wash(canvas: Surface, sprites: JumpSprites, each: PlacedBlock, foam: Colour, seconds: float) -> None:
    """What a block does to the water round it."""
    block, stone, (x, y) = each.block, each.block.stone, each.foot
    height = LEAF_PIXELS if stone.level < 0 else BLOCK_PIXELS
    mirror = sprites.reflection(stone.look.name, stone.size, int(seconds * 5 + block.index) % RIPPLE_PHASES)
    corner = (x - mirror.width // 2, y - BLOCK_PIXELS + height + each.raised)
    canvas.blit(mirror, corner, special_flags=pygame.BLEND_RGB_ADD)
    radius = round(stone.width * UNIT * (0.68 if stone.look.round else 0.8))
    shadow = pool(radius, SHADOW, FLATTENING, WHITE, 2)
    canvas.blit(*centred(shadow, x + height // 3, y + 1), special_flags=pygame.BLEND_RGB_MULT)
    if each.raised <= BOUNCE_PIXELS:
        draw_outline(canvas, stone, each.foot, 0.2 + 0.07 * sin(seconds * 2 + block.index), foam)


def draw_outline(canvas: Surface, stone: Stone, spot: tuple[int, int], margin: float, colour: Colour) -> None:
    (x, y), reach = spot, stone.width / 2 + margin
    if stone.look.round:
        pygame.draw.ellipse(canvas, colour, level_circle(spot, reach), 1)
    else:
        across, down = 2 * reach * ACROSS, 2 * reach * ALONG
        corners = ((x - across, y), (x, y - down), (x + across, y), (x, y + down))
        pygame.draw.lines(canvas, colour, True, corners)


def draw_block(canvas: Surface, sprites: JumpSprites, projection: Projection, each: PlacedBlock) -> None:
    stone, (x, y) = each.block.stone, each.foot
    y -= each.raised
    footing = "round_footing" if stone.look.round else "square_footing"
    storeys = [sprites.block(footing, stone.size, 0) for _ in range(stone.level)]
    storeys.append(sprites.block(stone.look.name, stone.size, each.squashed))
    for level, (picture, foot_x, foot_y) in enumerate(storeys):
        canvas.blit(picture, (x - foot_x, y - foot_y - round(level * LEVEL_HEIGHT * UP)))
    tower = sprites.looks[stone.look.name].tower
    if post := lamp_post(each.block, tower):
        name = tower or "lamp"
        picture, left, top = sprites.post(name if each.reached else f"{name}_unlit")
        x, y = projection.spot(post)
        canvas.blit(picture, (x - left, y - top - each.raised + each.squashed))


def lamp_post(block: Block, tower: str) -> Point3 | None:
    """Where a tower stands, at the far edge, or a checkpoint's lamp, at one side."""
    stone, (x, y, z) = block.stone, block.centre
    if not (stone.checkpoint or tower):
        return None
    reach = stone.width * (0.3 if stone.look.round else 0.36)
    if tower:
        return block.shifted(reach).centre
    aside = -reach if stone.leftward else reach
    return Point3(x + aside, y, z + aside)
