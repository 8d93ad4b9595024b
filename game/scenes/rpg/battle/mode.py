"""A fight as a mode of the RPG scene: gestures become commands, and events become pictures."""

from collections.abc import Callable, Sequence
from math import sin

from pygame import Rect, Surface

from game.content.library import Library
from game.scenes.rpg.battle.menus import CommandMenu
from game.scenes.rpg.battle.sim.events import Began, Cornered, Event
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.simulation import Battle, Phase
from game.scenes.rpg.battle.view import captions, results
from game.scenes.rpg.battle.view.hud import BattleHud
from game.scenes.rpg.battle.view.view import BattleView
from game.stage import Frame
from game.ui.gestures import Gesture, Tap
from game.ui.interface import Interface
from game.ui.sheet import Sheet
from game.ui.skin import ACCENT, TEXT
from game.ui.targets import Target
from game.ui.transition import Reveal
from game.ui.viewport import Viewport
from game.ui.widgets import GAP, PADDING, Text

CARD_GAP = 4


class BattleMode:
    def __init__(
        self, library: Library, ui: Interface, battle: Battle, send: Callable[[object], None]
    ) -> None:
        self.battle, self.library, self._ui, self._send = battle, library, ui, send
        self._hud, self._menu = BattleHud(library, ui, battle), CommandMenu(library, ui, battle, send)
        self._view = BattleView(library, ui, battle)
        self._viewport: Viewport | None = None
        self._sheet: Sheet | None = None
        self._reveal: Reveal | None = None
        self._wants_reveal = True
        self._news = ""
        """What an enemy said on entering a phase, to show at the next choice."""
        self._phase: Phase = battle.phase
        self._open()

    @property
    def closed(self) -> bool:
        return self.battle.result is not None

    @property
    def aiming(self) -> bool:
        return self._menu.aiming is not None

    def resize(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self._view.resize(viewport)
        self._menu.place(self._view.layout.commands, self._view.layout.lists, not viewport.portrait)
        self._place_sheet()

    def handle(self, gesture: Gesture) -> None:
        if self._sheet:
            self._sheet.handle(gesture)
        elif not self._menu.handle(gesture) and isinstance(gesture, Tap):
            touched = [fighter for fighter, rect in self._bodies() if rect.collidepoint(gesture.position)]
            if touched:
                self._ui.audio.play("ui_confirm")
                self._menu.pick(touched[-1])
            else:
                self.back()

    def tick(self, events: Sequence[object] = ()) -> None:
        happened = [event for event in events if isinstance(event, Event)]
        changed = bool(happened) or self.battle.phase != self._phase
        if self.battle.phase != self._phase:
            self._phase = self.battle.phase
            self._enter(self._phase)
        elif happened:
            self._hud.refresh()
        for event in happened:
            if isinstance(event, Began):
                name = captions.name_of(self.library, self.battle, self.battle.fighters[event.actor])
                move = captions.move_name(self.library, self.battle, event.move)
                self._caption = Text(self._ui.text("battle.uses", name=name, move=move))
            elif isinstance(event, Cornered):
                self._news = self._ui.text(event.says)
        if self._viewport:
            if changed:
                self._view.refresh()
            self._view.react(happened)

    def draw(self, screen: Surface, frame: Frame) -> None:
        if self._wants_reveal and not self._ui.reduced_motion:
            self._reveal = Reveal(screen, self._ui.theme)  # The last picture before the fight is at hand.
        self._wants_reveal = False
        self._draw_fight(screen, frame)
        if self._reveal:
            self._reveal.draw(screen, frame.elapsed)
            self._reveal = None if self._reveal.done else self._reveal

    def targets(self) -> list[Target]:
        if self._sheet:
            return self._sheet.targets()
        buttons = self._menu.targets()
        if self.aiming:
            return buttons
        names = (captions.name_of(self.library, self.battle, fighter) for fighter, _ in self._bodies())
        return buttons + [Target(name, rect) for name, (_, rect) in zip(names, self._bodies(), strict=True)]

    def back(self) -> bool:
        if closed := self._menu.back():
            self._ui.audio.play("ui_back")
        return closed

    def _open(self) -> None:
        self._ui.audio.music(self.battle.troop.music)
        self._ui.audio.play("battle_start")
        self._caption = Text(self._ui.text("battle.opening"))
        self._hud.refresh()

    def _enter(self, phase: Phase) -> None:
        library, ui, battle = self.library, self._ui, self.battle
        self._menu.reset()
        self._hud.refresh()
        if phase == "opening":
            self._view, self._sheet, self._wants_reveal = BattleView(library, ui, battle), None, True
            self._open()
            if self._viewport:
                self.resize(self._viewport)
        elif phase == "choosing":
            tip, self._news = self._news or captions.tip(library, battle), ""
            turn = captions.whose_turn(library, battle)
            self._caption = Text(tip or turn, ACCENT if tip else TEXT)
            ui.announce("\n".join((turn, captions.situation(library, battle), tip)))
        elif phase == "fleeing":
            self._caption = Text(ui.text("battle.fleeing"))
            ui.audio.play("battle_flee")
        elif phase == "closing":
            won = any(fighter.standing for fighter in battle.party)
            self._caption = Text(captions.last_word(library, battle, won))
            ui.audio.music("")
            ui.audio.play("battle_won" if won else "battle_lost")
        elif phase == "won" and battle.rewards:
            self._sheet = results.victory(library, ui, battle, battle.rewards, self._send)
        elif phase == "lost":
            self._sheet = results.defeat(ui, battle, self._send)
        self._place_sheet()

    def _place_sheet(self) -> None:
        if self._sheet and self._viewport:
            self._sheet.resize(self._viewport)

    def _cards(self) -> list[Rect]:
        """They ride on top of a list, or give way to it if they would then hide the fighters."""
        layout, panel = self._view.layout, self._menu.panel
        if not panel:
            return list(layout.cards)
        raised = (card.move_to(bottom=panel.top - CARD_GAP) for card in layout.cards)
        return [card for card in raised if card.top >= layout.lists.top]

    def _bodies(self) -> list[tuple[Fighter, Rect]]:
        """Whoever can be tapped now, and where."""
        reach = self._menu.reachable()
        return [
            (each.fighter, each.rect.inflate(16, 16)) for each in self._view.sprites if each.fighter in reach
        ]

    def _draw_pointers(self, screen: Surface, now: float) -> None:
        if self.aiming:
            pointer = self.library.pictures.icon("pointer")
            bob = 0 if self._ui.reduced_motion else 3 * sin(now / 3)
            for fighter, rect in self._bodies():
                top = self._view.marks.top_of(fighter) + 2
                screen.blit(pointer, pointer.get_rect(midbottom=(rect.centerx, top + bob)))

    def _draw_fight(self, screen: Surface, frame: Frame) -> None:
        view, hud, now = self._view, self._hud, self.battle.tick + frame.blend
        view.draw(screen, frame, now)
        if self._phase not in ("opening", "fleeing", "closing", "won", "lost"):
            view.marks.draw(screen, now)
            self._draw_pointers(screen, now)
        view.draw_over(screen, frame, now)
        if self._sheet:
            self._sheet.draw(screen, frame.elapsed)
            return
        hud.draw_strip(screen, view.layout.strip, now)
        cards, panel = self._cards(), self._menu.panel
        plate = view.layout.caption.copy()
        # A long caption, as in another language, grows upward.
        plate.height = max(
            plate.height, self._caption.height(self._ui.large, plate.width - 2 * PADDING) + GAP
        )
        plate.bottom = view.layout.caption.bottom
        if not (panel and plate.collidelist([panel, *cards]) >= 0):
            self._ui.skin.box(screen, "plate", plate)
            self._caption.place(plate.inflate(-2 * PADDING, 0))
            self._caption.draw(screen, self._ui.large)
        for card, sprite in zip(cards, view.sprites, strict=False):
            hud.draw_card(screen, card, sprite, now)
        self._menu.draw(screen)
