from itertools import islice, product
from math import degrees, tau

import pygame
import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.core.geometry import Point
from game.scenes.jump.load import load_crossing, load_scenery
from game.scenes.jump.request import Jump
from game.scenes.jump.sim.blocks import Stone
from game.scenes.jump.sim.commands import BeginCharge, ReleaseCharge
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.endless import LOOKS
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.sim.piece import CENTRE_HEIGHT, HEAD_HEIGHT
from game.scenes.jump.sim.simulation import Attempt
from game.scenes.jump.view.banks import Banks
from game.scenes.jump.view.camera import JumpCamera
from game.scenes.jump.view.iso import charted
from game.scenes.jump.view.jumper import is_behind
from game.scenes.jump.view.pose import PieceAnimator, toppling
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.river import River
from game.scenes.jump.view.sounds import combo_pitch
from game.scenes.jump.view.terrain import RiverTerrain
from game.scenes.jump.view.themes import shade_for_score, theme_at
from game.tools.player import Player

RIVERS = load_scenery(Library(own_pack().vfs)).rivers


def released(held_ms, leftward=False, look="stone"):
    run = Attempt(Course(stones=(Stone(LOOKS["stone"]), Stone(LOOKS[look], 6, leftward))))
    animator = PieceAnimator(run, is_water=lambda place: True)
    for event in run.obey([BeginCharge(), ReleaseCharge(held_ms)]):
        animator.react(event)
    return run, animator


def test_the_view_is_isometric():
    lengths = [
        charted(axis).distance_to(Point(0, 0)) for axis in (Point3(1, 0, 0), Point3(0, 1, 0), Point3(0, 0, 1))
    ]
    assert lengths == pytest.approx([lengths[0]] * 3)


def test_the_rebound_overshoots_and_is_over_in_200_ms():
    _, animator = released(2000)
    charges = [animator.pose(tick, 0).charge for tick in range(13)]
    assert charges[0] == 1 and min(charges) < -0.2
    assert charges[11] != 0 == charges[12]


@pytest.mark.parametrize(("leftward", "heading"), [(False, (1, 0)), (True, (0, -1))])
def test_the_piece_turns_once_about_its_centre_toward_the_target(leftward, heading):
    run, animator = released(750, leftward)
    poses = [animator.pose(tick, 0) for tick in range(run.jump.end_tick + 1)]
    leans = [pose.lean for pose in poses]
    assert leans == sorted(leans) and (leans[0], leans[-1]) == pytest.approx((0, tau))
    for tick, pose in enumerate(poses[:-1]):
        x, y, z = run.jump.flight.place_at(tick / 60)
        assert pose.at_height(CENTRE_HEIGHT) == pytest.approx((x, y + CENTRE_HEIGHT, z))
        assert pose.heading == pytest.approx(heading)


@pytest.mark.parametrize(("held_ms", "outward"), [(560, -1), (940, 1)])
def test_a_topple_turns_120_degrees_outward_about_the_edge_in_800_ms(held_ms, outward):
    fall = released(held_ms)[0].jump.landing
    assert degrees(toppling(fall, 0.79).lean) < 120
    pose, edge = toppling(fall, 0.8), 6 + outward * 4 / 3
    assert (degrees(pose.lean), pose.heading) == (pytest.approx(120), (outward, 0))
    assert Point(pose.foot.x, pose.foot.y).distance_to(Point(edge, 5 / 3)) == pytest.approx(
        abs(fall.place.x - edge)
    )


@pytest.mark.parametrize("look", ["stone", "stump"])
@pytest.mark.parametrize(("held_ms", "hidden"), [(500, False), (1000, True)])
def test_a_clean_miss_falls_straight_down_and_behind_a_block_that_it_overshot(held_ms, hidden, look):
    run, animator = released(held_ms, look=look)
    run.run_until(run.jump.end_tick)
    pose = animator.pose(run.tick + 12, 0)
    assert (pose.foot.x, pose.foot.z, pose.lean) == (run.fall.place.x, run.fall.place.z, 0)
    assert pose.foot.y < run.fall.place.y
    assert is_behind(pose, run.target) == hidden


@pytest.mark.parametrize("leftward", [False, True])
@pytest.mark.parametrize(("held_ms", "centre"), [(190, 0), (260, 0), (940, 6), (1000, 6)])
def test_a_piece_that_fell_behind_a_block_paddles_into_view(held_ms, centre, leftward):
    run, animator = released(held_ms, leftward)
    run.run_until(run.jump.end_tick)
    place = animator.pose(run.tick + 180, 0).foot
    assert abs(charted(place).x) > charted(Point3(centre + 4 / 3, 0, 4 / 3)).x
    assert run.current.overhang(place) > 0 < run.target.overhang(place)


def test_the_camera_glides_to_the_midpoint_of_the_next_gap_in_800_ms():
    run = Attempt(Course(seed=7))
    camera = JumpCamera(run)
    before = camera.at(0)
    run.obey([BeginCharge(), ReleaseCharge(run.perfect_hold())])
    camera.react(*run.run_until(run.jump.end_tick))
    midpoint = charted(run.current.centre).blend(charted(run.target.centre), 0.5)
    left = [camera.at(run.tick + ticks).distance_to(midpoint) for ticks in (0, 24, 47, 48)]
    assert before.distance_to(midpoint) == left[0] > left[1] > left[2] > 1e-6 > left[3]


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1280, 720), (960, 540)])
def test_the_longest_gap_fits_the_window(size):
    projection, ends = Projection(size), (Point3(0, 0, 0), Point3(9.2, 0, 0))
    projection.look_at(charted(Point3(4.6, 0, 0)))
    for x, y in map(projection.on_screen, ends):
        assert 20 < x < size[0] - 20 and projection.horizon * projection.zoom < y < size[1] - 20


@pytest.mark.parametrize("name", ["landing", "market", "marsh", "gorge", "source", "dawn", *range(5)])
def test_every_block_and_the_piece_on_it_are_seen_against_open_water(name):
    library = Library(own_pack().vfs)
    course = Course(name) if isinstance(name, int) else Course(stones=load_crossing(library, name).stones)
    river = River(course)
    for block in islice(course.blocks(), 150):
        (x, top, z), half = block.centre, block.stone.width / 2
        corners = product((x - half, x + half), (block.foot.y, top), (z - half, z + half))
        assert all(river.is_water(Point3(*corner)) for corner in corners), block
        assert river.is_water(block.centre.raised(HEAD_HEIGHT)), block


@pytest.mark.parametrize("size", [(390, 844), (1280, 720), (121, 91)])
def test_the_land_is_drawn_where_the_projection_puts_the_shore(size):
    pygame.display.set_mode(size)
    projection, river, theme = Projection(size), River(Course(seed=3)), theme_at(RIVERS, "landing", 0)
    projection.look_at(Point(40, -300))
    ground, canvas = RiverTerrain(projection), pygame.Surface(projection.size)
    ground.colour(theme)
    ground.lay_out(river, theme)
    ground.draw_land(canvas)
    seen = set()
    for strip in river.strips(projection.farthest + 40, 40, theme):
        y, scale, zero = projection.row(strip.y)
        for chart_x, land in (
            (strip.left - 20, True),
            ((strip.left + strip.right) / 2, False),
            (strip.right + 20, True),
        ):
            spot = (int(zero + chart_x * scale), round(y))
            if canvas.get_rect().collidepoint(spot):
                assert (canvas.get_at(spot) != (0, 0, 0)) == land
                seen.add(land)
    assert seen == {True, False}


def test_the_rivers_colours_change_as_the_score_climbs():
    assert (
        len(
            {
                theme_at(RIVERS, "landing", shade_for_score(score)).tones.water
                for score in (0, 10, 30, 100, 300)
            }
        )
        == 5
    )


def test_a_combo_climbs_the_pentatonic_scale():
    assert [combo_pitch(combo) for combo in range(1, 8)] == pytest.approx(
        [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4]
    )


def test_land_that_is_slid_is_nearly_the_land_bent_afresh():
    pygame.display.set_mode((390, 844))
    projection, river, theme = Projection((390, 844)), River(Course(seed=3)), theme_at(RIVERS, "landing", 0)
    ground, pictures = RiverTerrain(projection), []
    ground.colour(theme)
    for camera, bends in ((Point(40, -300), True), (Point(48, -308), False), (Point(48, -308), True)):
        projection.look_at(camera)
        if bends:
            ground.lay_out(river, theme)
        ground.draw_land(canvas := pygame.Surface(projection.size))
        pictures.append(pygame.mask.from_threshold(canvas, (0, 0, 0), (1, 1, 1)))
    stale, slid = (
        mask.count() + pictures[2].count() - 2 * mask.overlap_area(pictures[2], (0, 0))
        for mask in pictures[:2]
    )
    assert slid < stale / 8


def test_a_glide_lays_out_on_few_frames_and_never_land_and_props_on_the_same_one(monkeypatch):
    player, frames = Player(Jump(seed=7), fps=60), []
    for part in (RiverTerrain, Banks):
        counted = lambda *given, real=part.lay_out: (frames.append(player.seconds), real(*given))  # noqa: E731
        monkeypatch.setattr(part, "lay_out", counted)
    player.press(195, 400, player.state()["hold_ms"])
    player.wait(1.6)
    assert 4 < len(frames) == len(set(frames)) < 30
