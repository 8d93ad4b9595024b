from pygame import Surface

from game.ui.picture_cache import PictureCache

ONE = 10 * 10 * 4


def cache_of(pictures):
    cache, painted = PictureCache(pictures * ONE), []

    @cache.keep
    def picture(name, pair=False):
        painted.append(name)
        one = Surface((10, 10), depth=32)
        return (one, (one.copy(), 0)) if pair else one

    return cache, picture, painted


def test_the_longest_unused_picture_goes_first():
    cache, picture, painted = cache_of(2)
    for name in "abacab":
        picture(name)
        cache.end_frame()
        assert cache.bytes_held <= 2 * ONE
    assert "".join(painted) == "abcb"


def test_a_frame_that_needs_more_than_the_budget_is_not_painted_twice():
    cache, picture, painted = cache_of(1)
    for _ in range(3):
        for name in "abc":
            picture(name)
        cache.end_frame()
    assert "".join(painted) == "abc"
    cache.end_frame()
    assert cache.bytes_held == ONE


def test_pictures_in_tuples_count_and_keywords_are_part_of_the_key():
    cache, picture, _ = cache_of(9)
    assert picture("a", pair=True) is not picture("a")
    assert cache.bytes_held == 3 * ONE
    cache.clear()
    assert cache.bytes_held == 0
