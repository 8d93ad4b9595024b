"""The puzzle side of exploring: its buttons, its hints, and what it says when a move is refused."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import Point
from game.scenes.rpg.modes import Modes
from game.scenes.rpg.puzzle.hints import Hints
from game.scenes.rpg.puzzle.view.hud import PuzzleHud
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.commands import ResetPuzzle, Steer, UndoMove
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.terrain import cell_of, centre_of
from game.scenes.rpg.view.tutorial import draw_hand
from game.scenes.rpg.view.view import RpgView
from game.ui.hint import Hint
from game.ui.kit import Kit
from game.ui.skin import ACCENT
from game.ui.widgets import GAP

REMARK_TICKS = 4 * TICK_RATE
WIDEST_REMARK = 380


class PuzzleMode:
    def __init__(
        self, library: Library, kit: Kit, sim: RpgSimulation, send: Callable[[object], None], modes: Modes
    ) -> None:
        self._kit, self._sim, self._send, self._modes = kit, sim, send, modes
        self._hand = library.icon("mark_hand")
        self.hints = Hints(kit, sim, self.remark)
        self.hud = PuzzleHud(
            library, kit, lambda: send(UndoMove()), lambda: send(ResetPuzzle()), self._open_hints
        )
        self._remark, self._remark_ticks = "", 0

    @property
    def remark_shown(self) -> str:
        return self._remark if self._remark_ticks else ""

    def show(self, cue: Cue) -> None:
        loaded_map = self._sim.loaded_map
        if cue.kind == "refused":
            self.remark(*cue.words)
        elif cue.kind == "balked" and (board := loaded_map.board_here()):
            puzzle = board.puzzle
            cut_off = not board.reachable(puzzle.grid.at(cell_of(loaded_map.leader.position))) & puzzle.start
            if cut_off and not puzzle.grid.at(cell_of(loaded_map.walker.goal)):
                self.remark("puzzle.way_back")

    def remark(self, key: str) -> None:
        self._remark, self._remark_ticks = self._kit.text(key), REMARK_TICKS
        self._kit.announce(self._remark)

    def tick(self) -> None:
        play = self._sim.puzzle_play
        self._remark_ticks = 0 if play.action else max(0, self._remark_ticks - 1)
        self.hints.tick()
        self.hud.show(self._sim.loaded_map.board_here(), play.can_undo)

    def draw(self, screen: Surface, view: RpgView, room: Rect, seconds: float) -> None:
        self.hud.draw(screen)
        text = self.remark_shown
        if (cell := self.hints.next_tap()) and not self._sim.puzzle_play.action:
            draw_hand(screen, self._hand, view.to_screen(centre_of(cell)), seconds)
            text = text or self._kit.text(self.hints.caption)
        if text:
            self._draw_words(screen, text, view.to_screen(view.loaded_map.leader.position), room)

    def _draw_words(self, screen: Surface, text: str, leader: Point, room: Rect) -> None:
        """Beside the puzzle in a wide window, and otherwise at the foot, unless the leader is there."""
        hint, wide = Hint(text, ACCENT), room.width > 3 * WIDEST_REMARK
        plate = hint.plate(self._kit, min(room.width, WIDEST_REMARK - 2 * GAP * wide))
        if wide:
            plate.bottomleft = room.bottomleft
        elif leader.y < room.bottom - plate.height - 4 * GAP:
            plate.midbottom = room.midbottom
        else:
            plate.midtop = room.midtop
        hint.draw(screen, self._kit, plate)

    def _open_hints(self) -> None:
        if board := self._sim.loaded_map.board_here():
            self._send(Steer())
            self._modes.open_sheet(self.hints.sheet(board, self._modes.close_sheet))
