"""The buttons that appear inside a puzzle, and its spare flames."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.campaign.progress import Facing
from game.content.library import Library
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.ui.controls import Controls
from game.ui.interface import Interface
from game.ui.viewport import Viewport
from game.ui.widgets import GAP, Button

SIZE = 56
WIDE_ENOUGH = 840


class PuzzleHud:
    def __init__(
        self,
        library: Library,
        ui: Interface,
        undo: Callable[[], None],
        reset: Callable[[], None],
        hint: Callable[[], None],
        pass_through: Callable[[], None],
    ) -> None:
        self._ui, self._icon = ui, library.pictures.icon
        self._buttons = [
            Button(
                ui.text(f"puzzle.{name}"),
                action,
                "quiet",
                library.pictures.icon(f"mark_{name}"),
                icon_only=True,
                key=name,
            )
            for name, action in (("undo", undo), ("reset", reset), ("hint", hint))
        ]
        self._onward = Button(
            ui.text("puzzle.pass_through"), pass_through, "primary", icon_only=True, key="hint"
        )
        self._shown: list[Button] = []
        self.controls = Controls(ui, menu=False)
        self._board: PuzzleBoard | None = None
        self._stacked = False

    def resize(self, viewport: Viewport) -> None:
        """Along the foot of a tall window and up the side of a short one, where the puzzle is not."""
        safe, step = viewport.safe, SIZE + GAP
        self._stacked = not viewport.portrait and safe.width < WIDE_ENOUGH
        for number, button in enumerate(self._buttons):
            across, up = (0, number * step) if self._stacked else (number * step, 0)
            button.place(Rect(safe.left + across, safe.bottom - SIZE - up, SIZE, SIZE))
        self._onward.place(self._buttons[-1].rect)

    def show(self, board: PuzzleBoard | None, can_undo: bool, short_cut: Facing | None) -> None:
        """A short cut takes the place of hints, which a solved room has no need of."""
        shown = self._buttons if board else []
        if short_cut:
            shown, self._onward.icon = [*shown[:-1], self._onward], self._icon(f"mark_shove_{short_cut}")
        if shown != self._shown:
            self.controls.set(shown)
        self._board, self._shown, self._buttons[0].enabled = board, shown, can_undo

    def draw(self, screen: Surface) -> None:
        self.controls.draw(screen)
        if (board := self._board) and (flames := board.puzzle.flames):
            step, last = self._icon("mark_flame").width + 2, self._buttons[-1].rect
            plate = Rect(last.right + GAP, last.top + GAP, flames * step + 2 * GAP, SIZE - 2 * GAP)
            if self._stacked:
                plate.bottomleft = (last.left, last.top - GAP)
            self._ui.skin.box(screen, "plate", plate)
            for number in range(flames):
                icon = self._icon("mark_flame" if number < (board.spare_flames or 0) else "mark_flame_spent")
                screen.blit(icon, icon.get_rect(midleft=(plate.left + GAP + number * step, plate.centery)))
