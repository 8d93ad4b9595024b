"""What the air does to a jump: wind along it, and the spray that veils a stone."""

from math import cos, sin

import pygame
from pygame import Surface

from game.core.easing import ease_out
from game.core.palette import WATER, mix
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.view.gradients import WHITE
from game.scenes.jump.view.iso import ACROSS, ALONG
from game.scenes.jump.view.projection import Projection

STREAKS = 22
STREAK_SPEED = 5.0
"""World units a second, for each unit of wind."""
STREAK_RUN = 16
VEIL_MS = 160
PUFFS = 26
SPRAY = (mix(WATER[2], WATER[3], 0.55), WATER[3], mix(WATER[3], WHITE, 0.6))


def draw_wind(canvas: Surface, projection: Projection, run: Attempt, seconds: float) -> None:
    """Streaks that run along the jump, with it or against it."""
    if run.target is None or not (wind := run.target.stone.wind):
        return
    across, down = -ACROSS if run.target.stone.leftward else ACROSS, -ALONG
    x, y = projection.spot(run.target.centre)
    for index in range(STREAKS):
        gone = (
            seconds * STREAK_SPEED * wind * (1 + index % 3 / 4) + index * 6.1
        ) % STREAK_RUN - 0.7 * STREAK_RUN
        height, length = index * 37 % 130 - 80, (0.5 + index % 4 / 3) * (1 if wind > 0 else -1)
        head = (x + across * gone, y + down * gone + height + 2 * sin(gone))
        tail = (head[0] - across * length, head[1] - down * length)
        pygame.draw.line(canvas, SPRAY[index % 2 + 1], head, tail)
        pygame.draw.circle(canvas, WHITE, head, 1)


def veil(run: Attempt, tick: float, held_ms: float) -> float:
    """How thick the spray over the next stone is, from 0 to 1. It parts as the piece comes down."""
    if run.target is None or not run.target.stone.veiled or run.course.assisted:
        return 0.0
    if run.status is Status.JUMP and run.jump:
        return min(1.0, 2 * (run.jump.end_tick - tick) / max(1, run.jump.end_tick - run.jump.start_tick))
    return ease_out(held_ms / VEIL_MS) if run.status is Status.PRESSED else 0.0


def draw_veil(
    canvas: Surface, projection: Projection, run: Attempt, thickness: float, seconds: float
) -> None:
    """It spreads unevenly along the jump, so that its middle does not give the stone away."""
    if not (run.target and thickness > 0):
        return
    stone = run.target.stone
    x, y = projection.spot(run.target.shifted(sin(run.target.index * 2.4)).centre)
    for layer, colour in enumerate(SPRAY):
        for index in range(PUFFS):
            along, angle = (index / PUFFS - 0.3) * 7, index * 2.4 + seconds
            puff_x = x + along * (-ACROSS if stone.leftward else ACROSS) + 9 * cos(angle) - 2 * layer
            puff_y = y - along * ALONG + 4 + 20 * sin(index * 1.7) + 2 * sin(angle) - 3 * layer
            pygame.draw.circle(canvas, colour, (puff_x, puff_y), (15 + index % 3 * 2 - 4 * layer) * thickness)
