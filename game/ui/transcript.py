"""What has been said: a log to look back through, and a way to hurry past lines that were read before."""

from collections.abc import Callable, Iterable

from pygame import Rect, Surface

from game.ui.controls import Controls
from game.ui.gestures import Gesture
from game.ui.interface import Interface
from game.ui.preferences import TEXT_SPEEDS, Memory
from game.ui.sheet import Sheet
from game.ui.targets import Target
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, Button, Entry


def log_sheet(ui: Interface, close: Callable[[], object]) -> Sheet:
    """It opens at its last line."""
    rows = [Entry(None, name, text) if name else Entry(None, text) for name, text in ui.said]
    sheet = Sheet(ui, ui.text("talk.log"), rows, close, width=480)
    sheet.opens_at = rows[-1] if rows else None
    return sheet


class Transcript:
    """One serves every line, so that its buttons stay the same under a finger that is tapping through."""

    def __init__(self, ui: Interface, memory: Memory) -> None:
        self._ui, self._memory = ui, memory
        self._log = Button(ui.text("talk.log"), self._open_log, "quiet", key="objective")
        self._skip = Button(ui.text("talk.skip"), self._start_skipping, "quiet", key="next")
        self._buttons, self._viewport = Controls(ui, menu=False), Viewport(1, 1)
        self._line, self._skippable = "", False
        self.sheet: Sheet | None = None
        self.skipping = False

    @property
    def letters_a_second(self) -> float:
        return TEXT_SPEEDS.get(self._memory.settings.text_speed, TEXT_SPEEDS["normal"])

    def begin(self, line: str, name: str, text: str, asks: bool) -> None:
        """`line` is the same in every language. Skipping stops at a new one, and at a question."""
        self._line, self._skippable = line, self._memory.has_read(line) and not asks
        self.skipping &= self._skippable
        if text:
            self._ui.said.append((name, text))

    def finish(self, answer: str = "") -> None:
        self._memory.mark_read(self._line)
        if answer:
            self._ui.said.append(("", self._ui.text("talk.answer", text=answer)))

    def place(self, viewport: Viewport, avoiding: Iterable[Rect]) -> None:
        """In the top left corner, which the map's own buttons leave while a script runs."""
        self._viewport, (left, top), taken = viewport, viewport.safe.topleft, list(avoiding)
        self._log.label, self._skip.label = self._ui.text("talk.log"), self._ui.text("talk.skip")
        buttons = [self._log, self._skip][: 1 + self._skippable]
        for button in buttons:
            button.place(Rect(left, top, button.widths(self._ui.large)[1] + 2 * GAP, TARGET))
            left = button.rect.right + GAP
        self._buttons.set(button for button in buttons if button.rect.collidelist(taken) < 0)
        if self.sheet:
            self.sheet.resize(viewport)

    def handle(self, gesture: Gesture) -> bool:
        return (self.sheet or self._buttons).handle(gesture)

    def targets(self) -> list[Target]:
        return (self.sheet or self._buttons).targets()

    def draw(self, screen: Surface, elapsed: float) -> None:
        if self.sheet:
            self.sheet.draw(screen, elapsed)
        else:
            self._buttons.draw(screen)

    def _start_skipping(self) -> None:
        self.skipping = True

    def _open_log(self) -> None:
        self.skipping, self.sheet = False, log_sheet(self._ui, self._close_log)
        self.sheet.resize(self._viewport)

    def _close_log(self) -> None:
        self.sheet = None
