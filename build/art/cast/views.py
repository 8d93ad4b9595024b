"""The pictures of one character, person or creature, at half size."""

import pygame

from art.cast import creature_views, figure, poses
from art.cast.creatures import Creature
from art.cast.person import MOODS, Person
from art.cast.portrait import portrait
from art.pixels import sheet
from art.render import render
from art.solids import Model

Character = Person | Creature

PITCH = 16
# Down, left, right, up. The side views are turned toward the camera so that a face shows.
PERSON_YAWS, CREATURE_YAWS = (0, -68, 68, 180), (0, -42, 42, 180)
# By a creature's size: the side of a cell and the model's magnification.
WALK_CELLS = {1: (24, 1.0), 2: (48, 2.1)}
BATTLER_CELLS = {1: (32, 1.14), 2: (80, 3.3)}
ICON_SIZE = (16, 16)


def walker(character: Character) -> pygame.Surface:
    side, scale = WALK_CELLS[_size(character)]
    models = [_posed(character, pose, scale) for pose in poses.WALK]
    yaws = PERSON_YAWS if isinstance(character, Person) else CREATURE_YAWS
    foot = (side / 2, side - 2.4)
    return sheet(
        [render(model, (side, side), foot, yaw=yaw, pitch=PITCH) for yaw in yaws for model in models], 3
    )


def faces(character: Character) -> pygame.Surface:
    if isinstance(character, Person):
        return sheet([portrait(character, mood) for mood in MOODS], len(MOODS))
    return sheet([creature_views.close_up(character, mood) for mood in MOODS], len(MOODS))


def battler(character: Character) -> pygame.Surface:
    side, scale = BATTLER_CELLS[_size(character)]
    yaw, foot_x = (-48, side / 2 + 2) if isinstance(character, Person) else (-24, side / 2)

    def motion(name: str) -> pygame.Surface:
        models = (_posed(character, pose, scale) for pose in poses.BATTLE[name])
        facing, x = (-yaw, side - foot_x) if name == "escape" else (yaw, foot_x)
        return sheet(
            [render(model, (side, side), (x, side - 3.5), yaw=facing, pitch=12) for model in models], 3
        )

    names = list(poses.BATTLE)
    return sheet([motion(names[column * 6 + row]) for row in range(6) for column in range(3)], 3)


def turn_icon(character: Character) -> pygame.Surface:
    if isinstance(character, Person):
        return render(figure.head_of(character, "open").scaled(0.86), ICON_SIZE, (8, 9.6), pitch=8)
    model = creature_views.posed(character, poses.Pose(), 0.7)
    return render(model, ICON_SIZE, (8, 15), pitch=8)


def _size(character: Character) -> int:
    return character.size if isinstance(character, Creature) else 1


def _posed(character: Character, pose: poses.Pose, scale: float) -> Model:
    if isinstance(character, Person):
        return figure.figure(character, pose).scaled(scale)
    return creature_views.posed(character, pose, scale)
