"""A map's pieces as sprites and lights. A piece's sheet runs from off in its top row to on in its last."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import Rect, Surface

from game.campaign.progress import Facing
from game.content.library import Library
from game.core.easing import smooth
from game.core.geometry import Cell, Point, clamp
from game.formats.sheets import STRIDE, WalkSheet
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.grid import Cells, each
from game.scenes.rpg.puzzle.sim.play import BEAT_TICKS, ECHO_TICKS, PuzzleAction
from game.scenes.rpg.puzzle.sim.puzzle import HEAVY, PieceKind, Puzzle
from game.scenes.rpg.sim.loaded_map import LoadedMap
from game.scenes.rpg.sim.terrain import centre_of
from game.scenes.rpg.view.sprites import sheet_scale
from game.ui.lighting import Light

ROWS: tuple[Facing, ...] = ("down", "left", "right", "up")
OVERHANG = 4
"""Cells by which a piece's picture may reach beyond its own."""
CHANGE_TICKS = 9
PUSH_BEGINS, PUSH_ENDS = 0.25, 0.9
"""As shares of a shove."""
FAINT_LIGHT = (70, 62, 54)


class PieceSprite(NamedTuple):
    """In the pixels of the zoomed map."""

    depth: float
    picture: Surface
    corner: tuple[int, int]


class _Piece(NamedTuple):
    kind: PieceKind
    sheet: WalkSheet
    cell: Cell
    one: Cells
    was_on: bool
    is_on: bool
    flat: bool


class PieceSprites:
    def __init__(
        self, library: Library, loaded_map: LoadedMap, tile: Point, scale: float, zoom: float
    ) -> None:
        self._zoom = zoom
        self._library, self._loaded_map, self._tile, self._scale = library, loaded_map, tile, scale
        self._boards = dict(loaded_map.boards)
        self._pieces = {puzzle: self._list(board, board) for puzzle, board in self._boards.items()}
        self._areas = {puzzle: self.area_of(puzzle) for puzzle in self._boards}
        self._lights_at_rest: dict[Puzzle, list[Light]] = {}
        self._age = CHANGE_TICKS

    def tick(self) -> list[tuple[PuzzleBoard, PuzzleBoard]]:
        """Returns each puzzle that has just changed, as it was and as it is."""
        self._age += 1
        now = self._loaded_map.boards
        changes = [(board, now[puzzle]) for puzzle, board in self._boards.items() if board is not now[puzzle]]
        if changes:
            self._pieces = {puzzle: self._list(self._boards[puzzle], now[puzzle]) for puzzle in now}
            self._boards, self._lights_at_rest, self._age = dict(now), {}, 0
        return changes

    def area_of(self, puzzle: Puzzle) -> Rect:
        grid, (width, height) = puzzle.grid, self._tile
        return Rect(grid.left * width, grid.top * height, grid.width * width, grid.height * height)

    def within(self, view: Rect) -> list[PuzzleBoard]:
        near = view.inflate(6 * self._tile.x, 6 * self._tile.y)
        return [board for puzzle, board in self._boards.items() if near.colliderect(self._areas[puzzle])]

    def sprites(
        self, board: PuzzleBoard, action: PuzzleAction | None, blend: float, seconds: float, view: Rect
    ) -> tuple[list[PieceSprite], list[PieceSprite]]:
        """What lies flat, and what stands."""
        flat: list[PieceSprite] = []
        standing: list[PieceSprite] = []
        changed = clamp((self._age + blend) / CHANGE_TICKS, 0, 1)
        width, height = self._tile
        near = view.inflate(2 * OVERHANG * width, 2 * OVERHANG * height)
        for piece in self._pieces[board.puzzle]:
            if not action and not near.collidepoint(piece.cell.x * width, piece.cell.y * height):
                continue
            row = ROWS[round(3 * (piece.was_on + (piece.is_on - piece.was_on) * changed))]
            if piece.kind.rule == "vane":
                row = board.state.wind or row
            elif action and action.board is board and piece.one & _sounding(action):
                row = "up"
            step = STRIDE[int(seconds / piece.sheet.walk.delay + piece.cell.x) % len(STRIDE)]
            picture, (x, y) = (
                piece.sheet.frame(row, step, sheet_scale(piece.sheet, self._scale, self._zoom)),
                self._place(board, piece, action, blend),
            )
            rect = picture.get_rect(midbottom=(round(x * self._tile.x), round((y + 0.5) * self._tile.y)))
            depth = (y + (0.1 if piece.kind.rule in ("post", "gate") else 0.28)) * self._tile.y
            (flat if piece.flat else standing).append(PieceSprite(depth, picture, rect.topleft))
        return flat, standing

    def lights(self, board: PuzzleBoard, action: PuzzleAction | None, blend: float) -> Iterable[Light]:
        if action:
            return self._lights(board, action, blend)
        if board.puzzle not in self._lights_at_rest:
            self._lights_at_rest[board.puzzle] = list(self._lights(board, None, blend))
        return self._lights_at_rest[board.puzzle]

    def _lights(self, board: PuzzleBoard, action: PuzzleAction | None, blend: float) -> Iterator[Light]:
        """A flame lights as far as the rules say it does; anything else to tap, just enough to be seen."""
        width, height = self._tile
        for piece in self._pieces[board.puzzle]:
            kind, (x, y) = piece.kind, self._place(board, piece, action, blend)
            if kind.rule == "lamp" or (kind.rule == "brazier" and piece.is_on):
                yield Light(x * width, y * height, (kind.reach + 0.9) * height, kind.colour)
            elif not piece.flat:
                yield Light(x * width, y * height, height, FAINT_LIGHT)

    def _place(self, board: PuzzleBoard, piece: _Piece, action: PuzzleAction | None, blend: float) -> Point:
        pushed = action and action.board is board and action.move.piece == piece.one and not piece.flat
        if action and pushed and piece.kind.rule in HEAVY:
            return shoved_to(action, blend)
        return centre_of(piece.cell)

    def _list(self, before: PuzzleBoard, board: PuzzleBoard) -> list[_Piece]:
        puzzle, pieces = board.puzzle, []
        for kind, places in zip(puzzle.kinds, board.state.places, strict=True):
            sheet, flat = (
                self._library.cast.walk_sheet(kind.character),
                kind.rule in ("light_path", "dark_path"),
            )
            was, now = switched_on(before, kind), switched_on(board, kind)
            for one in each(places & ~board.state.sunk if flat else places):
                pieces.append(
                    _Piece(kind, sheet, puzzle.grid.cell(one), one, bool(was & one), bool(now & one), flat)
                )
        for one in each(board.state.sunk if puzzle.by_rule["block"] else 0):
            kind = puzzle.kinds[puzzle.by_rule["block"][0]]
            sheet, was_sunk = self._library.cast.walk_sheet(kind.character), bool(before.state.sunk & one)
            pieces.append(_Piece(kind, sheet, puzzle.grid.cell(one), one, was_sunk, True, True))
        return pieces


def switched_on(board: PuzzleBoard, kind: PieceKind) -> Cells:
    """Where a piece of this kind would be shown as on."""
    match kind.rule:
        case "light_path":
            return board.lit
        case "dark_path":
            return ~board.lit
        case "brazier" | "gate":
            return board.state.on
        case "post":
            return board.state.line
    return 0


def shoved_to(action: PuzzleAction, blend: float) -> Point:
    """Where the piece has got to."""
    grid, move = action.board.puzzle.grid, action.move
    share = ((action.age + blend) / action.length - PUSH_BEGINS) / (PUSH_ENDS - PUSH_BEGINS)
    start, end = (centre_of(grid.cell(one)) for one in (move.piece, grid.step(move.piece, move.direction)))
    return start.blend(end, smooth(clamp(share, 0, 1)))


def _sounding(action: PuzzleAction) -> Cells:
    return sum(cells for cells, _, _ in echoes_so_far(action, 0))


def echoes_so_far(action: PuzzleAction, blend: float) -> Iterator[tuple[Cells, Cells, float]]:
    """What has begun to sound, where it is heard, and how far the sound has spread, from 0."""
    if action.kind.rule == "drum":
        for number, (cells, heard) in enumerate(action.board.echoes(action.kind, action.move.piece)):
            if (spread := (action.age + blend - BEAT_TICKS) / ECHO_TICKS - number) >= 0:
                yield cells, heard, spread
