"""Every screen in every window: no clipped text, no overlapping control, no target out of reach."""

from itertools import combinations, product

import pytest
from pygame import Rect

from game.ui.controls import Controls
from game.ui.input import Wheel
from game.ui.viewport import TARGET
from tests.screens.every_screen import SCREENS
from tests.screens.lettering import lettering_faults

UPRIGHT = [(320, 568), (360, 640), (390, 844), (412, 915), (768, 1024)]
WIDE = [(568, 320), (667, 375), (740, 360), (844, 390), (1024, 768), (1280, 720), (1920, 1080)]
EVERY_WINDOW = list(product(UPRIGHT + WIDE, (1, 2.625, 3)))
HARDEST_WINDOWS = [
    ((320, 568), 2.625),
    ((320, 568), 1),
    ((568, 320), 2.625),
    ((740, 360), 2.625),
    ((390, 844), 3),
    ((1920, 1080), 1),
]
SLIVERS = [(390, 8), (8, 844), (1, 1)]


def show_in(player, size, ratio=1):
    player.host.resize(size, ratio)
    player.app.update()
    player.app.ui.notices.clear()


def live_controls(player, monkeypatch):
    """Each enabled control that the screen holds, including those that are scrolled out of view."""
    found, targets = [], Controls.targets
    with monkeypatch.context() as spying:
        spying.setattr(Controls, "targets", lambda self: found.extend(self.controls) or targets(self))
        player.targets()
    return [control for control in found if control.enabled]


def faults_in(player, monkeypatch):
    window = Rect((0, 0), player.host.viewport().size)
    faults, reached = set(), set()
    scrolling, last = player.target(player.text("ui.list")), None
    for stop in range(400 if scrolling else 1):
        if scrolling:
            player.host.post(Wheel(scrolling.rect.center, 0.25 if stop else -1000, player.host.time))
            player.app.update()
        controls = live_controls(player, monkeypatch)
        places = [tuple(control.rect) for control in controls]
        offered = {id(target.rect) for target in player.targets()}
        shown = [control for control in controls if id(control.rect) in offered]
        ended = places == last
        if ended or stop % 8 == 0:
            faults.update(lettering_faults(player, paged=player.state().get("mode") == "dialogue"))
        faults.update(control_faults(shown, window))
        reached.update(control.label for control in shown)
        if ended:
            break
        last = places
    return faults | {
        f"{each.label!r} cannot be scrolled into view" for each in controls if each.label not in reached
    }


def control_faults(controls, window):
    for control in controls:
        if not window.contains(control.rect):
            yield f"{control.label!r} is off the screen"
        if min(control.rect.size) < TARGET:
            yield f"{control.label!r} is too small to tap"
    for first, second in combinations(controls, 2):
        if first.rect.colliderect(second.rect):
            yield f"{first.label!r} overlaps {second.label!r}"


def layout_faults(player, windows, monkeypatch):
    faults = {}
    for _ in range(3):  # Panels slide in as frames are drawn.
        player.wait(0.1)
        player.app.draw()
    for size, ratio in windows:
        show_in(player, size, ratio)
        for fault in sorted(faults_in(player, monkeypatch)):
            faults.setdefault(fault, []).append(f"{size[0]}x{size[1]}@{ratio}")
    return [f"{fault} at {', '.join(windows)}" for fault, windows in faults.items()]


@pytest.mark.slow
@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_fits_the_hardest_windows_and_survives_slivers(name, monkeypatch):
    player = SCREENS[name]()
    if faults := layout_faults(player, HARDEST_WINDOWS, monkeypatch):
        pytest.fail("\n".join(faults), pytrace=False)
    for size in SLIVERS:
        show_in(player, size)
        player.frame()
        player.app.draw()


@pytest.mark.soak
@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_fits_every_window(name, monkeypatch):
    if faults := layout_faults(SCREENS[name](), EVERY_WINDOW, monkeypatch):
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize(
    ("write", "fault"),
    [
        (lambda ui, screen: ui.write(screen, ui.shorten("A long label", 40), topleft=(9, 9)), "is cut to"),
        (lambda ui, screen: screen.blit(ui.font.render("Adrift", (9, 9, 9)), (370, 99)), "off the screen"),
        (lambda ui, screen: ui.write_in(screen, "Unbreakable", Rect(9, 9, 50, 90)), "is broken"),
        (
            lambda ui, screen: [ui.write(screen, word, topleft=(9, 9)) for word in ("One", "Two")],
            "runs into",
        ),
        (
            lambda ui, screen: (
                ui.skin.box(screen, "plain", Rect(30, 9, 40, 40)),
                ui.write(screen, "Far too wide", center=(50, 29)),
            ),
            "spills out",
        ),
    ],
)
def test_each_way_of_spoiling_text_is_noticed(write, fault, monkeypatch):
    player = SCREENS["jump_start"]()
    monkeypatch.setattr(player.scene, "draw", lambda screen, frame: write(player.app.ui, screen))
    (found,) = lettering_faults(player)
    assert fault in found
