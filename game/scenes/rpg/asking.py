"""The panel in which the player types a reply. It stands at the top, clear of a phone's keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pygame import Surface

from game.scenes.rpg.sim.commands import Reply
from game.scenes.rpg.sim.question import LONGEST_TEXT, Question
from game.scenes.rpg.sim.script_runner import ScriptRunner
from game.stage import Frame
from game.ui.gestures import Gesture
from game.ui.input import Key
from game.ui.interface import Interface
from game.ui.keys import DIRECTIONS
from game.ui.sheet import Sheet
from game.ui.skin import FAINT, TEXT
from game.ui.targets import Target
from game.ui.typing import TextField
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import BUTTON_HEIGHT, GAP, PADDING, Button, Text, Widget

ROOM = 300
LETTERS, DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"


def dialled(text: str, direction: str, letters: str) -> str:
    """With a gamepad, right adds a letter, left takes one away, and up and down change the last."""
    across, down = DIRECTIONS[direction]
    if across < 0:
        return text[:-1]
    if across or not text:
        return text + letters[0]
    return text[:-1] + letters[(letters.find(text[-1]) - down) % len(letters)]


@dataclass(eq=False)
class _Blank(Widget):
    """A page lays its own text box over this."""

    def height(self, ui: Interface, width: int) -> int:
        return BUTTON_HEIGHT

    def draw(self, screen: Surface, ui: Interface) -> None:
        ui.skin.box(screen, "well", self.rect)
        ui.skin.box(screen, "focus", self.rect)
        text = ui.shorten(ui.typing.text, self.rect.width - 2 * PADDING)
        written = ui.write(screen, text, midleft=(self.rect.left + PADDING, self.rect.centery))
        screen.fill(ui.theme.colour("accent"), (written.right + 1, written.top, 2, written.height))


class AskingMode:
    def __init__(
        self,
        ui: Interface,
        runner: ScriptRunner,
        question: Question,
        asked: str,
        send: Callable[[object], None],
    ) -> None:
        self._ui, self._runner, self.question, self._asked, self._send = ui, runner, question, asked, send
        self._blank, self._ok = _Blank(), Button(ui.text("ui.ok"), self._reply, "primary", enabled=False)
        limits = [Text("{} … {}".format(*question.limits), FAINT)] if question.limits else []
        self._sheet = Sheet(ui, "", [Text(asked), *limits, self._blank, self._ok])
        self._letters, self._edits = f"{DIGITS}-" if question.limits else f"{LETTERS} {DIGITS}", 0
        ui.typing.clear()

    @property
    def closed(self) -> bool:
        return self._runner.question is not self.question

    def resize(self, viewport: Viewport) -> None:
        left, top, right, _ = viewport.insets
        top += (TARGET + GAP) * viewport.portrait
        self._sheet.resize(replace(viewport, insets=(left, top, right, max(0, viewport.height - top - ROOM))))

    def handle(self, gesture: Gesture) -> None:
        if not isinstance(gesture, Key):
            self._sheet.handle(gesture)
        elif gesture.down and gesture.name in DIRECTIONS:
            self._ui.typing.write(dialled(self._ui.typing.text, gesture.name, self._letters))
            self._edits += 1
        elif gesture.down and gesture.name == "confirm":
            self._ui.typing.entered = True

    def tick(self, events: Sequence[Any]) -> None:
        ui, limits, (x, y, width, height) = self._ui, self.question.limits, self._blank.rect
        if self.closed:
            ui.typing.clear()
            return
        # A number pad may have no minus.
        unsigned, colours = bool(limits and limits[0] >= 0), ui.theme.colours
        fill = colours.get("well", colours["shade"])
        ui.typing.hold(
            TextField(
                (x, y, width, height), self._asked, LONGEST_TEXT, unsigned, colours[TEXT], fill, self._edits
            )
        )
        self._ok.enabled = self.question.answered(self._runner.state.progress, ui.typing.text) is not None
        if ui.typing.entered:
            ui.typing.entered = False
            ui.audio.play("ui_confirm" if self._ok.enabled else "ui_denied")
            self._reply()

    def draw(self, screen: Surface, frame: Frame) -> None:
        self._sheet.draw(screen, frame.elapsed)

    def targets(self) -> Sequence[Target]:
        return self._sheet.targets()

    def back(self) -> bool:
        return False

    def _reply(self) -> None:
        if self._ok.enabled:
            self._send(Reply(self._ui.typing.text))
