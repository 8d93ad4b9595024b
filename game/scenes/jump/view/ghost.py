"""Draws the ghost of a challenge: on stones not yet dropped, or as a light far upstream."""

import pygame
from pygame import Surface

from game.scenes.jump.sim.timing import MS_PER_TICK
from game.scenes.jump.view.gradients import WHITE, centred, pool
from game.scenes.jump.view.iso import UP, charted
from game.scenes.jump.view.jumper import draw_jumper
from game.scenes.jump.view.pose import PieceAnimator
from game.scenes.jump.view.projection import LEAST_SCALE, Projection
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.stones import draw_outline
from game.stage import Frame

GHOST_BLUE = (140, 210, 240)
HALO = (20, 56, 76)
FULL_SIZE_UNTIL = 0.7
BESIDE = 9
"""Pixels to the left, so that the piece does not hide a ghost that is level with it."""


def draw_ghost(
    canvas: Surface,
    sprites: JumpSprites,
    projection: Projection,
    ghost: PieceAnimator,
    dropped: int,
    frame: Frame,
) -> None:
    """`dropped` is the index of the last block that the player can see."""
    run = ghost.run
    tick = run.tick + frame.blend
    pose = ghost.pose(tick, (tick - run.pressed_tick) * MS_PER_TICK)
    chart_x, chart_y = charted(pose.foot._replace(y=0))
    y, scale, zero = projection.row(chart_y)
    x = zero + chart_x * scale
    if scale < LEAST_SCALE:
        return
    if scale < FULL_SIZE_UNTIL:
        y -= pose.foot.y * UP * scale
        canvas.blit(*centred(pool(10, HALO), x, y), special_flags=pygame.BLEND_RGB_ADD)
        pygame.draw.circle(canvas, WHITE, (x, y), 2)
        return
    # It keeps to the river where that bends away from the isometric view.
    bent = projection.moved_to((round(chart_x - x) + BESIDE, round(chart_y - y)))
    if run.current.index > dropped:
        draw_outline(canvas, run.current.stone, bent.spot(run.current.centre), 0, GHOST_BLUE)
    canvas.blit(*centred(pool(20, HALO), *bent.spot(pose.at_height(1))), special_flags=pygame.BLEND_RGB_ADD)
    draw_jumper(canvas, sprites, bent, pose, frame.seconds, ghostly=True)
