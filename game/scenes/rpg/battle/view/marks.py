"""What is drawn round each fighter: an enemy's signal and health, statuses, and a shield's tether."""

from collections.abc import Sequence
from math import sin

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import Point
from game.core.palette import LAMP, PLUM, WATER
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.moves import blow
from game.scenes.rpg.battle.sim.signals import Foresight
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.view.bubble import signal
from game.scenes.rpg.battle.view.captions import letter
from game.scenes.rpg.battle.view.hud import draw_health
from game.scenes.rpg.battle.view.layout import BattleLayout
from game.scenes.rpg.battle.view.sprites import FighterSprite
from game.scenes.rpg.party.view.widgets import BAR
from game.ui.interface import Interface
from game.ui.skin import BAD, OUTLINE, STRONG

HOP = 5
LEAST_GAUGE = 56
TETHER_STEP = 12


class Marks:
    def __init__(
        self, library: Library, ui: Interface, battle: Battle, sprites: Sequence[FighterSprite]
    ) -> None:
        self._library, self._ui, self._battle, self._sprites = library, ui, battle, sprites
        self._signals: dict[FighterSprite, tuple[Surface, Rect]] = {}
        self._bursts: dict[FighterSprite, tuple[str, int]] = {}

    @property
    def signal_areas(self) -> list[Rect]:
        return [place.union(place.move(0, -HOP)) for _, place in self._signals.values()]

    def top_of(self, fighter: Fighter) -> int:
        """Of the fighter and its signal."""
        sprite = self._sprites[fighter.index]
        return (self._signals[sprite][1] if sprite in self._signals else sprite.rect).top

    def refresh(self, layout: BattleLayout) -> None:
        """Work out the signals again, after anything has happened."""
        battle, self._signals, self._bursts = self._battle, {}, {}
        foresight = Foresight(battle)
        for sprite in self._sprites:
            fighter = sprite.fighter
            if fighter.enemy and fighter.standing:
                picture = signal(self._library, self._ui.font, battle, fighter, foresight.signals(fighter))
                place = picture.get_rect(midbottom=(sprite.rect.centerx, sprite.rect.top + 2))
                self._signals[sprite] = (picture, self._clear_of_others(place.clamp(layout.stage), layout))
                party = [each for each in battle.burst_reach(fighter) if each.friendly]
                if party and (move := fighter.enemy.bursts):
                    harm = max(blow(fighter, move, each, battle.assist).amount for each in party)
                    self._bursts[sprite] = (move.icon, harm)

    def draw(self, screen: Surface, now: float) -> None:
        now = 0 if self._ui.reduced_motion else now
        resting = [sprite for sprite in self._sprites if sprite.fighter.standing and not sprite.animation]
        for sprite in resting:
            if "shield" in sprite.fighter.statuses:
                self._draw_shield(screen, sprite, now)
            if not sprite.fighter.friendly:
                self._draw_gauge(screen, sprite)
            self._draw_statuses(screen, sprite)
        for sprite, (picture, place) in self._signals.items():
            if sprite in resting:
                grave = (intent := sprite.fighter.intent) and intent.grave
                screen.blit(picture, place.move(0, -abs(sin(now / 4)) * HOP if grave else 0))

    def _clear_of_others(self, place: Rect, layout: BattleLayout) -> Rect:
        """Wide signals side by side would overlap."""
        for _, other in self._signals.values():
            if place.colliderect(other):
                aside = (
                    place.move_to(left=other.right + 2)
                    if place.centerx > other.centerx
                    else place.move_to(right=other.left - 2)
                )
                place = aside if layout.stage.contains(aside) else place.move_to(top=other.bottom)
        return place

    def _draw_gauge(self, screen: Surface, sprite: FighterSprite) -> None:
        """Its health in figures beside the bar, and a notch where each phase begins."""
        ui, fighter, body = self._ui, sprite.fighter, sprite.rect
        gauge = Rect(0, body.bottom + 4, max(LEAST_GAUGE, body.width * 2 // 3), BAR).move_to(
            centerx=body.centerx
        )
        gauge.left = max(gauge.left, ui.font.width("A") + 4)
        draw_health(screen, ui, gauge, sprite, PLUM)
        for phase in fighter.enemy.phases[fighter.phase :] if fighter.enemy else ():
            screen.fill(
                LAMP[1], (gauge.left + gauge.width * phase.below // 100 - 1, gauge.top - 2, 2, BAR + 4)
            )
        figure = Rect(0, 0, ui.font.width(str(fighter.hp)), ui.font.line_height)
        beside = figure.move_to(midleft=(gauge.right + 2, gauge.centery))
        places = (beside, figure.move_to(center=gauge.center), figure.move_to(midtop=body.center))
        figure = next((place for place in places if place.collidelist(self.signal_areas) < 0), beside)
        ui.write(screen, str(fighter.hp), STRONG, outline=OUTLINE, midleft=figure.midleft)
        ui.write(
            screen, letter(self._battle, fighter), outline=OUTLINE, midright=(gauge.left - 2, gauge.centery)
        )

    def _draw_statuses(self, screen: Surface, sprite: FighterSprite) -> None:
        body = sprite.rect
        x, bottom = body.centerx + sprite.facing * (body.width // 2 + 4), body.bottom
        if sprite in self._bursts:
            name, harm = self._bursts[sprite]
            icon = self._library.pictures.icon(name)
            place = screen.blit(icon, icon.get_rect(midbottom=(x, bottom)))
            self._ui.write(screen, str(harm), BAD, outline=OUTLINE, midleft=place.midright)
            bottom = place.top
        for status in sprite.fighter.statuses:
            icon = self._library.pictures.icon(f"status_{status}")
            bottom = screen.blit(icon, icon.get_rect(midbottom=(x, bottom))).top

    def _draw_shield(self, screen: Surface, sprite: FighterSprite, now: float) -> None:
        """A bubble, and motes that flow to it from whoever keeps it up."""
        start, end = Point(*self._sprites[sprite.fighter.shielder].rect.center), Point(*sprite.rect.center)
        radius = max(sprite.rect.size) * 0.62 + sin(now / 5)
        pygame.draw.circle(screen, WATER[2], end, radius + sprite.pixel, sprite.pixel)
        pygame.draw.circle(screen, WATER[3], end, radius, sprite.pixel)
        length = start.distance_to(end)
        for along in range(2 * TETHER_STEP + int(now) % TETHER_STEP, int(length - radius), TETHER_STEP):
            pygame.draw.circle(screen, WATER[3], start.blend(end, along / length), sprite.pixel)
