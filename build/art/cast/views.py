"""The pictures of one character, person or creature, at half size."""

from dataclasses import replace

import pygame

from art.cast import creature_views, figure, poses
from art.cast.creatures import WICK, Creature
from art.cast.person import MOODS, Person
from art.cast.portrait import portrait
from art.cast.wick import wick_portrait
from art.pixels import blank, outlined, sheet
from art.render import render
from art.solids import Model

Character = Person | Creature

PITCH = 8
# Side views are turned toward the camera so that a face shows.
PERSON_SIDE, CREATURE_SIDE, GLANCE = 66, 34, 20
BATTLE_GLANCE = 34
# By a creature's size: the side of a cell and the model's magnification.
WALK_CELLS = {1: (24, 1.0), 2: (48, 2.1)}
BATTLER_CELLS = {1: (32, 1.14), 2: (80, 3.25)}
ICON_SIDE, ICON_SCALE = 14, 0.76


def walker(character: Character, motion: poses.Motion = poses.WALK, cell: int = 0) -> pygame.Surface:
    """Any motion in four directions. `cell` makes room for a wide one."""
    side, scale = WALK_CELLS[_size(character)]
    side = cell or side
    turn = PERSON_SIDE if isinstance(character, Person) else CREATURE_SIDE
    ahead = [_posed(character, pose, scale) for pose in motion]
    aside = [_posed(character, replace(pose, glance=GLANCE), scale) for pose in motion]
    rows = ((ahead, 0), (aside, -turn), (map(_other_handed, aside), turn), (ahead, 180))
    foot = (side / 2, side - 2)
    return sheet(
        [render(model, (side, side), foot, yaw=yaw, pitch=PITCH) for row, yaw in rows for model in row], 3
    )


def faces(character: Character) -> pygame.Surface:
    if isinstance(character, Person):
        return sheet([portrait(character, mood) for mood in MOODS], len(MOODS))
    if character is WICK:
        return sheet([wick_portrait(mood) for mood in MOODS], len(MOODS))
    return sheet([creature_views.close_up(character, mood) for mood in MOODS], len(MOODS))


def battler(character: Character) -> pygame.Surface:
    names = list(poses.BATTLE)
    return sheet([_motion(character, names[column * 6 + row]) for row in range(6) for column in range(3)], 3)


def _motion(character: Character, name: str) -> pygame.Surface:
    side, scale = BATTLER_CELLS[_size(character)]
    yaw, behind = (-54, 1) if isinstance(character, Person) else (-16, 0)
    models = [_posed(character, replace(pose, glance=BATTLE_GLANCE), scale) for pose in poses.BATTLE[name]]
    if name == "escape":
        models, yaw, behind = list(map(_other_handed, models)), -yaw, -behind
    foot = (side / 2 + behind, side - 3)
    return sheet([render(model, (side, side), foot, yaw=yaw, pitch=PITCH) for model in models], 3)


def _other_handed(model: Model) -> Model:
    """Keeps a tool in the far hand, where it does not cover the face."""
    return model.scaled((-1, 1, 1))


def turn_icon(character: Character) -> pygame.Surface:
    if isinstance(character, Person):
        model, foot = figure.head_of(character, "open"), 9.0
    else:
        model = creature_views.posed(character, poses.Pose(look="fierce"), ICON_SCALE)
        foot = 8.5 + character.eye[1] * ICON_SCALE
    # Outlined after cropping, so that what runs off the edge is outlined too.
    icon = blank((ICON_SIDE + 2, ICON_SIDE + 2))
    icon.blit(render(model, (ICON_SIDE, ICON_SIDE), (ICON_SIDE / 2, foot), pitch=0, outline=False), (1, 1))
    return outlined(icon)


def _size(character: Character) -> int:
    return character.size if isinstance(character, Creature) else 1


def _posed(character: Character, pose: poses.Pose, scale: float) -> Model:
    if isinstance(character, Person):
        return figure.figure(character, pose).scaled(scale)
    return creature_views.posed(character, pose, scale)
