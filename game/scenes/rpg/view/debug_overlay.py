"""For makers: the walls, triggers and routes of the map, and the story's flags and variables."""

from collections.abc import Iterator
from itertools import product

import pygame
from pygame import Rect, Surface

from game.core.geometry import Cell, Point
from game.core.palette import INK, LAMP, LEAF, RED, STONE, WATER, Colour
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.view.view import RpgView
from game.ui.interface import Interface

KEY = "`"
TRIGGERS = {"tap": LEAF[3], "touch": LAMP[1], "enter": WATER[3]}
MOST_LINES = 8


def draw_debug_overlay(screen: Surface, ui: Interface, sim: RpgSimulation, view: RpgView, room: Rect) -> None:
    loaded_map = sim.loaded_map

    def tile(cell: Cell) -> Rect:
        return Rect(view.to_screen(Point(*cell)), view.tile)

    def label(text: str, colour: Colour, **anchor: tuple[int, int]) -> None:
        words = ui.font.render(text, colour, 1, INK[0])
        screen.blit(words, words.get_rect(**anchor))

    for cell in _cells_in_view(screen, view):
        if not loaded_map.terrain.is_open(cell):
            pygame.draw.rect(screen, RED[2], rect := tile(cell).inflate(-4, -4), 1)
            pygame.draw.line(screen, RED[2], rect.topleft, rect.bottomright)
    for live_npc in loaded_map.live_npcs.values():
        rect, npc = tile(live_npc.cells[0]).union(tile(live_npc.cells[-1])), live_npc.npc
        if npc.script and screen.get_rect().colliderect(rect):
            pygame.draw.rect(screen, TRIGGERS[npc.trigger], rect, 2)
            label(npc.name, TRIGGERS[npc.trigger], midbottom=rect.midtop)
    for name, point in loaded_map.area.spawns.items():
        if screen.get_rect().collidepoint(at := view.to_screen(point)):
            pygame.draw.circle(screen, STONE[3], at, 4)
            label(name, STONE[3], midtop=(round(at.x), round(at.y) + 4))
    walker = loaded_map.walker
    walks = [
        (walker.position, *walker.route),
        *((npc.position, *npc.route) for npc in loaded_map.live_npcs.values()),
    ]
    for points in (points for points in walks if len(points) > 1):
        pygame.draw.lines(screen, LAMP[3], False, list(map(view.to_screen, points)), 2)
    for row, line in enumerate(_story_lines(ui, sim, room.width)):
        label(line, STONE[3], topleft=(room.left, room.top + row * ui.font.line_height))


def _cells_in_view(screen: Surface, view: RpgView) -> Iterator[Cell]:
    (left, top), (right, bottom) = view.to_tiles(Point(0, 0)), view.to_tiles(Point(*screen.size))
    rows = view.loaded_map.area.rows
    columns = range(max(0, int(left)), min(len(rows[0]), int(right) + 1))
    return (Cell(x, y) for x, y in product(columns, range(max(0, int(top)), min(len(rows), int(bottom) + 1))))


def _story_lines(ui: Interface, sim: RpgSimulation, width: int) -> list[str]:
    """This map's flags come first, since a long story has more than fit."""
    progress, here = sim.progress, sim.loaded_map.area.name
    x, y = sim.loaded_map.leader.position
    flags = sorted(progress.flags, key=lambda flag: (not flag.startswith(f"{here}."), "." in flag, flag))
    variables = (f"{name}={value}" for name, value in sorted(progress.variables.items()))
    listed = (ui.lines("  ".join(words), width)[:MOST_LINES] for words in (variables, flags))
    return [f"{here} {int(x)},{int(y)}", *(line for lines in listed for line in lines if line)]
