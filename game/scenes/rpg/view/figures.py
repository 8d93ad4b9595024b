"""The party and the NPCs as sprites, ready to be sorted in among the map's props."""

from collections.abc import Iterator
from functools import lru_cache
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.images import ready
from game.content.library import Library
from game.content.sheets import STANDING, STRIDE, WalkSheet
from game.core.geometry import Point
from game.scenes.rpg.sim.actor import TICK_RATE, Actor
from game.scenes.rpg.sim.resident import Resident
from game.scenes.rpg.sim.site import Site
from game.scenes.rpg.sim.terrain import REACH
from game.scenes.rpg.sim.trail import SPACING

SHADE = (168, 168, 196)
HOVER, ASIDE = 12, 26


class Figure(NamedTuple):
    """In the pixels of the zoomed map."""

    actor: Actor
    foot: Point
    picture: Surface
    rect: Rect
    step: int


def step_shown(sheet: WalkSheet, actor: Actor, blend: float) -> int:
    """Which of the three frames. A sheet that does not restore its original frame stops in mid-stride."""
    if actor.moving:
        return sheet.step_at((actor.paces + blend) / TICK_RATE)
    return STANDING if sheet.walk.restore_original_frame else sheet.step_at(actor.paces / TICK_RATE)


class Figures:
    def __init__(
        self, library: Library, site: Site, tile: Point, scale: float, floating: frozenset[str]
    ) -> None:
        self._library, self._site, self._tile, self._scale = library, site, tile, scale
        self._floating = floating

    def within(self, area: Rect, lamps: list[Actor], blend: float, seconds: float) -> Iterator[Figure]:
        """The leader comes last, so that it is on top of a party that stands on one tile."""
        width, height = self._tile
        for actor in (*lamps, *self._site.residents.values()):
            if actor.character and area.collidepoint(actor.position.x * width, actor.position.y * height):
                still = isinstance(actor, Resident) and not actor.npc.animate
                yield self.of(actor, blend, None if still else seconds)
        for actor in reversed(self._site.party.actors):
            yield self.of(actor, blend, seconds if actor.character in self._floating else None)

    def of(self, actor: Actor, blend: float = 1.0, restless: float | None = None) -> Figure:
        """`restless` is the time, for one who steps even while standing."""
        sheet = self._library.walk_sheet(actor.character)
        x, y = actor.previous.blend(actor.position, blend)
        foot = Point(round(x * self._tile.x), round((y + REACH) * self._tile.y))
        step, lift = step_shown(sheet, actor, blend), sheet.lift - 6.0
        if restless is not None:
            step = STRIDE[int(restless / sheet.walk.delay + self._phase(actor)) % len(STRIDE)]
            lift += (HOVER + 3 * sin(restless * 2.6)) * (actor.character in self._floating)
        picture = sheet.frame(actor.facing, step, self._scale)
        rect = picture.get_rect(midbottom=(foot.x, foot.y - round(lift * self._scale)))
        leader = self._site.leader
        if actor.character in self._floating and actor is not leader and actor in self._site.party.actors:
            # On the leader's own tile it drifts aside, to be seen.
            apart = Point(x, y).distance_to(leader.previous.blend(leader.position, blend)) / SPACING
            rect.x += round(ASIDE * self._scale * max(0.0, 1 - apart))
        return Figure(actor, foot, picture, rect, step)

    def show_if_hidden(self, screen: Surface, figure: Figure, origin: tuple[int, int]) -> None:
        """Draw a ghost over whatever has covered a figure, found by looking for its colours on the screen."""
        sheet = self._library.walk_sheet(figure.actor.character)
        ghost, probes = _ghost(sheet, figure.actor.facing, figure.step, self._scale)
        rect = figure.rect.move(-origin[0], -origin[1])
        seen = (screen.get_at((rect.x + x, rect.y + y))[:3] == colour for x, y, colour in probes)
        if probes and screen.get_rect().contains(rect) and not any(seen):
            screen.blit(ghost, rect)

    def draw_shadow(self, screen: Surface, figure: Figure, origin: tuple[int, int]) -> None:
        width = figure.rect.width // (6 if figure.actor.character in self._floating else 3)
        shadow = _shadow(width)
        centre = (figure.foot.x - origin[0], figure.foot.y - origin[1] - 2 * self._scale)
        screen.blit(shadow, shadow.get_rect(center=centre), special_flags=pygame.BLEND_RGB_MULT)

    @staticmethod
    def _phase(actor: Actor) -> int:
        """Keeps neighbours out of step with each other."""
        return int(actor.position.x) * (not actor.moving)


@lru_cache(maxsize=8)
def _shadow(half_width: int) -> Surface:
    small = Surface((max(1, half_width), max(1, half_width * 2 // 5)))
    small.fill((255, 255, 255))
    pygame.draw.ellipse(small, SHADE, small.get_rect())
    return pygame.transform.scale_by(small, 2)


@lru_cache(maxsize=24)
def _ghost(
    sheet: WalkSheet, facing: str, step: int, scale: float
) -> tuple[Surface, list[tuple[int, int, object]]]:
    """A frame with every other dot cut out, and the colours of a few dots down its middle."""
    pixels = pygame.transform.scale_by(sheet.pixels(facing, step), scale)
    (width, height), dot = pixels.size, round(2 * scale)
    dots = [(width // 2, height * eighths // 8) for eighths in (2, 3, 4, 5, 6)]
    probes: list[tuple[int, int, object]] = [
        (*at, pixels.get_at(at)[:3]) for at in dots if pixels.get_at(at).a == 255
    ]
    for y in range(0, height, dot):
        for x in range(y % (2 * dot), width, 2 * dot):
            pixels.fill((0, 0, 0, 0), (x, y, dot, dot))
    return ready(pixels), probes
