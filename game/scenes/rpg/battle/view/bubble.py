"""An enemy's speech bubble: its next move, the most harm that will do, and to whom."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import INK, LAMP, RED, STONE, Colour
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.wording import badge
from game.ui.font import Font
from game.ui.skin import ACCENT, blank, finished

HEIGHT = 36


def signal(library: Library, font: Font, battle: Battle, enemy: Fighter) -> Surface:
    move, victims = enemy.intent, battle.victims(enemy)
    if move is None:
        return _bubble([library.icon("daze")], INK[1], STONE[1])
    parts = [library.icon(move.icon)]
    if move.harms and victims:
        harm = max(battle.forecast(enemy, victim) for victim in victims)
        parts.append(font.render(str(harm), LAMP[3], 1, INK[0]))
    if move.aim in ("foes", "allies"):
        parts.append(font.render(library.text("battle.all"), ACCENT, 1, INK[0]))
    elif move.picks_target and victims and (len(battle.party) > 1 or not move.hostile):
        parts.append(badge(library, victims[0].id))
    return _bubble(parts, RED[1], RED[3]) if move.heavy else _bubble(parts, INK[1], STONE[1])


def _bubble(parts: Sequence[Surface], fill: Colour, rim: Colour) -> Surface:
    box = Rect(0, 0, sum(part.width + 2 for part in parts) + 10, HEIGHT)
    picture = blank((box.width, box.height + 6))
    for colour, inset in ((rim, 0), (fill, 2)):
        picture.fill(colour, box.inflate(-2 * inset - 4, -2 * inset))
        picture.fill(colour, box.inflate(-2 * inset, -2 * inset - 4))
        tail = [(box.centerx + side * (7 - inset), box.bottom - 1 - inset) for side in (-1, 1)]
        pygame.draw.polygon(picture, colour, [*tail, (box.centerx, box.bottom + 6 - 2 * inset)])
    x = 6
    for part in parts:
        picture.blit(part, part.get_rect(midleft=(x, box.centery)))
        x += part.width + 2
    return finished(picture)
