"""A double or triple tap on any target of any screen costs no story, coin, item, turn or result."""

import multiprocessing

import pytest

from game.core.geometry import Point
from game.ui.input import Pointer
from game.ui.stray_taps import StrayTaps
from game.ui.targets import PanelTarget
from tests.screens.every_screen import SCREENS

pytestmark = [
    pytest.mark.skipif(
        "fork" not in multiprocessing.get_all_start_methods(), reason="screens are copied by fork"
    ),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]

DOWN_MS = 40
SETTLED_MS = 1100
KEPT = ("scene", "paused", "mode", "status", "map", "money", "bag", "party", "flags", "score", "stones")
EVERY_BURST = [(taps, gap) for taps in (2, 3) for gap in (80, 150, 220, 300)]


def on_a_copy(work, *arguments):
    """In a forked process, since reaching a screen costs far more than tapping it."""
    context = multiprocessing.get_context("fork")
    results, sink = context.Pipe(duplex=False)
    child = context.Process(target=lambda: sink.send(work(*arguments)))
    child.start()
    sink.close()
    try:
        return results.recv()
    finally:
        child.join()


def holdings(player):
    """All that a stray tap could change: what is stored, owned, spent and on show."""
    state = player.state()
    held = {key: state.get(key) for key in KEPT}
    held["stored"] = dict(player.host.storage.texts)
    held["buttons"] = [target.label for target in player.targets() if isinstance(target, PanelTarget)]
    if battle := getattr(getattr(player.scene, "mode", None), "battle", None):
        held["fight"] = (
            [(each.hp, each.mp, sorted(each.statuses)) for each in battle.fighters],
            dict(battle.bag),
        )
    return held


def under(player, spot):
    return next((target.label for target in player.targets() if target.rect.collidepoint(spot)), None)


def after_taps(player, spot, taps, gap, only_on=None):
    """With `only_on`, the later taps are made only where that label is under the pointer."""
    start = player.host.time + 1000
    for number in range(taps):
        due = start + number * gap
        player.until(lambda due=due: player.host.time + player.host.frame_ms > due)
        if not number or only_on is None or under(player, spot) == only_on:
            player.host.post(Pointer("down", spot, due), Pointer("up", spot, due + DOWN_MS))
    player.until(lambda: player.host.time > start + SETTLED_MS)
    return holdings(player)


def losses(player, bursts, aims):
    """A burst must end as one tap does, or as taps that each found the same label under them."""
    player.wait(0.1)
    for label, rect in player.targets():
        for share in aims:
            spot = Point(rect.left + rect.width * share, rect.centery)
            once = on_a_copy(after_taps, player, spot, 1, 0)
            for taps, gap in bursts:
                after = on_a_copy(after_taps, player, spot, taps, gap)
                if after != once and after != on_a_copy(
                    after_taps, player, spot, taps, gap, under(player, spot)
                ):
                    changed = {
                        key: (once.get(key), value) for key, value in after.items() if once.get(key) != value
                    }
                    yield f"{taps} taps {gap} ms apart on {label!r}: {str(changed)[:300]}"


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in SCREENS if name.startswith(("slot", "shop", "ba", "two"))])
def test_a_triple_tap_loses_nothing_where_most_is_at_stake(name):
    assert list(losses(SCREENS[name](), [(3, 220)], aims=[0.75])) == []


@pytest.mark.soak
@pytest.mark.parametrize("name", SCREENS)
def test_no_double_or_triple_tap_loses_anything(name):
    assert list(losses(SCREENS[name](), EVERY_BURST, aims=[0.25, 0.75])) == []


def test_without_the_guard_the_same_sweep_finds_a_loss(monkeypatch):
    player = SCREENS["battle"]()
    monkeypatch.setattr(StrayTaps, "sift", lambda self, gesture: [gesture])
    assert any(repr(player.text("battle.item")) in loss for loss in losses(player, [(3, 220)], aims=[0.75]))
