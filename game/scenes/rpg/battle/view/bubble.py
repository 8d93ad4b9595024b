"""An enemy's signal: its next move, the most harm that will do, to whom, and what would break it."""

from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from game.content.library import Library
from game.core.palette import INK, LAMP, PLUM, RED, STONE, WATER, WOOD, Colour
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.signals import Signal
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.party.sim.catalogue import Move
from game.scenes.rpg.wording import badge
from game.ui.font import Font
from game.ui.skin import blank, finished

HEIGHT, NOTE_HEIGHT, TAIL = 36, 18, 6
PLAIN = (INK[1], STONE[1])
EDGES = {RED[1]: "jagged", PLUM[1]: "pointed", WATER[1]: "round"}
POINTS, POINT = {"jagged": 3, "pointed": 1}, 7
"""How many stand out from each side, and how far."""


def colours(move: Move) -> tuple[Colour, Colour]:
    """The fill and the rim. Each colour, with its edge, asks for a different answer."""
    if move.breaks:
        return WOOD[1], LAMP[1]
    if move.pierces:
        return PLUM[1], PLUM[3]
    if move.heavy:
        return RED[1], RED[3]
    return (WATER[1], WATER[3]) if move.shift or move.status == "shield" else PLAIN


def signal(library: Library, font: Font, battle: Battle, enemy: Fighter, coming: Sequence[Signal]) -> Surface:
    parts = [] if enemy.intent else [library.pictures.icon("daze")]
    for each in coming:
        parts += _parts(library, font, battle, each)
    left = enemy.left_to_break
    note = font.render(library.text("battle.break", amount=left), LAMP[2], 1, INK[0]) if left else None
    gravest = max((each.move for each in coming), key=lambda move: move.grave, default=None)
    return _bubble(parts, note, colours(gravest) if gravest else PLAIN)


def _parts(library: Library, font: Font, battle: Battle, coming: Signal) -> list[Surface]:
    move, victims = coming.move, list(coming.harms)
    parts = [library.pictures.icon(move.icon)]
    if move.harms and victims:
        parts.append(font.render(str(max(coming.harms.values())), LAMP[3], 1, INK[0]))
    if move.aim in ("foes", "allies") and len(victims) > 1:
        parts.append(font.render(library.text("battle.all"), LAMP[2], 1, INK[0]))
    elif not coming.aimed:
        parts.append(font.render("?", LAMP[2], 2, INK[0]))
    elif move.picks_target and victims and (len(battle.party) > 1 or not move.hostile):
        parts.append(badge(library, victims[0].id))
    return parts


def _bubble(parts: Sequence[Surface], note: Surface | None, look: tuple[Colour, Colour]) -> Surface:
    """Each colour has an outline of its own, for those who cannot tell the colours apart."""
    (fill, rim), edge = look, EDGES.get(look[0], "")
    row = sum(part.width + 2 for part in parts)
    box = Rect(POINT, 0, max(row, note.width if note else 0) + 10, HEIGHT + NOTE_HEIGHT * bool(note))
    picture = blank((box.width + 2 * POINT, box.height + TAIL))
    for colour, inset in ((rim, 0), (fill, 2)):
        inner = box.inflate(-2 * inset, -2 * inset)
        if edge == "round":
            pygame.draw.rect(picture, colour, inner.inflate(POINT, 0), border_radius=inner.height // 2)
        else:
            picture.fill(colour, inner.inflate(-4, 0))
            picture.fill(colour, inner.inflate(0, -4))
        for side, x in ((-1, inner.left), (1, inner.right - 1)):
            count = POINTS.get(edge, 0)
            for top, foot in pairwise(
                inner.top + inner.height * step // max(1, count) for step in range(count + 1)
            ):
                pygame.draw.polygon(
                    picture, colour, [(x, top), (x + side * POINT, (top + foot) // 2), (x, foot - 1)]
                )
        tail = [(box.centerx + side * (7 - inset), box.bottom - 1 - inset) for side in (-1, 1)]
        pygame.draw.polygon(picture, colour, [*tail, (box.centerx, box.bottom + TAIL - 2 * inset)])
    x = box.centerx - row // 2 + 1
    for part in parts:
        picture.blit(part, part.get_rect(midleft=(x, HEIGHT // 2)))
        x += part.width + 2
    if note:
        picture.blit(note, note.get_rect(center=(box.centerx, HEIGHT + NOTE_HEIGHT // 2 - 4)))
    return finished(picture)
