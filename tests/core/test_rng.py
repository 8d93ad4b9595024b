from statistics import mean, pstdev

import pytest

from game.core.rng import Rng


def test_the_sequence_is_splitmix64_which_links_and_replays_depend_on():
    rng = Rng(0)
    assert [rng.bits() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_normal_has_the_deviation_asked_for():
    rng = Rng(1)
    draws = [rng.normal(40) for _ in range(20_000)]
    assert mean(draws) == pytest.approx(0, abs=1)
    assert pstdev(draws) == pytest.approx(40, rel=0.02)
