"""What each event of a fight sets off: lunges, flashes, numbers, sparks and a shake of the screen."""

from collections.abc import Sequence
from math import sin

from pygame import Surface

from game.content.library import Library
from game.core.geometry import Point
from game.core.palette import INK, PLUM, Colour
from game.formats.theme import Ink
from game.scenes.rpg.battle.sim import events
from game.scenes.rpg.battle.sim.moves import blocks
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.view.backdrop import SHAKE_ROOM
from game.scenes.rpg.battle.view.overlays import BattleOverlays
from game.scenes.rpg.battle.view.sounds import is_hard
from game.scenes.rpg.battle.view.sprites import LONG_AGO, Animation, FighterSprite
from game.scenes.rpg.party.sim.catalogue import Move, Status
from game.ui.interface import Interface
from game.ui.particles import Particles
from game.ui.skin import ACCENT, BAD, FAINT, GOOD, INFO, MAGIC, STRONG, WARNING

SHAKE_TICKS = 8
NUMBER_COLOURS: dict[events.Manner, Ink] = {
    "plain": STRONG,
    "lucky": WARNING,
    "glancing": FAINT,
    "guarded": INFO,
    "countered": BAD,
    "parried": STRONG,
    "burn": BAD,
    "chill": INFO,
    "shielded": INFO,
}
STATUS_COLOURS: dict[Status, Ink] = {
    "guard": INFO,
    "shelter": INFO,
    "shield": INFO,
    "bold": WARNING,
}


class BattleEffects:
    def __init__(
        self, library: Library, ui: Interface, battle: Battle, sprites: Sequence[FighterSprite]
    ) -> None:
        self._ui, self._battle, self._sprites = ui, battle, sprites
        self.overlays, self._particles = BattleOverlays(library, ui), Particles()
        self.pixel = 1
        self._shaken = LONG_AGO

    def shake(self, now: float) -> int:
        age = now - self._shaken
        return round(SHAKE_ROOM * sin(age * 2.4) * max(0, 1 - age / SHAKE_TICKS))

    def draw(self, screen: Surface, elapsed: float, now: float) -> None:
        self._particles.draw(screen, (0, 0), elapsed)
        self.overlays.draw(screen, now)

    def react(self, event: events.Event) -> None:
        sprites, text = self._sprites, self._ui.text
        match event:
            case events.Began(actor, move, targets):
                self._begin(sprites[actor], move, targets)
            case events.MoveLanded(move, targets):
                self._land(move, targets)
            case events.Hurt(target):
                self._hurt(sprites[target], event)
            case events.Healed(target, amount):
                self._say(target, f"+{amount}", GOOD, 2)
            case events.Kindled(target, amount) if amount > 1:
                self._say(target, text("battle.kindled", amount=amount), ACCENT)
            case events.Marked(target, status, resisted):
                words = text("battle.resisted" if resisted else f"status.{status}")
                self._say(target, words, STATUS_COLOURS.get(status, MAGIC))
            case events.FighterFell(target):
                self._fell(sprites[target])
            case events.Cornered(target):
                self._proclaim(target, "gloom", text("battle.cornered"), BAD)
            case events.ChargeBroken(target):
                self._proclaim(target, "ring", text("battle.broken"), WARNING)
            case events.Exploded(actor, move, targets):
                self._proclaim(actor, "ring", text("battle.burst"), BAD)
                self._land(move, targets)
            case events.Shifted(target, shift):
                self._say(target, text(f"battle.{shift}"), GOOD)

    def _begin(self, actor: FighterSprite, move: Move, targets: tuple[int, ...]) -> None:
        reach, motion = None, "skill" if move.hostile else "spell"
        if move.kind == "strike" and move.aim == "foe" and targets:
            target = self._sprites[targets[0]]
            gap = (target.rect.width + actor.rect.width) * 0.42
            reach, motion = Point(target.home.x - actor.facing * gap, target.home.y), "swing"
        elif move.id in self._battle.bag:
            motion = "item"
        elif move.aim == "self":
            motion = "guard" if move.status else "chant"
        actor.animation = Animation(move, motion, reach)

    def _land(self, move: Move, targets: tuple[int, ...]) -> None:
        for sprite in (self._sprites[target] for target in targets):
            stopped = blocks(sprite.fighter, move) or "shield" in sprite.fighter.statuses
            self._flash("ward" if move.harms and stopped else move.effect, sprite)

    def _hurt(self, sprite: FighterSprite, event: events.Hurt) -> None:
        theme = self._ui.theme
        colour, hard = NUMBER_COLOURS[event.manner], is_hard(event, sprite.fighter)
        if event.manner == "plain" and sprite.fighter.friendly:
            colour = BAD
        if event.amount:
            self._say(event.target, str(event.amount), colour, 3 if hard else 2)
            sprite.struck = self._battle.tick
        if event.manner not in ("plain", "guarded"):
            self._say(event.target, self._ui.text(f"battle.{event.manner}"), colour)
        if hard:
            self._shaken = self._battle.tick
        self._sparks(
            sprite, 14 if hard else 6, (theme.glow[3], theme.colour(colour), theme.colour(colour)), 200
        )

    def _fell(self, sprite: FighterSprite) -> None:
        sprite.fell = self._battle.tick
        if sprite.fate:
            self._flash(sprite.fate.effect, sprite)
            self._sparks(sprite, 18, (PLUM[2], PLUM[1], INK[1]), 170)
            self._sparks(sprite, 26, self._ui.theme.glow[::-1], 240)

    def _proclaim(self, index: int, effect: str, words: str, colour: Ink) -> None:
        self._shaken = self._battle.tick
        self._flash(effect, self._sprites[index])
        self._say(index, words, colour)

    def _say(self, index: int, text: str, colour: Ink, scale: int = 1) -> None:
        self.overlays.say(self._sprites[index].rect, text, colour, scale, self._battle.tick)

    def _flash(self, effect: str, sprite: FighterSprite) -> None:
        self.overlays.flash(effect, sprite.rect.center, self.pixel, self._battle.tick)

    def _sparks(self, sprite: FighterSprite, count: int, colours: tuple[Colour, ...], speed: float) -> None:
        if not self._ui.reduced_motion:
            self._particles.burst(*sprite.rect.center, count, colours, speed, 0.7, size=2 * sprite.pixel)
