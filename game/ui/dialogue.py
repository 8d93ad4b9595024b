"""The dialogue box: a face, a name, words that appear as they are spoken, and choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.ui.controls import Controls
from game.ui.gestures import Gesture, LooseTap
from game.ui.input import Key
from game.ui.interface import Interface
from game.ui.scrolling import BAR_WIDTH, ScrollingList
from game.ui.targets import TapAnywhere, Target
from game.ui.transcript import Transcript
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, Button, stack
from game.ui.writing import reading_length

SKIP_SECONDS = 0.12
LETTERS_A_SOUND = 5
LINES = 4
BORDER = 18
WIDEST = 620
WIDEST_CHOICE = 300


@dataclass(frozen=True)
class Speech:
    text: str
    name: str = ""
    face: Surface | None = None
    choices: Sequence[str] = ()
    voice: float = 1.0
    """The pitch of the speaker's sound."""
    key: str = ""
    """What it is known by in every language."""


class DialogueBox:
    """A tap completes the words, then turns the page, then calls `on_done` with the choice, or 0."""

    def __init__(
        self,
        ui: Interface,
        speech: Speech,
        viewport: Viewport,
        on_done: Callable[[int], object],
        transcript: Transcript,
    ) -> None:
        self._ui, self._speech, self._on_done, self._transcript = ui, speech, on_done, transcript
        transcript.begin(speech.key or speech.text, speech.name, speech.text, bool(speech.choices))
        self._skipped, self._done = 0.0, False
        self._choices = Controls(
            ui, [Button(label, partial(self._finish, i)) for i, label in enumerate(speech.choices)]
        )
        self._list, self._tap = ScrollingList(ui, self._choices), LooseTap()
        self._drawn_at: float | None = None
        self._page = 0
        self._letters = 0.0
        self.resize(viewport)
        spoken = ui.text("ui.labelled", name=speech.name, text=speech.text) if speech.name else speech.text
        self._choices.announce(spoken)

    def resize(self, viewport: Viewport) -> None:
        ui, safe, face = self._ui.large, viewport.safe, self._speech.face
        count = (
            max(1, min(LINES, safe.height * 3 // 10 // ui.font.line_height)) if ui.text_size > 1 else LINES
        )
        self.rect = Rect(
            0, 0, min(WIDEST * ui.text_size, safe.width), count * ui.font.line_height + 2 * BORDER
        )
        self.rect.midbottom = safe.midbottom
        self._face = face.get_rect(bottomleft=(self.rect.left + GAP, self.rect.top + 4)) if face else None
        lines = ui.lines(self._speech.text, self.rect.width - 2 * BORDER)
        self._pages = [lines[first : first + count] for first in range(0, len(lines), count)]
        words = "".join(lines) or " "
        self._weight = reading_length(words) / len(words)
        """How many English letters each character is worth."""
        self._page = min(self._page, len(self._pages) - 1)
        self._place_choices(viewport)
        self._transcript.place(viewport, [self._list.area] if self._speech.choices else [])

    @property
    def speaking(self) -> bool:
        return self._letters < sum(map(len, self._pages[self._page]))

    def tick(self, seconds: float) -> None:
        """From the scene's tick, since how much has been said decides what a tap does."""
        if self._transcript.skipping:
            self._letters, self._skipped = sum(map(len, self._pages[self._page])), self._skipped + seconds
            if self._skipped >= SKIP_SECONDS and not self._done:
                self._finish(0)
        elif self.speaking:
            before = self._letters
            self._letters += self._transcript.letters_a_second * seconds / self._weight
            if before * self._weight // LETTERS_A_SOUND != self._letters * self._weight // LETTERS_A_SOUND:
                self._ui.audio.play("ui_speech", pitch=self._speech.voice)

    def handle(self, gesture: Gesture) -> None:
        if self._transcript.handle(gesture):
            return
        if self._choosing:
            self._list.handle(gesture)
        elif self._tap.feed(gesture) or (
            isinstance(gesture, Key) and gesture.down and gesture.name == "confirm"
        ):
            self._advance()

    def targets(self) -> list[Target]:
        own = self._list.targets() if self._choosing else [TapAnywhere(self._ui.text("ui.next"), self.rect)]
        return [*(() if self._transcript.sheet else own), *self._transcript.targets()]

    def back(self) -> bool:
        return bool(self._transcript.sheet and self._transcript.sheet.back())

    def draw(self, screen: Surface, seconds: float) -> None:
        elapsed, self._drawn_at = seconds - (self._drawn_at or seconds), seconds
        if not self._transcript.sheet:
            self._draw_box(screen, seconds, elapsed)
        self._transcript.draw(screen, elapsed)

    def _draw_box(self, screen: Surface, seconds: float, elapsed: float) -> None:
        ui = self._ui
        if self._speech.face and self._face:
            screen.blit(self._speech.face, self._face)
        ui.skin.box(screen, "panel", self.rect)
        self._draw_name(screen)
        self._draw_words(screen)
        if self._choosing:
            self._list.draw(screen, elapsed)
            self._choices.draw_focus(screen)
        elif not self.speaking:
            bob = 0 if ui.reduced_motion else int(seconds * 3) % 2 * 2
            more = ui.skin.icon("more")
            screen.blit(more, more.get_rect(bottomright=(self.rect.right - 14, self.rect.bottom - 10 + bob)))

    @property
    def _choosing(self) -> bool:
        return bool(self._speech.choices) and self._page == len(self._pages) - 1 and not self.speaking

    def _advance(self) -> None:
        self._ui.audio.play("ui_move")
        if self.speaking:
            self._letters = sum(map(len, self._pages[self._page]))
        elif self._page + 1 < len(self._pages):
            self._page, self._letters = self._page + 1, 0
        else:
            self._finish(0)

    def _finish(self, choice: int) -> None:
        if not self._done:
            self._transcript.finish(self._speech.choices[choice] if self._speech.choices else "")
        self._done = True
        self._on_done(choice)

    def _place_choices(self, viewport: Viewport) -> None:
        """Beside the face where there is room, and otherwise above it. A long list scrolls."""
        ui, buttons, safe = self._ui.large, self._choices.widgets, viewport.safe
        needed = max((ui.font.width(label) + 3 * GAP for label in self._speech.choices), default=0)
        right, bottom = self.rect.right, self.rect.top - 3 * GAP
        if not viewport.portrait:  # Height is scarce, so it stands beside the pause button and not under it.
            right = min(right, viewport.pause_corner.left - GAP)
        top = safe.top + (TARGET + GAP) * viewport.portrait
        width = min(right - self.rect.left, max(needed, WIDEST_CHOICE))
        if self._face and (needed <= (beside := right - self._face.right - GAP) or not viewport.portrait):
            width = min(width, beside)
        elif self._face:
            bottom = self._face.top
        height = stack(ui, buttons, 0, 0, width)
        area = Rect(right - width, 0, width, min(height, max(TARGET, bottom - top)))
        if height > area.height:
            area.width -= 2 * BAR_WIDTH
        self._list.place(buttons, area.move_to(bottom=bottom))

    def _draw_name(self, screen: Surface) -> None:
        if self._speech.name:
            ui = self._ui.large
            left = self._face.right if self._face else self.rect.left + BORDER
            name = ui.shorten(self._speech.name, self.rect.right - left - 2 * BORDER)
            plate = Rect(
                left,
                self.rect.top + 2 - ui.font.line_height,
                ui.font.width(name) + 24,
                ui.font.line_height + 10,
            )
            ui.skin.box(screen, "primary", plate)
            ui.write(screen, name, "primary_text", center=(plate.centerx, plate.centery - 1))

    def _draw_words(self, screen: Surface) -> None:
        """Whole lines are rendered once and uncovered letter by letter."""
        ui, left = self._ui.large, int(self._letters)
        for row, line in enumerate(self._pages[self._page]):
            corner = (self.rect.left + BORDER, self.rect.top + BORDER + row * ui.font.line_height)
            if left < len(line):
                screen.set_clip(Rect(corner, (ui.font.width(line[: max(0, left)]), ui.font.line_height)))
            ui.write(screen, line, topleft=corner)
            screen.set_clip(None)
            left -= len(line)
