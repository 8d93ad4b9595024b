"""The puzzle side of exploring: its buttons, its hints, and what it says when a move is refused."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.campaign.progress import Facing
from game.content.library import Library
from game.core.geometry import Point
from game.scenes.rpg.modes import Modes
from game.scenes.rpg.puzzle.hints import Hints
from game.scenes.rpg.puzzle.sim.puzzle import Puzzle
from game.scenes.rpg.puzzle.sim.short_cut import ShortCut, leads_to, short_cut
from game.scenes.rpg.puzzle.view.hud import PuzzleHud
from game.scenes.rpg.sim.actor import TICK_RATE
from game.scenes.rpg.sim.commands import PassThrough, ResetPuzzle, Steer, UndoMove, WalkTo
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.terrain import cell_of, centre_of
from game.scenes.rpg.view.tutorial import draw_hand
from game.scenes.rpg.view.view import RpgView
from game.ui.hint import Hint
from game.ui.interface import Interface
from game.ui.skin import ACCENT
from game.ui.widgets import GAP

REMARK_TICKS = 4 * TICK_RATE
WIDEST_REMARK = 380


class PuzzleMode:
    def __init__(
        self,
        library: Library,
        ui: Interface,
        sim: RpgSimulation,
        send: Callable[[object], None],
        modes: Modes,
    ) -> None:
        self._ui, self._sim, self._send, self._modes = ui, sim, send, modes
        self._hand = library.pictures.icon("mark_hand")
        self.hints = Hints(ui, sim, self.remark)
        self.hud = PuzzleHud(
            library,
            ui,
            lambda: send(UndoMove()),
            lambda: send(ResetPuzzle()),
            self._open_hints,
            lambda: send(PassThrough()),
        )
        self._remark, self._remark_ticks = "", 0
        self._explained: Puzzle | None = None
        self._route_end: Point | None = None

    @property
    def remark_shown(self) -> str:
        return self._remark if self._remark_ticks else ""

    def show(self, cue: Cue) -> None:
        loaded_map = self._sim.loaded_map
        if cue.kind in ("routed", "balked"):
            self._route_end = (loaded_map.walker.route or [loaded_map.leader.position])[-1]
        if cue.kind == "refused":
            self.remark(*cue.words)
        elif cue.kind == "balked" and (board := loaded_map.board_here()):
            puzzle = board.puzzle
            cut_off = not board.reachable(puzzle.grid.at(cell_of(loaded_map.leader.position))) & puzzle.start
            if (
                cut_off
                and puzzle.key not in self._sim.progress.flags
                and not puzzle.grid.at(cell_of(loaded_map.walker.goal))
            ):
                self.remark("puzzle.way_back")

    def remark(self, key: str) -> None:
        self._remark, self._remark_ticks = self._ui.text(key), REMARK_TICKS

    def tick(self) -> None:
        play = self._sim.puzzle_play
        self._remark_ticks = 0 if play.action else max(0, self._remark_ticks - 1)
        self.hints.tick()
        board, way = self._sim.loaded_map.board_here(), short_cut(self._sim.loaded_map, self._sim.progress)
        self.hud.show(board, play.can_undo, way and self._heading(way))
        self._walk_on(way)

    def draw(self, screen: Surface, view: RpgView, room: Rect, seconds: float) -> None:
        self.hud.draw(screen)
        text = self.remark_shown
        if (cell := self.hints.next_tap()) and not self._sim.puzzle_play.action:
            draw_hand(screen, self._hand, view.to_screen(centre_of(cell)), seconds)
            text = text or self._ui.text(self.hints.caption)
        if text:
            self._draw_words(screen, text, view.to_screen(view.loaded_map.leader.position), room)

    def _walk_on(self, way: ShortCut | None) -> None:
        """A walk that a solved room has stopped short goes on from its far door."""
        loaded_map, walker = self._sim.loaded_map, self._sim.loaded_map.walker
        if self._route_end is None or not walker.idle:
            return
        ran_out, self._route_end = walker.position == self._route_end and not self._sim.runner, None
        if way and ran_out and leads_to(loaded_map, way, walker.goal):
            self._send(PassThrough())
            self._send(WalkTo(*walker.goal))
        elif (
            way and ran_out and not self._sim.puzzle_play.can_undo and way.board.puzzle is not self._explained
        ):
            self._explained = way.board.puzzle
            self.remark("puzzle.solved_before")

    def _heading(self, way: ShortCut) -> Facing:
        (x, y), there = self._sim.loaded_map.leader.position, way.board.puzzle.grid.cell(way.landing.leader)
        across, down = there.x + 0.5 - x, there.y + 0.5 - y
        if abs(across) > abs(down):
            return "right" if across > 0 else "left"
        return "down" if down > 0 else "up"

    def _draw_words(self, screen: Surface, text: str, leader: Point, room: Rect) -> None:
        """Beside the puzzle in a wide window, and otherwise at the foot, unless the leader is there."""
        hint, wide = Hint(text, ACCENT), room.width > 3 * WIDEST_REMARK
        plate = hint.plate(self._ui, min(room.width, WIDEST_REMARK - 2 * GAP * wide))
        if wide:
            plate.bottomleft = room.bottomleft
        elif leader.y < room.bottom - plate.height - 4 * GAP:
            plate.midbottom = room.midbottom
        else:
            plate.midtop = room.midtop
        hint.draw(screen, self._ui, plate)

    def _open_hints(self) -> None:
        if board := self._sim.loaded_map.board_here():
            self._send(Steer())
            self._modes.open_sheet(self.hints.sheet(board, self._modes.close_sheet))
