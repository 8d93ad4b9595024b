"""One fighter on the stage: which motion it plays, and where it has lunged, reeled or floated to."""

from collections.abc import Iterator
from itertools import product
from math import pi, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.core.easing import ease_in, ease_out, smooth
from game.core.geometry import Point
from game.formats.images import ready
from game.formats.sheets import STRIDE, Battler
from game.scenes.rpg.battle.load import Fate
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.moves import braced
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.view.layout import BattleLayout
from game.scenes.rpg.party.sim.catalogue import Move
from game.ui.picture_cache import PICTURES

# In ticks.
HIT_STOP, REEL, IDLE_STEP, FALL, FLOAT = 3, 12, 7, 8, 70
LONG_AGO = -1000.0
FOOT_LIFT = 3
"""In pixels of the art, from the cell's bottom."""


class Animation(NamedTuple):
    """The move that a sprite is making. `reach` is where it must stand to land it."""

    move: Move
    motion: str
    reach: Point | None


class FighterSprite:
    def __init__(self, fighter: Fighter, battler: Battler, fate: Fate | None) -> None:
        """Only an enemy has a `fate`."""
        self.fighter, self._battler, self.fate = fighter, battler, fate
        self.animation: Animation | None = None
        self.struck = self.fell = LONG_AGO
        self.shown_hp = float(fighter.hp)
        """Trails behind the real figure, to show what a blow took."""
        self.facing = -1 if fighter.friendly else 1
        self._body = battler.pixels("wait", 1).get_bounding_rect()
        self.home, self.pixel, self.rect = Point(0, 0), 1, Rect()

    @property
    def large(self) -> bool:
        return self._battler.size[1] > 96

    @property
    def glows(self) -> bool:
        return self.fate is not None and self.fate.glows and not self.fighter.standing

    def place(self, layout: BattleLayout) -> None:
        self.home = Point(*layout.feet[self.fighter.index])
        room = min(int(self.home.y) - layout.strip.top, layout.headroom)
        self.pixel = max(1, min(layout.pixel, room * 2 // max(1, self._body.height)))
        self.rect = Rect(0, 0, self._body.width * self.pixel // 2, self._body.height * self.pixel // 2)
        self.rect.midbottom = (int(self.home.x), int(self.home.y))

    def prepare(self) -> Iterator[None]:
        """Cut the frames of a blow one at a time, so that none has to be cut in the middle of it."""
        scale, mirrored = self.pixel / 2, self.facing > 0
        _flash(self._battler, scale, mirrored)
        for motion, step in product(("wait", "damage", "swing", "skill"), range(3)):
            yield
            self._battler.frame(motion, step, scale, mirrored)

    def position(self, battle: Battle, now: float, still: bool) -> Point:
        """Of the feet. With `still` nobody travels."""
        if still:
            return self.home
        x, y = self.home
        done = _done(battle, now)
        if battle.phase == "opening":
            x -= self.facing * 110 * self.pixel * (1 - ease_out(done * 1.5 - self.fighter.index * 0.06))
        elif battle.phase == "fleeing" and self.fighter.friendly:
            x += 160 * self.pixel * ease_in(done)
        elif self.animation and battle.phase in ("windup", "recovery"):
            return self._lunge(self.animation, battle, done)
        elif battle.phase == "choosing" and battle.actor is self.fighter:
            x -= 3 * self.pixel
        if (age := now - self.struck) < REEL:
            x -= self.facing * self.pixel * (2 if braced(self.fighter) else 6) * (1 - smooth(age / REEL))
        return Point(x, y)

    def lift(self, now: float, still: bool) -> float | None:
        """How far a beaten enemy has risen; None once it has gone."""
        if self.fighter.friendly or self.fighter.standing:
            return 0
        age = (now - self.fell - FALL) / FLOAT
        return None if age > 1 else 0 if still else (self.home.y + self.rect.height) * ease_in(age)

    def draw(self, screen: Surface, battle: Battle, now: float, foot: Point, still: bool) -> None:
        lift = self.lift(now, still)
        if lift is None:
            return
        scale, mirrored = self.pixel / 2, (self.facing > 0) != (battle.phase == "fleeing" and self.facing < 0)
        if now - self.struck < HIT_STOP and not still and not braced(self.fighter):
            picture = _flash(self._battler, scale, mirrored)
        else:
            picture = self._battler.frame(*self._pose(battle, now), scale, mirrored)
        sway = sin(now / 7) * min(lift, 30) / 3
        screen.blit(
            picture, picture.get_rect(midbottom=(foot.x + sway, foot.y + FOOT_LIFT * self.pixel - lift))
        )

    def _lunge(self, animation: Animation, battle: Battle, done: float) -> Point:
        reach = animation.reach or Point(
            self.home.x + self.facing * 6 * self.pixel * (animation.move.aim != "self"), self.home.y
        )
        if battle.phase == "windup":
            # Draw back, then spring.
            along = ease_in((done - 0.45) / 0.55) - 0.06 * sin(pi * min(1, done / 0.55))
            return self.home.blend(reach, along)
        back = smooth((done * battle.phase_ticks - HIT_STOP - 1) / (battle.phase_ticks - HIT_STOP - 1))
        x, y = reach.blend(self.home, back)
        return Point(x, y - (8 * self.pixel * sin(pi * back) if animation.reach else 0))

    def _pose(self, battle: Battle, now: float) -> tuple[str, int]:
        fighter, done = self.fighter, _done(battle, now)
        if self.animation and battle.phase == "windup":
            return self.animation.motion, int(done > 0.7)
        if self.animation and battle.phase == "recovery" and done < 0.6 and fighter.standing:
            return self.animation.motion, 2
        step = STRIDE[int(now / IDLE_STEP + fighter.index) % len(STRIDE)]
        if now - self.struck < FALL and not braced(fighter):
            return "damage", step
        return self._resting_motion(battle), step

    def _resting_motion(self, battle: Battle) -> str:
        fighter, intent = self.fighter, self.fighter.intent
        if not fighter.standing:
            return self.fate.motion if self.fate else "dead"
        if battle.phase in ("opening", "fleeing"):
            return "walk"
        if battle.phase in ("closing", "won"):
            return "victory"
        if braced(fighter) or "bristle" in fighter.statuses:
            return "guard"
        if "daze" in fighter.statuses:
            return "sleep"
        if intent and intent.grave:
            return "chant"
        if fighter.friendly and fighter.hp * 4 <= fighter.stats.hp:
            return "dying"
        return "abnormal" if "chill" in fighter.statuses or "hush" in fighter.statuses else "wait"


def _done(battle: Battle, now: float) -> float:
    """How far the present phase has run, from 0 to 1."""
    length = battle.phase_ticks
    return (length - battle.ticks_left + now - battle.tick) / length if length else 0


@PICTURES.keep
def _flash(battler: Battler, scale: float, mirrored: bool) -> Surface:
    pixels = battler.pixels("damage", 0)
    pixels.fill((230, 220, 200), special_flags=pygame.BLEND_RGB_ADD)
    return ready(pygame.transform.scale_by(pygame.transform.flip(pixels, mirrored, False), scale))
