"""Lines drawn over a puzzle: the rope, the wind, how far a piece reaches, and which way it would go."""

from collections.abc import Callable
from functools import lru_cache
from math import pi, sin

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_out
from game.core.geometry import Cell, Point
from game.core.palette import LAMP, STONE, WATER, WOOD, Colour
from game.scenes.rpg.puzzle.sim.board import MoveResult, PuzzleBoard, PuzzleMove
from game.scenes.rpg.puzzle.sim.grid import Cells, PuzzleGrid, each
from game.scenes.rpg.puzzle.sim.play import PuzzleAction
from game.scenes.rpg.puzzle.sim.puzzle import HEAVY
from game.scenes.rpg.puzzle.view.pieces import echoes_so_far
from game.scenes.rpg.sim.actor import HEADINGS
from game.scenes.rpg.sim.terrain import centre_of
from game.ui.weather import scatter

GUSTS, GUST_TILES_A_SECOND = 6, 3.2
SLATS_A_TILE = 4
FLIGHT_HEIGHT = 0.9


class PuzzleMarks:
    def __init__(self, icon: Callable[[str], Surface], tile: Point, scale: float) -> None:
        self._icon, self._tile, self._dot = icon, tile, round(2 * scale)
        self.origin = (0, 0)

    def draw_rope(self, screen: Surface, board: PuzzleBoard) -> None:
        """A walkway of slats between two cords."""
        if not (cells := board.puzzle.grid.cells(board.state.line)):
            return
        start, end, dot = self._at(cells[0]), self._at(cells[-1]), self._dot
        level, half = cells[0].y == cells[-1].y, round(self._tile.x * 0.24 / dot) * dot
        across = Point(0, half) if level else Point(half, 0)
        span = max(1, (len(cells) - 1) * SLATS_A_TILE)
        for number in range(1, span):
            slat = Rect((0, 0), (4 * dot, 2 * half + 2 * dot) if level else (2 * half + 2 * dot, 4 * dot))
            slat.center = (round((at := start.blend(end, number / span)).x), round(at.y))
            screen.fill(WOOD[0], slat.move(0, dot).clip(screen.get_rect()))
            screen.fill(WOOD[2 + number % 2], slat.clip(screen.get_rect()))
        for side in (-1, 1):
            ends = [(x + side * across.x, y + side * across.y) for x, y in (start, end)]
            pygame.draw.line(screen, STONE[3], ends[0], ends[1], dot)
            for x, y in ends:
                pygame.draw.line(screen, WOOD[1], (x, y + dot), (x, y - 3 * dot), 2 * dot)

    def draw_wind(self, screen: Surface, board: PuzzleBoard, area: Rect, seconds: float) -> None:
        """Gusts over the puzzle, and chevrons on the water from which the wind would carry to a piece."""
        if not (wind := board.state.wind):
            return
        (across, down), gone = HEADINGS[wind], seconds * GUST_TILES_A_SECOND * self._tile.x
        area, length = area.move(-self.origin[0], -self.origin[1]), self._tile.x * 0.45
        for index, x, y in scatter(GUSTS, area.size):
            pace = gone * (1 + index % 3 * 0.2)
            x, y = area.left + (x + across * pace) % area.width, area.top + (y + down * pace) % area.height
            pygame.draw.line(
                screen, WATER[3], (x, y), (x - across * length, y - down * length), self._dot // 2 + 1
            )
        size = 3 * self._dot
        for cell in _lanes(board):
            x, y = self._at(cell)
            wings = [
                (x - (across + down * side) * size, y - (down + across * side) * size) for side in (-1, 1)
            ]
            pygame.draw.lines(screen, WATER[3], False, [wings[0], (x, y), wings[1]], self._dot)

    def draw_preview(
        self, screen: Surface, board: PuzzleBoard, moves: list[PuzzleMove], seconds: float
    ) -> None:
        """What a tap on each piece beside the leader would do."""
        puzzle = board.puzzle
        for move in moves:
            kind = puzzle.kinds[move.kind]
            if kind.rule in HEAVY and isinstance(board.play(move), MoveResult):
                (x, y), (across, down) = self._at(puzzle.grid.cell(move.piece)), HEADINGS[move.direction]
                ahead = self._tile.x * (0.8 + 0.05 * sin(seconds * 6))
                arrow = self._icon(f"mark_shove_{move.direction}")
                screen.blit(arrow, arrow.get_rect(center=(x + across * ahead, y + down * ahead)))
            elif kind.rule == "brazier":
                self._draw_border(screen, puzzle.grid, puzzle.grid.around(move.piece, kind.reach), LAMP[2])
            elif kind.rule == "drum":
                self._draw_border(screen, puzzle.grid, board.earshot(kind, move.piece), STONE[3])

    def draw_sound(self, screen: Surface, action: PuzzleAction, blend: float) -> None:
        grid, kinds = action.board.puzzle.grid, action.board.puzzle.kinds
        for cells, _, spread in echoes_so_far(action, blend):
            for one in each(cells if spread < 1.2 else 0):
                places = zip(kinds, action.board.state.places, strict=True)
                reach = next(kind.reach for kind, at in places if at & one)
                radius = ease_out(min(1, spread)) * (reach + 0.5) * self._tile.x
                for share, colour in ((1, LAMP[3]), (0.8, LAMP[1])):
                    pygame.draw.circle(screen, colour, self._at(grid.cell(one)), radius * share, self._dot)

    def draw_flight(self, screen: Surface, action: PuzzleAction, picture: Surface, blend: float) -> None:
        """Whatever a power sends out, on its string."""
        grid, share = action.board.puzzle.grid, min(1, (action.age + blend) / action.length)
        hand, piece = self._at(grid.cell(action.move.stand)), self._at(grid.cell(action.move.piece))
        x, y = hand.blend(piece, ease_out(max(0, share - 0.15) / 0.85))
        at = (
            x + sin(share * 3 * pi) * 3 * self._dot,
            y - (0.4 + sin(share * pi) * FLIGHT_HEIGHT) * self._tile.y,
        )
        pygame.draw.line(screen, STONE[3], (hand.x, hand.y - self._tile.y * 0.2), at, self._dot // 2 + 1)
        screen.blit(picture, picture.get_rect(center=at))

    def _draw_border(self, screen: Surface, grid: PuzzleGrid, cells: Cells, colour: Colour) -> None:
        (width, height), (left, top) = self._tile, self.origin
        for dash in _border(grid, cells):
            start, end = ((x * width - left, y * height - top) for x, y in dash)
            pygame.draw.line(screen, colour, start, end, self._dot)

    def _at(self, cell: Cell) -> Point:
        x, y = centre_of(cell)
        return Point(x * self._tile.x - self.origin[0], y * self._tile.y - self.origin[1])


@lru_cache(maxsize=8)
def _lanes(board: PuzzleBoard) -> list[Cell]:
    lanes, wind = 0, board.state.wind
    for index, piece in board.usable():
        kind = board.puzzle.kinds[index]
        if wind and (kind.rule == "post" or kind.far_power):
            lanes |= board.upwind(piece, wind, kind.flight)
    return board.puzzle.grid.cells(lanes & ~board.open)


@lru_cache(maxsize=8)
def _border(grid: PuzzleGrid, cells: Cells) -> list[tuple[Point, Point]]:
    """A dash on each outer side of the cells, in tiles."""
    inside, dashes = grid.cells(cells), []
    for cell in inside:
        for across, down in HEADINGS.values():
            if Cell(cell.x + across, cell.y + down) not in inside:
                x, y = cell.x + 0.5 + across / 2, cell.y + 0.5 + down / 2
                dashes.append(
                    (Point(x - down * 0.3, y - across * 0.3), Point(x + down * 0.3, y + across * 0.3))
                )
    return dashes
