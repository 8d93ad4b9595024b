"""The scene of a fight: the place and the fighters, from back to front."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.geometry import Point
from game.scenes.rpg.battle.load import load_fates
from game.scenes.rpg.battle.sim import events
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.sim.troops import Troop
from game.scenes.rpg.battle.view.backdrop import BattleBackdrop, backdrop_path
from game.scenes.rpg.battle.view.effects import BattleEffects
from game.scenes.rpg.battle.view.layout import BattleLayout, arrange
from game.scenes.rpg.battle.view.marks import Marks
from game.scenes.rpg.battle.view.sounds import sounds_of_event
from game.scenes.rpg.battle.view.sprites import FALL, FighterSprite
from game.scenes.rpg.shadow import contact_shadow
from game.scenes.rpg.wording import badge
from game.stage import Frame
from game.ui.interface import Interface
from game.ui.lighting import disc
from game.ui.particles import draw_fireflies
from game.ui.picture_cache import PICTURES
from game.ui.sounds import Mixer
from game.ui.viewport import Viewport


def preload(library: Library, troop: Troop, party: Sequence[str]) -> Iterator[None]:
    """Read a fight's pictures in a few short steps."""
    for names in (party, [enemy.id for enemy in troop.enemies]):
        for name in names:
            library.cast.battler(name)
        yield
    library.pictures.image(backdrop_path(troop.backdrop))
    yield
    for name in party:
        badge(library, name)
    library.pictures.icon("flee")


class BattleView:
    layout: BattleLayout
    _backdrop: BattleBackdrop
    _preparing: Iterator[None]

    def __init__(self, library: Library, ui: Interface, battle: Battle) -> None:
        self._library, self._ui, self._battle = library, ui, battle
        fates = load_fates(library)
        self.sprites = [
            FighterSprite(each, library.cast.battler(each.id), fates[each.enemy.fate] if each.enemy else None)
            for each in battle.fighters
        ]
        self._effects = BattleEffects(library, ui, battle, self.sprites)
        self.marks = Marks(library, ui, battle, self.sprites)
        self._mixer = Mixer(ui.audio)

    def resize(self, viewport: Viewport) -> None:
        battle = self._battle
        party = len(battle.party)
        self.layout = arrange(viewport, party, len(battle.enemies), self.sprites[party].large)
        self._backdrop = BattleBackdrop(self._library, battle.troop.backdrop, viewport.size, self.layout)
        for sprite in self.sprites:
            sprite.place(self.layout)
        self._effects.overlays.bounds = Rect((0, 0), viewport.size)
        self._effects.pixel, self._preparing = self.layout.pixel, self._prepare()
        self.refresh()

    def refresh(self) -> None:
        self.marks.refresh(self.layout)
        self._effects.overlays.signals = self.marks.signal_areas

    def react(self, happened: list[events.Event]) -> None:
        next(self._preparing, None)
        for event in happened:
            self._effects.react(event)
            self._mixer.play(sounds_of_event(event, self.sprites), self._battle.tick)
        for sprite in self.sprites:
            if self._battle.phase not in ("windup", "recovery") or sprite.fighter is not self._battle.actor:
                sprite.animation = None
            hp = sprite.fighter.hp
            sprite.shown_hp = max(hp, sprite.shown_hp - sprite.fighter.stats.hp / 50)

    def draw(self, screen: Surface, frame: Frame, now: float) -> None:
        battle, still = self._battle, self._ui.reduced_motion
        shake = 0 if still else self._effects.shake(now)
        lamps = [each.rect.midbottom for each in self.sprites if each.fighter.friendly or each.glows]
        self._backdrop.draw(screen, lamps if self._ui.theme.halos else (), shake)
        if not still:
            draw_fireflies(screen, (0, 0), frame.seconds, 0.8 * self._ui.theme.fireflies)
        placed = [(sprite.position(battle, now, still), sprite) for sprite in self.sprites]
        for foot, sprite in placed:
            self._draw_ground_marks(screen, sprite, foot, now)
        for foot, sprite in sorted(placed, key=lambda pair: pair[0].y + 20 * bool(pair[1].animation)):
            sprite.draw(screen, battle, now, Point(foot.x + shake, foot.y), still)

    def draw_over(self, screen: Surface, frame: Frame, now: float) -> None:
        self._effects.draw(screen, frame.elapsed, now)

    def _prepare(self) -> Iterator[None]:
        """A little each tick, while the fighters walk in and the player thinks."""
        for effect in sorted({move.effect for move in self._battle.catalogue.moves.values()}):
            self._effects.overlays.prepare(effect, self.layout.pixel)
            yield
        for sprite in reversed(self.sprites):
            yield from sprite.prepare()

    def _draw_ground_marks(self, screen: Surface, sprite: FighterSprite, foot: Point, now: float) -> None:
        fighter, battle = sprite.fighter, self._battle
        lift = sprite.lift(now, self._ui.reduced_motion)
        if fighter.standing or fighter.friendly:
            shadow = contact_shadow(sprite.rect.width * 3 // 4 // sprite.pixel, sprite.pixel)
            area = shadow.get_rect(center=(foot.x, foot.y - sprite.pixel))
            screen.blit(shadow, area, special_flags=pygame.BLEND_RGB_MULT)
            if battle.phase == "choosing" and battle.actor is fighter:
                pygame.draw.ellipse(
                    screen,
                    self._ui.theme.glow[2],
                    area.inflate(8 * sprite.pixel, 3 * sprite.pixel),
                    sprite.pixel,
                )
        elif sprite.glows and self._ui.theme.halos and lift is not None and now - sprite.fell > FALL:
            halo = _halo(sprite.rect.height * 2 // 3 // sprite.pixel, sprite.pixel)
            centre = (foot.x, foot.y - lift - sprite.rect.height // 3)
            screen.blit(halo, halo.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)


@PICTURES.keep
def _halo(radius: int, pixel: int) -> Surface:
    bands = ((1, (26, 16, 2)), (0.75, (56, 36, 6)), (0.5, (96, 64, 14)))
    return pygame.transform.scale_by(disc(radius, ((radius * share, hue) for share, hue in bands)), pixel)
