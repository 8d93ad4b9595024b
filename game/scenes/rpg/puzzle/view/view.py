"""The puzzles of one map, in the layers that the map's view asks for."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import Cell, Point, clamp
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard, PuzzleMove
from game.scenes.rpg.puzzle.sim.play import PuzzleAction
from game.scenes.rpg.puzzle.sim.puzzle import USABLE
from game.scenes.rpg.puzzle.sim.storage import powers_at_hand
from game.scenes.rpg.puzzle.view.marks import PuzzleMarks
from game.scenes.rpg.puzzle.view.performers import Performers
from game.scenes.rpg.puzzle.view.pieces import PieceSprite, PieceSprites
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.terrain import cell_of
from game.stage import Frame
from game.ui.lighting import Light

EDGE = Point(1.0, 1.5)
"""Tiles kept in view beyond the leader when the camera holds on a puzzle."""
BEHIND = 0.5
"""Less is kept behind one who is going on, so that a low window shows the far side from the way in."""


class PuzzleView:
    def __init__(
        self,
        library: Library,
        sim: RpgSimulation,
        tile: Point,
        scale: float,
        zoom: float,
        hovering: frozenset[str],
    ) -> None:
        self._library, self._sim, self._loaded_map = library, sim, sim.loaded_map
        self._play, self._tile, self._scale = sim.puzzle_play, tile, scale
        self.pieces = PieceSprites(library, sim.loaded_map, tile, scale, zoom)
        self.performers = Performers(sim.loaded_map, hovering)
        self._marks = PuzzleMarks(library.pictures.icon, tile, scale)

    @property
    def action(self) -> PuzzleAction | None:
        return self._play.action

    @property
    def unsolved(self) -> PuzzleBoard | None:
        """The puzzle that the leader is in, until a way to its goal is open."""
        board = self._loaded_map.board_here()
        return board if board and not board.reachable(self._here(board)) & board.puzzle.goal else None

    def size_in_play(self) -> tuple[int, int] | None:
        """Less its first and last rows, which hold only the way in and the way out."""
        board = self.unsolved
        return self.pieces.area_of(board.puzzle).inflate(0, -2 * self._tile.y).size if board else None

    def framed(self, leader: Point, screen: tuple[int, int]) -> Point:
        """Where the camera looks, in pixels: at a whole puzzle until it is open, and then at the leader."""
        if (board := self.unsolved) is None:
            return leader
        middle = self.pieces.area_of(board.puzzle).center
        looks_up = self._loaded_map.leader.facing != "down" and leader.y > middle[1]
        edges = Point(EDGE.x, BEHIND) if looks_up else EDGE
        slack = (
            max(0, side / 2 - edge * tile) for side, edge, tile in zip(screen, edges, self._tile, strict=True)
        )
        return Point(*(clamp(m, at - s, at + s) for m, at, s in zip(middle, leader, slack, strict=True)))

    def tappable(self, view: Rect) -> Iterator[tuple[str, Cell, Rect]]:
        """A piece's own tile, and what rises above it unless that tile is wanted for a tap of its own."""
        width, height = self._tile
        for board in self.pieces.within(view):
            grid, wanted = board.puzzle.grid, board.open | board.pieces(*USABLE)
            for index, piece in board.usable():
                (x, y), rise = grid.cell(piece), 0 if grid.step(piece, "up") & wanted else height // 2
                rect = Rect(x * width, y * height - rise, width, height + rise)
                yield board.puzzle.kinds[index].name, Cell(x, y), rect

    def moves_in_reach(self) -> list[PuzzleMove]:
        """Those that the leader could try without a step."""
        if (board := self._loaded_map.board_here()) is None:
            return []
        here, powers = self._here(board), powers_at_hand(board.puzzle, self._sim.progress)
        return [move for index, piece in board.usable() for move in board.moves(index, piece, here, powers)]

    def draw_floor(self, screen: Surface, view: Rect, frame: Frame, seconds: float) -> list[PieceSprite]:
        """Returns the pieces that stand, to be sorted in among people and props."""
        self._marks.origin, standing = view.topleft, []
        for board in self.pieces.within(view):
            flat, upright = self.pieces.sprites(board, self.action, frame.blend, seconds, view)
            screen.fblits([(picture, (x - view.left, y - view.top)) for _, picture, (x, y) in flat])
            self._marks.draw_rope(screen, board)
            standing += upright
        return standing

    def lights(self, view: Rect, blend: float) -> Iterator[Light]:
        for board in self.pieces.within(view):
            yield from self.pieces.lights(board, self.action, blend)

    def draw_marks(self, screen: Surface, frame: Frame, seconds: float) -> None:
        """Over the light, so that night does not hide them."""
        if (board := self._loaded_map.board_here()) is None or self._sim.runner:
            return
        self._marks.draw_wind(screen, board, self.pieces.area_of(board.puzzle), seconds)
        if action := self.action:
            self._marks.draw_sound(screen, action, frame.blend)
            move = action.move
            if move.power.flies and not board.puzzle.grid.beside(move.piece) & move.stand:
                sheet = self._library.cast.walk_sheet(move.power.flies)
                row = "up" if action.kind.rule == "brazier" else "down"
                picture = sheet.frame(row, action.age // 3 % 3, self._scale)
                self._marks.draw_flight(screen, action, picture, frame.blend)
        elif self._loaded_map.walker.idle:
            self._marks.draw_preview(screen, board, self.moves_in_reach(), seconds)

    def _here(self, board: PuzzleBoard) -> int:
        return board.puzzle.grid.at(cell_of(self._loaded_map.leader.position))
