"""The plate at the top: the objective, its progress, and the oil or the clock; or the sandbox's dials."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.scenes.rts.sim.commands import Command, Populate
from game.scenes.rts.sim.kinds import TICK_RATE, ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.cached_layer import CachedLayer
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.interface import Interface
from game.ui.skin import ACCENT, BAD, TEXT
from game.ui.viewport import TARGET
from game.ui.widgets import GAP, LIP, PADDING, Button

POPULATIONS = (50, 200, 500, 1000, 1500, 2000, 3000, 4000)
LAST_SECONDS, PROGRESS_STEPS = 60, 50
TITLE_TICKS, NEWS_TICKS = ticks(2.5), ticks(2)


class Objective:
    def __init__(
        self,
        ui: Interface,
        match: Match,
        sprites: FieldSprites,
        explain: Callable[[], None],
        give_up: Callable[[], None] | None,
    ) -> None:
        """With `give_up`, a hopeless field offers a retry in its place."""
        self._ui, self._match, self._oil = ui, match, sprites.picture("field_oil", 1.0)
        self._button = Button(ui.text("field.objective"), explain, "quiet", key="objective")
        self._retry = Button(ui.text("field.retry"), give_up, "chosen") if give_up else None
        self._numerals = {False: Numerals(ui, ACCENT), True: Numerals(ui, BAD)}
        self._layer, self.rect = CachedLayer(self._paint), Rect()

    @property
    def buttons(self) -> list[Button]:
        return [self._retry if self._retry and self._match.hopeless_at is not None else self._button]

    def place(self, rect: Rect) -> None:
        self.rect = self._layer.area = rect
        for button in filter(None, (self._button, self._retry)):
            button.place(rect)

    def draw(self, screen: Surface) -> None:
        self._layer.draw(screen, (self._ui.language, self.buttons[0].pressed, self._contents()))

    def _contents(self) -> tuple[str, bool, int, str]:
        """Its words, whether they are new, the goal's progress, and the oil or the time that is left."""
        match, goal = self._match, self._match.goal
        words = match.mission.title if match.tick < TITLE_TICKS else goal.stage.text
        ends = [end for end in (match.hopeless_at, ticks(match.mission.deadline)) if end]
        left = max(0, -((match.tick - min(ends)) // TICK_RATE)) if ends else LAST_SECONDS + 1
        figure = f"{left // 60}:{left % 60:02}" if left <= LAST_SECONDS else str(min(999, match.side.oil))
        words = "field.retry" if self.buttons[0] is self._retry else words
        progress = PROGRESS_STEPS * goal.score // max(1, goal.total)
        return words, match.tick < goal.began + NEWS_TICKS, progress, figure

    def _paint(self, screen: Surface) -> None:
        ui, button = self._ui, self.buttons[0]
        words, new, progress, figure = self._contents()
        ui.skin.box(screen, f"{button.style}_down" if button.pressed else button.style, self.rect)
        area = Rect(self.rect.x + PADDING, self.rect.y, self.rect.width - 2 * PADDING, TARGET - LIP)
        screen.fill(
            self._ui.theme.glow[1], (area.left, area.bottom - 1, area.width * progress // PROGRESS_STEPS, 2)
        )
        numerals = self._numerals[":" in figure]
        numerals.draw(screen, figure, area.right, area.centery, 1)
        area.width -= numerals.width(figure) + 2
        if ":" not in figure:
            area.width -= self._oil.width
            screen.blit(self._oil, self._oil.get_rect(midleft=area.midright))
        ui.write_in(screen, ui.text(words), area, ACCENT if new else TEXT, centred=False)


class SandboxDials:
    def __init__(
        self, ui: Interface, match: Match, sprites: FieldSprites, send: Callable[[Command], None]
    ) -> None:
        self._ui, self._match, self._send, self._numerals = ui, match, send, Numerals(ui, ACCENT)
        self.buttons = [
            Button(
                ui.text(f"field.{name}"),
                partial(self._populate, way),
                icon=sprites.picture(f"field_{name}", 1.0),
                icon_only=True,
                key=key,
            )
            for name, way, key in (("fewer", -1, "-"), ("more", 1, "="))
        ]
        self.buttons.append(Button(ui.text("field.overlay"), self._toggle_overlay, key="v"))
        self._layer, self._plate, self.rect = CachedLayer(self._paint), Rect(), Rect()

    @property
    def overlay(self) -> bool:
        return self.buttons[-1].style == "chosen"

    def place(self, rect: Rect) -> None:
        fewer, more, overlay = self.buttons
        fewer.place(Rect(rect.left, rect.top, TARGET, TARGET))
        self._plate = Rect(fewer.rect.right + 4, rect.top, 64, TARGET)
        more.place(Rect(self._plate.right + 4, rect.top, TARGET, TARGET))
        overlay.place(Rect(more.rect.right + GAP, rect.top, max(80, overlay.widths(self._ui)[1]), TARGET))
        if overlay.rect.right > rect.right:
            overlay.rect.topleft = (rect.left, rect.bottom + 4)
        self.rect = self._layer.area = fewer.rect.unionall([more.rect, overlay.rect])

    def draw(self, screen: Surface) -> None:
        looks = [(button.pressed, button.style) for button in self.buttons]
        self._layer.draw(screen, (self._ui.language, looks))
        if sandbox := self._match.sandbox:
            self._numerals.draw(screen, str(sandbox.total), *self._plate.center, 0.5)

    def _paint(self, screen: Surface) -> None:
        self._ui.skin.box(screen, "plate", self._plate)
        for button in self.buttons:
            button.draw(screen, self._ui)

    def _populate(self, way: int) -> None:
        present = self._match.unit_count
        if steps := [total for total in POPULATIONS[::way] if (total - present) * way > 0]:
            self._send(Populate(steps[0]))

    def _toggle_overlay(self) -> None:
        self.buttons[-1].style = "plain" if self.overlay else "chosen"
