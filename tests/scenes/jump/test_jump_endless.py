import json
import random
from collections import defaultdict
from itertools import islice, pairwise, product
from math import sqrt
from pathlib import Path
from statistics import mean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.scenes.jump.sim.blocks import DRIFT_REACH, Behaviour
from game.scenes.jump.sim.challenge import LONGEST_LINK, BadLinkError, Challenge
from game.scenes.jump.sim.commands import BeginCharge, ReleaseCharge
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.endless import LOOKS, endless_stones
from game.scenes.jump.sim.flight import JumpArc, Point3, hold_to_reach
from game.scenes.jump.sim.ghost import final_score
from game.scenes.jump.sim.landing import judge
from game.scenes.jump.sim.leaps import MOST_LEAPS
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.jump.tools.bench.jump import noisy_run

FAIR_WINDOW_MS = 100
KEPT_LINKS = json.loads((Path(__file__).parent / "fixtures" / "challenges-v1.json").read_text())
FIRST_LINK = KEPT_LINKS[0]["link"]


def play(seed, moves):
    """Each move is a wait in ticks and an error in milliseconds. The run ends in the river."""
    run = Attempt(Course(seed))
    for wait, error in [*moves, (0, 2000)]:
        run.run_until(run.tick + wait)
        if not run.over:
            held_ms = run.perfect_hold() + error
            run.obey([BeginCharge()])
            run.run_until(run.tick + ticks_in(held_ms))
            run.obey([ReleaseCharge(held_ms)])
            run.run_until(run.jump.end_tick if run.status is Status.JUMP else run.tick)
    return run


def stances(current, moored):
    """The worst there are: each corner of a square, with a leaf at either end of its drift."""
    (x, y, z), half = current.centre, current.stone.width / 2
    reach = half / sqrt(2) if current.stone.look.round else half
    drifts = (-DRIFT_REACH, DRIFT_REACH) if moored.stone.look.behaviour is Behaviour.DRIFTS else (0,)
    return list(product((x - reach, x + reach), (y,), (z - reach, z + reach), drifts))


def assert_fair(current, moored, x, y, z, drift):
    start, target = Point3(x, y, z), moored.shifted(drift)
    best = hold_to_reach(start, target.centre)
    for held_ms in (best - FAIR_WINDOW_MS / 2, best + FAIR_WINDOW_MS / 2):
        landing = judge(JumpArc.aimed(start, moored.centre, held_ms), current, target, 0)
        assert landing.outcome.advances, (current, target, start)


@pytest.mark.slow
def test_over_ten_thousand_seeds_every_gap_has_a_window_that_a_person_can_hit():
    """Every gap is jumped from one bad stance, and the extremes of each kind from all. Some seeds go deep."""
    choose, by_kind = random.Random(0).choice, defaultdict(list)
    for seed in range(10_000):
        for current, moored in pairwise(islice(Course(seed).blocks(), 9 if seed % 50 else 200)):
            before, after = current.stone, moored.stone
            assert 3.2 <= after.gap <= 9.2
            assert_fair(current, moored, *choose(stances(current, moored)))
            kind = (before.size, after.size, after.level - before.level, after.look.behaviour)
            by_kind[kind].append((after.gap, seed, moored.index))
    for gaps in by_kind.values():
        for _, seed, index in (min(gaps), max(gaps)):
            current, moored = islice(Course(seed).blocks(), index - 1, index + 1)
            for stance in stances(current, moored):
                assert_fair(current, moored, *stance)


def test_blocks_shrink_and_gaps_grow_and_every_look_turns_up():
    courses = [list(islice(endless_stones(seed), 120)) for seed in range(40)]
    early, late = (
        [stone for course in courses for stone in course[part]] for part in (slice(1, 10), slice(100, 120))
    )
    assert mean(stone.width for stone in late) < 0.6 * mean(stone.width for stone in early)
    assert mean(stone.gap for stone in late) > 1.2 * mean(stone.gap for stone in early)
    assert {stone.look for stone in late} == set(LOOKS.values())


@pytest.mark.slow
def test_a_steadier_thumb_goes_farther():
    steady, fair, shaky = (
        median(noisy_run(seed, noise).stones for seed in range(5)) for noise in (20, 40, 80)
    )
    assert steady > 1.5 * fair > 1.5 * 1.5 * shaky > 0


@given(
    st.integers(0, 2**32 - 1),
    st.lists(st.tuples(st.integers(0, 900), st.integers(-45, 45)), min_size=25, max_size=50),
)
def test_a_link_scores_what_its_run_scored(seed, moves):
    run = play(seed, moves)
    assert final_score(Challenge.decode(Challenge.of(run).encode())) == run.tally.score


@pytest.mark.parametrize("kept", KEPT_LINKS, ids=lambda kept: kept["what"])
def test_links_of_the_first_version_keep_their_score(kept):
    """If this fails, give the changed rules a new version and leave the fixture alone."""
    assert final_score(Challenge.decode(kept["link"])) == kept["score"]


def test_the_longest_run_still_makes_a_link_that_opens():
    run = play(3, [(0, 0)] * (MOST_LEAPS + 10))
    link = Challenge.of(run).encode()
    assert run.tally.stones > MOST_LEAPS and len(link) == LONGEST_LINK
    assert len(Challenge.decode(link).leaps) == 3 * MOST_LEAPS


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        ("hello", "damaged"),
        ("1.", "damaged"),
        ("1.é☃", "damaged"),
        (FIRST_LINK[:-4], "damaged"),
        (FIRST_LINK[:20] + FIRST_LINK[24:], "damaged"),
        (Challenge(Course(), b"\xff\xff\xff").encode(), "damaged"),
        ("2" + FIRST_LINK[1:], "too_new"),
        ("1." + "A" * LONGEST_LINK, "too_long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_says_why(link, reason):
    with pytest.raises(BadLinkError) as refusal:
        Challenge.decode(link)
    assert refusal.value.reason == reason
