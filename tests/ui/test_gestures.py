from game.core.geometry import Point
from game.ui.gestures import Pinch, Recogniser
from game.ui.input import Pointer


def gestures(recogniser, *events):
    return [
        gesture
        for phase, x, *finger in events
        for gesture in recogniser.feed(Pointer(phase, Point(x, 0), 0, *finger))
    ]


def names(recogniser, *events):
    return " ".join(type(gesture).__name__ for gesture in gestures(recogniser, *events))


def test_a_wobbly_touch_is_one_tap():
    assert names(Recogniser(), ("down", 0), ("move", 6), ("up", 6)) == "Press Release Tap"


def test_a_drag_that_comes_back_is_not_a_tap():
    assert names(Recogniser(), ("down", 0), ("move", 30), ("move", 0), ("up", 0)) == "Press Drag Drag Release"


def test_a_cancelled_touch_is_never_released():
    assert names(Recogniser(), ("down", 0), ("cancel", 0), ("up", 0)) == "Press Cancel"


def test_a_hold_marks_the_drag_after_it():
    recogniser = Recogniser()
    gestures(recogniser, ("down", 0))
    recogniser.hold()
    assert gestures(recogniser, ("move", 30))[0].held
    assert names(recogniser, ("up", 30)) == "Release"


def test_a_second_finger_cancels_the_first_and_pinches():
    recogniser = Recogniser()
    assert names(recogniser, ("down", 0, 1), ("down", 100, 2)) == "Press Cancel"
    assert gestures(recogniser, ("move", 200, 2), ("up", 200, 2), ("up", 0, 1)) == [Pinch(Point(100, 0), 2)]
