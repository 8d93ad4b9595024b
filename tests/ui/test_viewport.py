from hypothesis import given
from hypothesis import strategies as st

from game.ui.viewport import Viewport


@given(st.integers(240, 4000), st.integers(240, 4000), st.sampled_from([1, 1.25, 1.5, 2, 2.625, 3]))
def test_the_picture_fills_any_window_with_whole_pixels_no_smaller_than_css_ones(width, height, ratio):
    viewport = Viewport.fit(width, height, ratio)
    assert viewport.css_scale >= 1
    assert 0 <= viewport.width * viewport.device_scale - round(width * ratio) < viewport.device_scale
    assert 0 <= viewport.height * viewport.device_scale - round(height * ratio) < viewport.device_scale


def test_a_full_hd_or_1440p_monitor_has_the_room_of_a_720p_one():
    for window in ((1920, 1080, 1), (1536, 864, 1.25), (2560, 1440, 1)):
        assert Viewport.fit(*window).size == (1280, 720)


def test_controls_keep_clear_of_notches():
    viewport = Viewport.fit(390, 844, 3, (0, 47, 0, 34))
    assert viewport.pause_corner.top > 47
    assert viewport.safe.bottom < 844 - 34
