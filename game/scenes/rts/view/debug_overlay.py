"""The sandbox's view of the machinery: hash cells, the flow field of the last order, and steering forces."""

from collections.abc import Sequence
from operator import itemgetter

import pygame
from pygame import Rect, Surface

from game.core.palette import LAMP, LEAF, RED, WATER
from game.scenes.rts.sim.battlefield import Battlefield
from game.scenes.rts.sim.spatial_hash import CELL
from game.scenes.rts.sim.terrain import TILE
from game.scenes.rts.sim.unit import Unit

CROWDING = (WATER[2], WATER[3], LAMP[3])
FULL_FORCE = 26
"""The length, in map pixels, of a unit's whole budget."""
MOST_FORCES = 500
ARROW = 16


def draw_cells(screen: Surface, view: Rect, zoom: float, battlefield: Battlefield) -> None:
    side = CELL * zoom
    for cell, units in filter(itemgetter(1), enumerate(battlefield.near.cells)):
        row, column = divmod(cell, battlefield.near.columns)
        colour = CROWDING[min(len(units), len(CROWDING)) - 1]
        pygame.draw.rect(screen, colour, (column * side - view.x, row * side - view.y, side, side), 1)


def draw_flow(
    screen: Surface, view: Rect, zoom: float, battlefield: Battlefield, selected: Sequence[Unit]
) -> None:
    flow = next((unit.order.flow for unit in selected if unit.order.flow), None)
    if flow is None:
        return
    terrain, side = battlefield.terrain, TILE * zoom
    for row in range(max(0, int(view.top / side)), min(terrain.rows, int(view.bottom / side) + 1)):
        for column in range(max(0, int(view.left / side)), min(terrain.columns, int(view.right / side) + 1)):
            if direction := flow.direction(row * terrain.columns + column):
                x, y = (column + 0.5) * side - view.x, (row + 0.5) * side - view.y
                tip = x + direction[0] * ARROW * zoom, y + direction[1] * ARROW * zoom
                pygame.draw.line(screen, LEAF[3], (x, y), tip)
                pygame.draw.rect(screen, LEAF[3], (tip[0] - 1, tip[1] - 1, 3, 3))


def draw_forces(screen: Surface, view: Rect, zoom: float, units: Sequence[Unit]) -> None:
    for unit in units[:: 1 + len(units) // MOST_FORCES]:
        if not unit.resting:
            x, y, scale = unit.x * zoom - view.x, unit.y * zoom - view.y, FULL_FORCE * zoom / unit.kind.force
            pygame.draw.line(screen, RED[2], (x, y), (x + unit.force_x * scale, y + unit.force_y * scale), 2)
