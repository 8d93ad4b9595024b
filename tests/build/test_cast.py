"""The committed sheets, read as the game reads them."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from art.cast.creatures import SHADOWS
from art.cast.person import MOODS
from art.cast.poses import BATTLE
from art.cast.sheets import CAST, FIGHTERS
from art.png import rgba
from game.content.library import Library
from game.content.packs import own_pack
from game.formats.sheets import FACINGS, MOTIONS

BRIGHTEST_OUTLINE = 125


@pytest.fixture(scope="module")
def library():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    return Library(own_pack().vfs)


def all_differ(pictures):
    return len({pygame.image.tobytes(picture, "RGBA") for picture in pictures}) == len(pictures)


def runs_off_its_cell(picture):
    pixels = rgba(picture)[..., :3]
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]).max() > BRIGHTEST_OUTLINE


@pytest.mark.parametrize("name", CAST)
def test_a_walker_has_twelve_whole_and_different_frames(library, name):
    sheet = library.cast.walk_sheet(name)
    frames = {(facing, step): sheet.pixels(facing, step) for facing in FACINGS for step in range(3)}
    assert all_differ(list(frames.values()))
    assert [place for place, frame in frames.items() if runs_off_its_cell(frame)] == []


@pytest.mark.parametrize("name", CAST)
def test_each_mood_has_its_own_face(library, name):
    faces = [library.cast.face(name, mood) for mood in MOODS]
    assert {face.get_size() for face in faces} == {(144, 144)}
    assert all_differ([face.subsurface(40, 40, 64, 80) for face in faces])


@pytest.mark.parametrize("name", [*FIGHTERS, *SHADOWS])
def test_a_battler_has_eighteen_whole_and_different_motions(library, name):
    sheet = library.cast.battler(name)
    assert all_differ([sheet.pixels(motion, 2) for motion in MOTIONS])
    assert [
        (motion, step)
        for motion in MOTIONS
        for step in range(3)
        if runs_off_its_cell(sheet.pixels(motion, step))
    ] == []


def test_motions_are_baked_in_the_order_the_game_reads():
    assert tuple(BATTLE) == MOTIONS


def test_no_two_characters_share_a_silhouette(library):
    shapes = {name: rgba(library.cast.walk_sheet(name).pixels("down"))[..., 3] > 0 for name in CAST}
    for (first, one), (second, other) in combinations(shapes.items(), 2):
        assert one.shape != other.shape or (one ^ other).sum() / (one | other).sum() > 0.07, (first, second)
