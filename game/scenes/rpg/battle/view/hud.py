"""The turn order, and the party's cards."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin

from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import INK, LAMP, LEAF, RED, Colour, Ramp
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.view.bubble import colours
from game.scenes.rpg.battle.view.captions import letter, name_of
from game.scenes.rpg.battle.view.sprites import FighterSprite
from game.scenes.rpg.party.view.widgets import BAR, health_ramp
from game.scenes.rpg.wording import badge
from game.ui.interface import Interface
from game.ui.skin import ACCENT, BAD, FAINT, GOOD, OUTLINE, STRONG, TEXT, blank, finished

ROOM_FOR_A_NAME = 140
TURN_STEP = 42
SLIDE_TICKS = 5
STRIP_MARGIN = 4


class BattleHud:
    def __init__(self, library: Library, ui: Interface, battle: Battle) -> None:
        self._library, self._ui, self._battle = library, ui, battle
        self._threats: dict[int, int] = {}
        self._order: list[Fighter] = []
        self._turned = 0
        self._card = lru_cache(maxsize=8)(self._paint_card)
        self._strip = lru_cache(maxsize=1)(self._paint_strip)

    def refresh(self) -> None:
        """Work out the forecasts again, after anything has happened."""
        battle = self._battle
        foresight = Foresight(battle)
        self._threats = {fighter.index: foresight.threat(fighter) for fighter in battle.party}
        order = list(self._turns(foresight))
        if self._order and order and order[0] is not self._order[0]:
            self._turned = battle.tick
        self._order = order
        self._strip.cache_clear()

    def draw_strip(self, screen: Surface, strip: Rect, now: float) -> None:
        behind = 0 if self._ui.reduced_motion else 1 - (now - self._turned) / SLIDE_TICKS
        if behind > 0:
            self._draw_turns(screen, strip, behind)
        else:
            screen.blit(self._strip(strip.size), strip.move(-STRIP_MARGIN, -STRIP_MARGIN))

    def _paint_strip(self, size: tuple[int, int]) -> Surface:
        picture = blank((size[0] + 2 * STRIP_MARGIN, size[1] + 2 * STRIP_MARGIN))
        self._draw_turns(picture, Rect((STRIP_MARGIN, STRIP_MARGIN), size), 0)
        return finished(picture)

    def _draw_turns(self, screen: Surface, strip: Rect, behind: float) -> None:
        """`behind` is how much of a step the faces have still to slide."""
        ui = self._ui
        step = min(TURN_STEP, (strip.width - 6) // max(len(self._battle.fighters), len(self._order)))
        ui.skin.box(screen, "plate", Rect(strip.topleft, (len(self._order) * step + 8, strip.height)))
        for place, fighter in enumerate(self._order):
            cell = Rect(strip.left + 4 + place * step, strip.top + 2, step, strip.height - 4)
            if place == 0:
                ui.skin.box(screen, "focus", cell.inflate(6, 6))
            cell.x += round(step * behind) if place < len(self._order) - 1 else 0
            icon = badge(self._library, fighter.id)
            screen.blit(icon, icon.get_rect(center=cell.center))
            repeats = self._order[:place].count(fighter)
            if intent := fighter.planned(repeats) if repeats else fighter.intent:
                corner = (cell.right, cell.bottom + 4)
                ui.write(screen, letter(self._battle, fighter), outline=OUTLINE, bottomright=corner)
                if intent.grave:
                    ui.write(
                        screen, "!", colours(intent)[1], outline=INK[0], topleft=(cell.left + 2, cell.top - 2)
                    )

    def draw_card(self, screen: Surface, card: Rect, sprite: FighterSprite, now: float) -> None:
        ui, battle, fighter = self._ui, self._battle, sprite.fighter
        screen.blit(self._card(fighter, fighter.hp, fighter.mp, card.size, ui.language), card)
        if battle.phase == "choosing" and battle.actor is fighter:
            ui.skin.box(screen, "focus", card.inflate(4, 4))
        ramp = health_ramp(fighter.hp / fighter.stats.hp)
        gauge = Rect(card.left + 6, card.bottom - BAR - 6, card.width - 12, BAR)
        draw_health(screen, ui, gauge, sprite, ramp)
        if battle.phase == "choosing" and (threat := self._threats.get(fighter.index, 0)):
            pulse = RED[2] if ui.reduced_motion or sin(now / 3) > 0 else RED[1]
            _fill_span(screen, gauge, fighter.hp - threat, fighter.hp, fighter.stats.hp, pulse)

    def _paint_card(
        self, fighter: Fighter, hp: int, mp: int, size: tuple[int, int], language: str
    ) -> Surface:
        """All but the gauge. `mp` and `language` are here to tell the cache that they have changed."""
        picture = blank(size)
        self._ui.skin.box(picture, "plate", picture.get_rect())
        picture.blit(badge(self._library, fighter.id), (6, 7))
        self._write_on_card(picture, picture.get_rect(), fighter, health_ramp(hp / fighter.stats.hp))
        return finished(picture)

    def _write_on_card(self, screen: Surface, card: Rect, fighter: Fighter, ramp: Ramp) -> None:
        ui, right, ink = self._ui, card.right - 8, TEXT if ramp is LEAF else BAD
        health = ui.write(screen, str(fighter.hp), ink, topright=(right, card.top + 4))
        ui.write(
            screen,
            "♥",
            GOOD if ramp is LEAF else BAD if ramp is RED else STRONG,
            topright=(health.left - 1, health.top),
        )
        flame = ui.write(screen, str(fighter.mp), ACCENT, topright=(right, card.top + 22))
        icon = self._library.pictures.icon("flame" if fighter.mp else "flame_spent")
        screen.blit(icon, icon.get_rect(midright=(flame.left - 2, flame.centery + 1)))
        if card.width > ROOM_FOR_A_NAME:
            name = ui.shorten(name_of(self._library, self._battle, fighter), health.left - card.left - 54)
            ui.write(screen, name, FAINT, topleft=(card.left + 44, health.top))

    def _turns(self, foresight: Foresight) -> Iterator[Fighter]:
        """With each extra turn that has been signalled and not yet granted."""
        battle = self._battle
        for place, fighter in enumerate(battle.upcoming()):
            yield fighter
            if (hastened := foresight.hastened_by(fighter)) and (
                place or battle.phase in ("opening", "windup")
            ):
                yield hastened


def draw_health(screen: Surface, ui: Interface, gauge: Rect, sprite: FighterSprite, ramp: Ramp) -> None:
    hp, most = sprite.fighter.hp, sprite.fighter.stats.hp
    ui.skin.bar(screen, gauge, hp / most, ramp[3], ramp[2])
    _fill_span(screen, gauge, hp, sprite.shown_hp, most, LAMP[3])


def _fill_span(screen: Surface, gauge: Rect, low: float, high: float, most: int, colour: Colour) -> None:
    inside = gauge.inflate(-4, -4)
    left, right = (round(inside.width * max(0, value) / most) for value in (low, high))
    if right > left:
        screen.fill(colour, (inside.left + left, inside.top, right - left, inside.height))
