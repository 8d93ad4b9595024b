"""The scene of a fight: it answers each event in picture and sound."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sin

import pygame
from pygame import Surface

from game.content.library import Library
from game.core.geometry import Point
from game.core.palette import INK, LAMP, LEAF, PLUM, RED, STONE, WATER, Colour
from game.scenes.rpg.battle.sim import events
from game.scenes.rpg.battle.sim.effects import braced
from game.scenes.rpg.battle.sim.events import Manner
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.sim.troops import Troop
from game.scenes.rpg.battle.view.backdrop import SHAKE_ROOM, BattleBackdrop, backdrop_path
from game.scenes.rpg.battle.view.effects import BattleEffects
from game.scenes.rpg.battle.view.layout import Layout, arrange
from game.scenes.rpg.battle.view.sounds import is_hard, sounds_of_event
from game.scenes.rpg.battle.view.sprites import LONG_AGO, RELIGHT, Animation, FighterSprite
from game.scenes.rpg.party.sim.catalogue import Move
from game.scenes.rpg.shadow import contact_shadow
from game.scenes.rpg.wording import badge
from game.stage import Frame
from game.ui.kit import Kit
from game.ui.lighting import disc
from game.ui.particles import Particles, draw_fireflies
from game.ui.sounds import Mixer
from game.ui.viewport import Viewport

SHAKE_TICKS = 8
NUMBER_COLOURS: dict[Manner, Colour] = {
    "plain": LAMP[3],
    "lucky": LAMP[1],
    "glancing": STONE[2],
    "guarded": WATER[3],
    "countered": RED[3],
    "parried": LAMP[3],
    "burn": RED[3],
    "chill": WATER[3],
}


def preload(library: Library, troop: Troop, party: Sequence[str]) -> Iterator[None]:
    """Read a fight's pictures in a few short steps."""
    for names in (party, [enemy.id for enemy in troop.enemies]):
        for name in names:
            library.battler(name)
        yield
    library.image(backdrop_path(troop.backdrop))
    yield
    for name in party:
        badge(library, name)
    library.icon("flee")


class BattleView:
    layout: Layout
    _backdrop: BattleBackdrop
    _preparing: Iterator[None]

    def __init__(self, library: Library, kit: Kit, battle: Battle) -> None:
        self._library, self._kit, self._battle = library, kit, battle
        self.figures = [FighterSprite(fighter, library.battler(fighter.id)) for fighter in battle.fighters]
        self._popups, self._particles = BattleEffects(library, kit), Particles()
        self._shaken = LONG_AGO
        self._mixer = Mixer(kit.audio)

    def resize(self, viewport: Viewport) -> None:
        battle = self._battle
        party = len(battle.party)
        self.layout = arrange(viewport, party, len(battle.enemies), self.figures[party].large)
        self._backdrop = BattleBackdrop(self._library, battle.troop.backdrop, viewport.size, self.layout)
        for figure in self.figures:
            figure.place(self.layout)
        self._preparing = self._prepare()

    def react(self, happened: list[events.Event]) -> None:
        next(self._preparing, None)
        for event in happened:
            self._react(event)
            self._mixer.play(sounds_of_event(event, self._battle), self._battle.tick)
        for figure in self.figures:
            if self._battle.phase not in ("windup", "recovery") or figure.fighter is not self._battle.actor:
                figure.animation = None
            hp = figure.fighter.hp
            figure.shown_hp = max(hp, figure.shown_hp - figure.fighter.stats.hp / 50)

    def draw(self, screen: Surface, frame: Frame, now: float) -> None:
        battle, still = self._battle, self._kit.reduced_motion
        shake = 0 if still else _shake(now - self._shaken)
        lamps = [each.rect.midbottom for each in self.figures if each.fighter.friendly or each.fighter.relit]
        self._backdrop.draw(screen, lamps, shake)
        if not still:
            draw_fireflies(screen, (0, 0), frame.seconds, 0.8)
        placed = [(figure.position(battle, now, still), figure) for figure in self.figures]
        for foot, figure in placed:
            self._draw_ground_marks(screen, figure, foot, now)
        for foot, figure in sorted(placed, key=lambda pair: pair[0].y + 20 * bool(pair[1].animation)):
            figure.draw(screen, battle, now, Point(foot.x + shake, foot.y), still)

    def draw_over(self, screen: Surface, frame: Frame, now: float) -> None:
        self._particles.draw(screen, (0, 0), frame.elapsed)
        self._popups.draw(screen, now)

    def _prepare(self) -> Iterator[None]:
        """A little each tick, while the fighters walk in and the player thinks."""
        for effect in sorted({move.effect for move in self._battle.catalogue.moves.values()}):
            self._popups.prepare(effect, self.layout.pixel)
            yield
        for figure in reversed(self.figures):
            yield from figure.prepare()

    def _draw_ground_marks(self, screen: Surface, figure: FighterSprite, foot: Point, now: float) -> None:
        fighter, battle = figure.fighter, self._battle
        lift = figure.lift(now, self._kit.reduced_motion)
        if fighter.standing or fighter.friendly:
            shadow = contact_shadow(figure.rect.width * 3 // 4 // figure.pixel, figure.pixel)
            area = shadow.get_rect(center=(foot.x, foot.y - figure.pixel))
            screen.blit(shadow, area, special_flags=pygame.BLEND_RGB_MULT)
            if battle.phase == "choosing" and battle.actor is fighter:
                pygame.draw.ellipse(
                    screen, LAMP[2], area.inflate(8 * figure.pixel, 3 * figure.pixel), figure.pixel
                )
        elif fighter.relit and lift is not None and now - figure.fell > RELIGHT:
            halo = _halo(figure.rect.height * 2 // 3 // figure.pixel, figure.pixel)
            centre = (foot.x, foot.y - lift - figure.rect.height // 3)
            screen.blit(halo, halo.get_rect(center=centre), special_flags=pygame.BLEND_RGB_ADD)

    def _react(self, event: events.Event) -> None:
        if isinstance(event, events.Began):
            self._begin(self.figures[event.actor], event.move, event.targets)
        elif isinstance(event, events.MoveLanded):
            for target in event.targets:
                figure = self.figures[target]
                blocked = event.move.harms and braced(figure.fighter)
                self._flash("ward" if blocked else event.move.effect, figure)
        elif isinstance(event, events.Hurt):
            self._hurt(self.figures[event.target], event)
        elif isinstance(event, events.Healed):
            self._say(event.target, f"+{event.amount}", LEAF[3], 2)
        elif isinstance(event, events.Kindled):
            if event.amount > 1:
                self._say(event.target, self._kit.text("battle.kindled", amount=event.amount), LAMP[2])
        elif isinstance(event, events.Marked):
            self._marked(event)
        elif isinstance(event, events.FighterFell):
            self._fell(self.figures[event.target])
        else:
            self._shaken = self._battle.tick
            self._flash("gloom", self.figures[event.target])
            self._say(event.target, self._kit.text("battle.cornered"), RED[3])

    def _begin(self, actor: FighterSprite, move: Move, targets: tuple[int, ...]) -> None:
        reach, motion = None, "skill" if move.hostile else "spell"
        if move.kind == "strike" and move.aim == "foe" and targets:
            target = self.figures[targets[0]]
            gap = (target.rect.width + actor.rect.width) * 0.42
            reach, motion = Point(target.home.x - actor.facing * gap, target.home.y), "swing"
        elif move.id in self._battle.bag:
            motion = "item"
        elif move.aim == "self":
            motion = "guard" if move.status else "chant"
        actor.animation = Animation(move, motion, reach)

    def _hurt(self, figure: FighterSprite, event: events.Hurt) -> None:
        colour, hard = NUMBER_COLOURS[event.manner], is_hard(event, figure.fighter)
        if event.manner == "plain" and figure.fighter.friendly:
            colour = RED[3]
        self._say(event.target, str(event.amount), colour, 3 if hard else 2)
        if event.manner not in ("plain", "guarded"):
            self._say(event.target, self._kit.text(f"battle.{event.manner}"), colour)
        figure.struck = self._battle.tick
        if hard:
            self._shaken = self._battle.tick
        self._burst(figure, 14 if hard else 6, (LAMP[3], colour, colour), 200)

    def _marked(self, event: events.Marked) -> None:
        key = "battle.resisted" if event.resisted else f"status.{event.status}"
        if event.status in ("guard", "shelter"):
            self._say(event.target, self._kit.text(key), WATER[3])
        elif event.status == "bold":
            self._say(event.target, self._kit.text(key), LAMP[1])
        else:
            self._say(event.target, self._kit.text(key), PLUM[3])

    def _fell(self, figure: FighterSprite) -> None:
        figure.fell = self._battle.tick
        if figure.fighter.friendly:
            return
        self._flash("rays" if figure.fighter.relit else "gloom", figure)
        self._burst(figure, 18, (PLUM[2], PLUM[1], INK[1]), 170)
        self._burst(figure, 26, LAMP[::-1], 240)

    def _say(self, index: int, text: str, colour: Colour, scale: int = 1) -> None:
        self._popups.say(index, self.figures[index].rect, text, colour, scale, self._battle.tick)

    def _flash(self, effect: str, figure: FighterSprite) -> None:
        self._popups.flash(effect, figure.rect.center, self.layout.pixel, self._battle.tick)

    def _burst(self, figure: FighterSprite, count: int, colours: tuple[Colour, ...], speed: float) -> None:
        if not self._kit.reduced_motion:
            self._particles.burst(*figure.rect.center, count, colours, speed, 0.7, size=2 * figure.pixel)


def _shake(age: float) -> int:
    return round(SHAKE_ROOM * sin(age * 2.4) * max(0, 1 - age / SHAKE_TICKS))


@lru_cache(maxsize=4)
def _halo(radius: int, pixel: int) -> Surface:
    bands = ((1, (26, 16, 2)), (0.75, (56, 36, 6)), (0.5, (96, 64, 14)))
    return pygame.transform.scale_by(disc(radius, ((radius * share, hue) for share, hue in bands)), pixel)
