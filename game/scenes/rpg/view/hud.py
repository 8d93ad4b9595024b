"""The objective line, the bag button, the map's name and the first lesson."""

from collections.abc import Callable
from math import sin

from pygame import Rect, Surface

from game.content.library import Library
from game.core.easing import ease_out
from game.core.geometry import Point
from game.core.palette import INK, LAMP
from game.scenes.rpg.sim.actor import TICK_RATE
from game.stage import Frame
from game.ui.controls import Controls
from game.ui.kit import Kit
from game.ui.skin import ACCENT, TEXT
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP, PADDING, Button

BAG_SIZE = 56
WIDEST_OBJECTIVE = 460
MARK_ROOM = 24
BANNER_SECONDS, SLIDE_SECONDS, NEWS_SECONDS = 2.8, 0.4, 1.6


class Objective(Button):
    """A plate that grows to hold its words."""

    news = 0.0

    def lines(self, kit: Kit, width: int) -> list[str]:
        return kit.lines(self.label, width - MARK_ROOM - 2 * PADDING)[:3]

    def height(self, kit: Kit, width: int) -> int:
        return max(TARGET, len(self.lines(kit, width)) * kit.font.line_height + 2 * GAP)

    def draw(self, screen: Surface, kit: Kit) -> None:
        rect, lines = self.rect.move(0, 2 * self.pressed), self.lines(kit, self.rect.width)
        kit.skin.box(screen, "plate", rect)
        if self.news > 0:
            kit.skin.box(screen, "focus", rect)
        if self.icon:
            screen.blit(self.icon, self.icon.get_rect(midleft=(rect.left + PADDING, rect.centery)))
        top, colour = rect.centery - len(lines) * kit.font.line_height // 2, ACCENT if self.news > 0 else TEXT
        for row, line in enumerate(lines):
            corner = (rect.left + PADDING + MARK_ROOM, top + row * kit.font.line_height)
            kit.write(screen, line, colour, topleft=corner)


class Hud:
    def __init__(
        self, library: Library, kit: Kit, open_journal: Callable[[], None], open_bag: Callable[[], None]
    ) -> None:
        self._kit, self._hand = kit, library.icon("mark_hand")
        self._objective = Objective("", open_journal, icon=library.icon("mark_quest"), key="q")
        self._bag = Button(
            kit.text("rpg.bag"), open_bag, "quiet", library.icon("bag"), icon_only=True, key="b"
        )
        self.controls = Controls(kit, [self._bag], menu=False)
        self._viewport = Viewport(1, 1)
        self._title, self._title_age = "", 0.0

    @property
    def room(self) -> Rect:
        """The part of the screen between the top and bottom controls."""
        safe = self._viewport.safe
        top = safe.top + max(TARGET, self._objective.rect.height) + GAP
        return Rect(safe.left, top, safe.width, self._bag.rect.top - GAP - top)

    def resize(self, viewport: Viewport) -> None:
        self._viewport, safe, kit = viewport, viewport.safe, self._kit
        self._bag.place(Rect(safe.right - BAG_SIZE, safe.bottom - BAG_SIZE, BAG_SIZE, BAG_SIZE))
        wanted = kit.font.width(self._objective.label) + MARK_ROOM + 2 * PADDING + GAP
        width = max(2 * TARGET, min(wanted, WIDEST_OBJECTIVE, viewport.pause_corner.left - GAP - safe.left))
        self._objective.place(Rect(safe.topleft, (width, self._objective.height(kit, width))))

    def set_objective(self, text: str) -> None:
        if text != self._objective.label:
            self._objective.label, self._objective.news = text, NEWS_SECONDS
            self.controls.set([self._objective, self._bag] if text else [self._bag])
            self.resize(self._viewport)
            if text:
                self._kit.audio.play("rpg_objective")
                self._kit.announce(text)

    def name_map(self, title: str) -> None:
        self._title, self._title_age = title, 0.0

    def tick(self) -> None:
        self._objective.news -= 1 / TICK_RATE
        self._title_age += 1 / TICK_RATE

    def draw_banner(self, screen: Surface, frame: Frame) -> None:
        age = self._title_age + frame.blend / TICK_RATE
        if not self._title or age > BANNER_SECONDS:
            return
        kit, room = self._kit, self.room
        scale = 2 if kit.shorten(self._title, room.width - 4 * GAP, 2) == self._title else 1
        words = kit.font.render(kit.shorten(self._title, room.width), LAMP[3], scale, INK[0])
        rect = words.get_rect(midtop=(room.centerx, room.top + 2 * GAP))
        shown = ease_out(min(age, BANNER_SECONDS - age) / SLIDE_SECONDS)
        ribbon = rect.inflate(4 * GAP, GAP)
        screen.set_clip(ribbon.inflate(0 if kit.reduced_motion else -ribbon.width * (1 - shown), 0))
        kit.skin.box(screen, "plate", ribbon)
        screen.blit(words, rect.move(0, -2))
        screen.set_clip(None)

    def draw_lesson(self, screen: Surface, text: str, at: Point, seconds: float) -> None:
        """A hand that taps at a place, with a caption under it."""
        kit = self._kit
        lift = 0 if kit.reduced_motion else round(2 + 2 * sin(seconds * 6)) * 2
        screen.blit(self._hand, (at.x - 10 + lift // 2, at.y + lift))
        plate = Rect(0, 0, kit.font.width(text) + 2 * PADDING, kit.font.line_height + GAP)
        plate.midtop = (round(at.x), round(at.y) + self._hand.height + 2 * GAP)
        plate.clamp_ip(self._viewport.safe)
        kit.skin.box(screen, "plate", plate)
        kit.write(screen, text, ACCENT, center=plate.center)
