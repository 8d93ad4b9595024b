from functools import partial

import pytest

from game.campaign.profile import Profile
from game.campaign.store import MemoryStorage
from game.core.geometry import Point
from game.ui.dialogue import DialogueBox, Speech
from game.ui.gestures import Recogniser
from game.ui.input import Key, Pointer
from game.ui.sheet import Sheet
from game.ui.transcript import Transcript
from game.ui.viewport import Viewport
from game.ui.widgets import Button, Row, Slider, Text, stack


def touch(panel, *path, end="up"):
    recogniser = Recogniser()
    for phase, place in [("down", path[0]), *(("move", place) for place in path[1:]), (end, path[-1])]:
        for gesture in recogniser.feed(Pointer(phase, Point(*place), 0)):
            panel.handle(gesture)


def keys(panel, names):
    for name in names.split():
        panel.handle(Key(name, True, 0))


def transcript(ui):
    return Transcript(ui, Profile(MemoryStorage(), "profile", print))


def where(panel, label):
    return dict(panel.targets())[label].center


@pytest.fixture
def chosen():
    return []


@pytest.fixture
def sheet(ui, chosen):
    def button(label, **options):
        return Button(label, partial(chosen.append, label), **options)

    rows = [Slider("Volume", 0.5, chosen.append), Row(button("Left"), button("Right"))]
    rows += [button("Off", enabled=False), *(button(str(number)) for number in range(20))]
    sheet = Sheet(ui, "List", rows, partial(chosen.append, "closed"))
    sheet.resize(Viewport(844, 390))
    return sheet


def test_a_tap_acts_once(sheet, chosen):
    touch(sheet, where(sheet, "Left"))
    assert chosen == ["Left"]


def test_a_cancelled_touch_and_a_disabled_button_do_nothing(sheet, chosen):
    x, y = where(sheet, "Left")
    touch(sheet, (x, y), end="cancel")
    touch(sheet, (x, y + 56))
    assert chosen == []


def test_dragging_scrolls_instead_of_pressing(sheet, chosen):
    x, y = where(sheet, "0")
    touch(sheet, (x, y), (x, y - 5000))
    assert chosen == []
    assert "19" in dict(sheet.targets())
    assert "0" not in dict(sheet.targets())


def test_a_row_scrolled_under_the_title_cannot_be_tapped(sheet, chosen):
    x, y = where(sheet, "0")
    touch(sheet, (x, y), (x, y - 300))
    touch(sheet, (x, sheet.rect.top + 30))
    assert chosen == []


def test_a_slider_follows_the_finger_past_its_end(sheet, chosen):
    x, y = where(sheet, "Volume")
    touch(sheet, (x + 60, y), (x + 900, y + 40))
    assert chosen[-1] == 1


def test_a_tap_outside_closes(sheet, chosen):
    touch(sheet, (5, 5))
    assert chosen == ["closed"]


def test_the_keyboard_reaches_every_row_and_scrolls_to_it(sheet, chosen):
    keys(sheet, "left down right confirm" + " down" * 21 + " confirm")
    assert chosen == [0.4, "Right", "19"]
    assert "19" in dict(sheet.targets())


def test_a_sheet_is_read_to_screen_readers(sheet, host):
    assert host.announced[-1].startswith("List\nVolume, 50%\nLeft\nRight")


def test_a_tap_completes_a_line_before_it_ends_it(ui, chosen):
    box = DialogueBox(ui, Speech("Mind the third stone."), Viewport(390, 844), chosen.append, transcript(ui))
    touch(box, (200, 200))
    assert (box.speaking, chosen) == (False, [])
    touch(box, (200, 200))
    assert chosen == [0]


def test_a_long_speech_is_paged_and_its_choices_wait_for_the_end(ui, chosen):
    box = DialogueBox(
        ui, Speech("word " * 50, choices=["Yes", "No"]), Viewport(390, 844), chosen.append, transcript(ui)
    )
    for _ in range(3):
        assert "No" not in dict(box.targets())
        touch(box, (200, 200))
    touch(box, (200, 200))
    touch(box, where(box, "No"))
    assert chosen == [1]


def test_a_swipe_that_starts_on_a_slider_scrolls_and_leaves_it_alone(sheet, chosen):
    x, y = where(sheet, "Volume")
    touch(sheet, (x + 100, y), (x + 103, y - 14), (x + 160, y - 200))
    assert chosen == []
    assert "Volume" not in dict(sheet.targets())


def test_a_tap_sets_a_slider(sheet, chosen):
    x, y = where(sheet, "Volume")
    touch(sheet, (x + 150, y))
    assert chosen == [0.9]


def test_a_finger_that_slips_sideways_in_a_list_still_presses(sheet, chosen):
    x, y = where(sheet, "0")
    touch(sheet, (x, y), (x + 16, y + 3))
    assert chosen == ["0"]


@pytest.mark.parametrize("size", [(390, 844), (497, 280)])
@pytest.mark.parametrize("dock", ["centre", "foot"])
def test_a_destructive_button_never_opens_under_the_finger(ui, size, dock):
    for y in range(0, size[1], 7):
        ui.stray_taps.position = finger = Point(size[0] * 2 // 3, y)
        answers = Row(Button("Keep", print), Button("Erase", print, destructive=True))
        sheet = Sheet(ui, "Sure?", [Text("word " * 40)], print, [answers], dock=dock)
        sheet.resize(viewport := Viewport(*size))
        assert viewport.safe.contains(sheet.rect)
        assert not any(rect.collidepoint(finger) for label, rect in sheet.targets() if label == "Erase")


def test_a_long_list_of_choices_scrolls(ui, chosen):
    box = DialogueBox(
        ui, Speech("", choices=list("abcdefgh")), Viewport(844, 390), chosen.append, transcript(ui)
    )
    assert "h" not in dict(box.targets())
    x, y = where(box, "b")
    touch(box, (x, y), (x, y - 500))
    touch(box, where(box, "h"))
    assert chosen == [7]


def test_a_row_widens_a_long_label_and_stacks_what_cannot_fit(ui):
    short, long = Button("No", print), Button("Unquestionably", print)
    stack(ui, [Row(short, long)], 0, 0, 200)
    assert (short.rect.top, long.rect.right) == (long.rect.top, 200)
    assert long.rect.width > ui.font.width(long.label)
    stack(ui, [Row(short, long)], 0, 0, 130)
    assert (long.rect.width, long.rect.top) == (130, short.rect.bottom + 8)
