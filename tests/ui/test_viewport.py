from hypothesis import given
from hypothesis import strategies as st

from game.ui.viewport import Viewport


@given(st.integers(240, 4000), st.integers(240, 4000), st.sampled_from([1, 1.25, 1.5, 2, 2.625, 3]))
def test_the_picture_fills_any_window_with_whole_pixels_no_smaller_than_css_ones(width, height, ratio):
    viewport = Viewport.fit(width, height, ratio)
    assert viewport.css_scale >= 1
    assert 0 <= viewport.width * viewport.device_scale - round(width * ratio) < viewport.device_scale
    assert 0 <= viewport.height * viewport.device_scale - round(height * ratio) < viewport.device_scale


def test_controls_keep_clear_of_notches():
    viewport = Viewport.fit(390, 844, 3, (0, 47, 0, 34))
    assert viewport.pause_corner.top > 47
    assert viewport.safe.bottom < 844 - 34
