"""Draws the blocks: their foam and reflections, their footings, and the lamps that some carry."""

from itertools import islice, takewhile
from math import sin
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.easing import ease_in
from game.core.palette import Colour
from game.scenes.jump.sim.blocks import BEACON, LEVEL_HEIGHT, Block, Habit
from game.scenes.jump.sim.flight import Place
from game.scenes.jump.sim.landing import Outcome
from game.scenes.jump.sim.run import Run
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.jump.view.art import BLOCK_PIXELS, SCALES, SHADOW, WHITE, Art, centred, pool
from game.scenes.jump.view.iso import ACROSS, ALONG, FLATTENING, UNIT, UP
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.pose import leaf_dip, pressed_pixels
from game.scenes.jump.view.water import level_circle

DROP_TICKS = ticks_in(240)
BOUNCE_TICKS = ticks_in(200)
DROP_PIXELS = 56
BOUNCE_PIXELS = 5
LEAF_PIXELS = 8
BLOCK_REACH = 40
RIPPLE_PHASES = 3


class Standing(NamedTuple):
    """A block as it is drawn this frame."""

    block: Block
    raised: int = 0
    squashed: int = 0
    reached: bool = True


def standing_blocks(run: Run, lens: Lens, tick: float, charge: float, drops: bool) -> list[Standing]:
    """Those in view, from far to near."""
    behind = takewhile(
        lambda block: lens.spot(block.centre)[1] < lens.height + BLOCK_REACH,
        islice(reversed(run.passed), 1, None),
    )
    shown = [
        Standing(block)
        for block in behind
        if abs(lens.spot(block.centre)[0] - lens.middle) < lens.middle + BLOCK_REACH
    ]
    if not (run.fall and run.fall.outcome is Outcome.SUNK):
        given, dip = pressed_pixels(charge, run), round(leaf_dip(run, tick) * UP)
        afloat = run.current.stone.look.habit is not Habit.STILL
        shown.insert(0, Standing(run.current_at(tick), *((-dip - given, 0) if afloat else (0, given))))
    if run.target:
        # A missed leaf stops where it was, to show by how much.
        target = run.target.shifted(run.drift_at(run.settled_tick if run.fall else tick))
        shown.insert(0, Standing(target, _dropping(tick - run.arrived_tick) if drops else 0, reached=False))
    return shown


def _dropping(ticks: float) -> int:
    if ticks < DROP_TICKS:
        return round(DROP_PIXELS * (1 - ease_in(ticks / DROP_TICKS)))
    bounce = min(1.0, (ticks - DROP_TICKS) / BOUNCE_TICKS)
    return round(BOUNCE_PIXELS * 4 * bounce * (1 - bounce))


def draw_wash(canvas: Surface, art: Art, lens: Lens, each: Standing, foam: Colour, seconds: float) -> None:
    """What a block does to the water round it."""
    block, stone = each.block, each.block.stone
    x, y = lens.spot(block.foot)
    below = LEAF_PIXELS if stone.level < 0 else BLOCK_PIXELS
    mirror = art.reflection(stone.look.name, stone.size, int(seconds * 5 + block.index) % RIPPLE_PHASES)
    canvas.blit(
        mirror,
        (x - mirror.width // 2, y - BLOCK_PIXELS + below + each.raised),
        special_flags=pygame.BLEND_RGB_ADD,
    )
    shadow = pool(
        round(stone.width * UNIT * (0.68 if stone.look.round else 0.8)), SHADOW, FLATTENING, WHITE, 2
    )
    canvas.blit(*centred(shadow, x + below // 3, y + 1), special_flags=pygame.BLEND_RGB_MULT)
    if each.raised <= BOUNCE_PIXELS:
        draw_outline(canvas, lens, block, block.foot, 0.2 + 0.07 * sin(seconds * 2 + block.index), foam)


def draw_outline(canvas: Surface, lens: Lens, block: Block, at: Place, margin: float, colour: Colour) -> None:
    reach = block.stone.width / 2 + margin
    if block.stone.look.round:
        pygame.draw.ellipse(canvas, colour, level_circle(lens, at, reach), 1)
    else:
        (x, y), across, down = lens.spot(at), 2 * reach * ACROSS, 2 * reach * ALONG
        pygame.draw.lines(
            canvas, colour, True, ((x - across, y), (x, y - down), (x + across, y), (x, y + down))
        )


def draw_block(canvas: Surface, art: Art, lens: Lens, each: Standing) -> None:
    stone = each.block.stone
    x, y = lens.spot(each.block.foot)
    y -= each.raised
    footing = "round_footing" if stone.look.round else "square_footing"
    for level in range(max(0, stone.level) + 1):
        uppermost = level >= stone.level
        picture, foot_x, foot_y = art.block(
            stone.look.name if uppermost else footing, stone.size, each.squashed * uppermost
        )
        canvas.blit(picture, (x - foot_x, y - foot_y - round(level * LEVEL_HEIGHT * UP)))
    if post := lamp_post(each.block):
        name = "tower" if stone.look is BEACON else "lamp"
        frames, left, top = art.prop(name if each.reached else f"{name}_unlit", SCALES)
        x, y = lens.spot(post)
        canvas.blit(frames[0], (x - left, y - top - each.raised + each.squashed))


def lamp_post(block: Block) -> Place | None:
    """Where the beacon stands, at the far edge, or a checkpoint's lamp, at one side."""
    stone, (x, y, z) = block.stone, block.centre
    reach = stone.width * (0.3 if stone.look.round else 0.36)
    if stone.look is BEACON:
        return block.shifted(reach).centre
    aside = -reach if stone.leftward else reach
    return Place(x + aside, y, z + aside) if stone.checkpoint else None
