from math import degrees, tau

import pytest

from game.core.geometry import Point
from game.scenes.jump.sim.blocks import LOOKS, Stone
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.flight import Place
from game.scenes.jump.sim.messages import Press, Release
from game.scenes.jump.sim.piece import CENTRE_HEIGHT
from game.scenes.jump.sim.run import Run
from game.scenes.jump.view.iso import charted
from game.scenes.jump.view.lantern import is_behind
from game.scenes.jump.view.lens import Glide, Lens
from game.scenes.jump.view.moods import mood_at, shade_for_score
from game.scenes.jump.view.pose import Puppet, toppling
from game.scenes.jump.view.river import River
from game.scenes.jump.view.sounds import combo_pitch


def released(held_ms, leftward=False, look="stone"):
    run = Run(Course(stones=(Stone(LOOKS["stone"]), Stone(LOOKS[look], 6, leftward))))
    puppet = Puppet(run, is_water=lambda place: True)
    for event in run.obey([Press(), Release(held_ms)]):
        puppet.react(event)
    return run, puppet


def test_the_view_is_isometric():
    lengths = [
        charted(axis).distance_to(Point(0, 0)) for axis in (Place(1, 0, 0), Place(0, 1, 0), Place(0, 0, 1))
    ]
    assert lengths == pytest.approx([lengths[0]] * 3)


def test_the_rebound_overshoots_and_is_over_in_200_ms():
    _, puppet = released(2000)
    charges = [puppet.pose(tick, 0).charge for tick in range(13)]
    assert charges[0] == 1 and min(charges) < -0.2
    assert charges[11] != 0 == charges[12]


@pytest.mark.parametrize(("leftward", "heading"), [(False, (1, 0)), (True, (0, -1))])
def test_the_piece_turns_once_about_its_centre_toward_the_target(leftward, heading):
    run, puppet = released(750, leftward)
    poses = [puppet.pose(tick, 0) for tick in range(run.jump.end_tick + 1)]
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
    run, puppet = released(held_ms, look=look)
    run.run_until(run.jump.end_tick)
    pose = puppet.pose(run.tick + 12, 0)
    assert (pose.foot.x, pose.foot.z, pose.lean) == (run.fall.place.x, run.fall.place.z, 0)
    assert pose.foot.y < run.fall.place.y
    assert is_behind(pose, run.target) == hidden


def test_the_camera_glides_for_800_ms():
    glide = Glide(Point(0, 0))
    glide.head_for(Point(100, 0), 10)
    assert glide.at(10).x == 0 < glide.at(34).x < glide.at(57).x < glide.at(58).x == 100


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1280, 720), (960, 540)])
def test_the_longest_gap_fits_the_window(size):
    lens, ends = Lens(size), (Place(0, 0, 0), Place(9.2, 0, 0))
    lens.look_at(charted(Place(4.6, 0, 0)))
    for x, y in map(lens.on_screen, ends):
        assert 20 < x < size[0] - 20 and lens.horizon * lens.zoom < y < size[1] - 20


@pytest.mark.parametrize("seed", range(5))
def test_the_river_winds_so_that_every_block_stands_in_it(seed):
    course = Course(seed)
    river = River(course)
    for _, block in zip(range(150), course.blocks(), strict=False):
        (x, y, z), half = block.foot, block.stone.width / 2
        corners = [Place(x + across, y, z + along) for across in (-half, half) for along in (-half, half)]
        assert all(river.is_water(charted(corner)) for corner in corners)


def test_the_rivers_colours_change_as_the_score_climbs():
    assert len({mood_at(shade_for_score(score)).tones.water for score in (0, 10, 30, 100, 300)}) == 5


def test_a_combo_climbs_the_pentatonic_scale():
    assert [combo_pitch(combo) for combo in range(1, 8)] == pytest.approx(
        [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4]
    )
