"""The ending: its cards and the credits pass, and the player gets their results and a picture of them."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.campaign.exits import Link
from game.campaign.progress import Progress
from game.campaign.route import Route
from game.core.easing import smooth
from game.core.geometry import lerp
from game.core.palette import INK
from game.plugins import game_of
from game.scenes.title.backdrop import TitleBackdrop
from game.scenes.title.request import Ended
from game.scenes.title.result_picture import result_fields, result_png, results
from game.services import Services
from game.stage import Frame, Scene
from game.ui.gestures import Gesture, LooseTap
from game.ui.input import Key
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, HEADING, OUTLINE
from game.ui.targets import TapAnywhere, Target
from game.ui.viewport import Viewport
from game.ui.widgets import GAP, PADDING, Button, Row, Text, Widget, stack

CARD_SECONDS = 7
FIRST_LIGHT = 0.65
DAWN_SECONDS = 30
CARD_WIDTH = 440


class EndingScene(Scene):
    name = "title"
    tick_rate = 30
    pausable = False

    def __init__(
        self, progress: Progress, services: Services, name: str = "", results_only: bool = False
    ) -> None:
        self._progress, self._services, self._ui = progress, services, services.ui
        library, text = services.library, services.ui.text
        self._ending = library.manifest.ending(name)
        self._backdrop = TitleBackdrop(library, self._ending.backdrop)
        self._fields = result_fields(library, progress)
        shown = (
            card for card in (*self._ending.cards, *library.manifest.credits) if card.shown(progress.flags)
        )
        cards = ((text(card.heading, **self._fields), text(card.body, **self._fields)) for card in shown)
        self._cards = [] if results_only else [card for card in cards if any(card)]
        self._viewport = Viewport(1, 1)
        self._card, self._card_ticks = -1, 0
        self._words: list[Widget] = []
        self._panel, self._tap = Rect(), LooseTap()
        self._sheet: Sheet | None = None
        self._ui.audio.music(self._ending.backdrop.music)
        self._next_card()

    def resize(self, viewport: Viewport) -> None:
        self._viewport, safe = viewport, viewport.safe
        width = min(CARD_WIDTH, safe.width) - 4 * PADDING
        self._panel = Rect(0, 0, width, stack(self._ui.large, self._words, 0, 0, width))
        self._panel.midbottom = (safe.centerx, safe.bottom - 2 * PADDING - safe.height // 12)
        stack(self._ui.large, self._words, self._panel.left, self._panel.top, width)
        self._backdrop.frame(viewport.size, (safe.centerx, safe.top + safe.height * 3 // 8))
        if self._sheet:
            self._sheet.resize(viewport)

    def handle(self, gesture: Gesture) -> None:
        if self._sheet:
            self._sheet.handle(gesture)
        elif self._tap.feed(gesture) or (
            isinstance(gesture, Key) and gesture.down and gesture.name == "confirm"
        ):
            self._ui.audio.play("ui_move")
            self._next_card()

    def tick(self) -> None:
        self._card_ticks += 1
        if not self._sheet and self._card_ticks >= CARD_SECONDS * self.tick_rate:
            self._next_card()

    def draw(self, screen: Surface, frame: Frame) -> None:
        dawn = (
            lerp(FIRST_LIGHT, 1, smooth(frame.seconds / DAWN_SECONDS)) if self._ending.backdrop.dawn else 0.0
        )
        self._backdrop.draw(screen, frame.seconds, self._ui.reduced_motion, dawn)
        if self._sheet:
            self._sheet.draw(screen, frame.elapsed)
            return
        theme = self._ui.theme
        self._ui.skin.box(screen, "panel", self._panel.inflate(4 * PADDING, 4 * PADDING))
        for widget in self._words:
            widget.draw(screen, self._ui.large)
        for card in range(len(self._cards)):
            left = self._panel.centerx + (2 * card - len(self._cards)) * GAP + 4
            screen.fill(theme.colour(OUTLINE), (left - 2, self._panel.bottom + 30, 10, 10))
            screen.fill(
                theme.colour(ACCENT) if card <= self._card else theme.colours.get("track", INK[3]),
                (left, self._panel.bottom + 32, 6, 6),
            )

    def targets(self) -> Sequence[Target]:
        return self._sheet.targets() if self._sheet else [TapAnywhere(self._ui.text("ui.next"), self._panel)]

    def state(self) -> dict[str, object]:
        return {"ending": True}

    def _next_card(self) -> None:
        self._card, self._card_ticks = self._card + 1, 0
        text = self._ui.text
        if self._card < len(self._cards):
            heading, body = self._cards[self._card]
            self._words = [words for words in (Text(heading, HEADING, 2), Text(body)) if words.text]
            self._ui.announce(f"{heading}\n{body}")
        else:
            rows = [Text(line) for line in results(self._services.library, self._ending, self._progress)]
            keep = Row(
                Button(text("ending.picture"), self._save_picture), Button(text("ending.share"), self._share)
            )
            finish = Button(text("ending.finish"), self._finish, "primary")
            self.outcome = Ended()
            footer = [keep, *self._onward(), finish]
            self._sheet = Sheet(self._ui, text(self._ending.heading), rows, None, footer, dim=False)
        self.resize(self._viewport)

    def _onward(self) -> list[Widget]:
        then, game = self._ending.then, game_of(self._services.library)
        if not (then and game.offers(Route.parse(then.route).get("scene", ""))):
            return []
        return [Button(self._ui.text(then.label), partial(setattr, self, "exit", Link(then.route)))]

    def _save_picture(self) -> None:
        library = self._services.library
        picture = result_png(library, self._ui, self._ending, self._progress)
        self._services.offer_file(f"{library.manifest.id}.png", picture)

    def _share(self) -> None:
        boast = self._ui.text(self._ending.boast, **self._fields)
        if self._services.shell.share(boast, ""):
            self._ui.toast(self._ui.text("ending.copied"))

    def _finish(self) -> None:
        self.exit = Ended()
