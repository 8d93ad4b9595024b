"""One random thing that a cat might do to the screen."""

from game.core.geometry import Point
from game.ui.input import Away, Pointer, Secondary, Wheel

SIZES = [(390, 844), (844, 390), (1280, 720), (320, 480)]
KEYS = ["up", "down", "left", "right", "space", "enter", "escape", "tab", "1", "2", "3", "4", "e", "h", "b"]


def paw(player):
    rng, host = player.rng, player.host
    width, height = host.viewport().size
    here, there = (Point(rng.uniform(0, width), rng.uniform(0, height)) for _ in range(2))
    avoided = player.text("pause.open"), player.text("pause.leave")
    targets = [target for target in player.targets() if target.label not in avoided]
    roll = rng.below(100)
    if roll < 40 and targets:
        player.tap(*rng.choice(targets).rect.center)
    elif roll < 70:
        player.press(*here, rng.choice((40, 90, 400, 700, 1100)))
    elif roll < 80:
        player.drag(here, there, hold=rng.chance(0.4))
    elif roll < 92:
        player.key(rng.choice(KEYS), rng.choice((50, 600)))
    elif roll < 99:
        now = host.time
        pinch = [Pointer("down", here, now, 1), Pointer("down", there, now, 2), Pointer("move", here, now, 2)]
        pinch += [Pointer("cancel", here, now + 50, 1), Pointer("up", there, now + 60, 2)]
        others = [Wheel(here, rng.uniform(-3, 3), now)], [Secondary(here, now)], [Away(rng.chance(0.3), now)]
        host.post(*rng.choice((pinch, *others)))
    else:
        host.resize(rng.choice(SIZES))
    player.wait(rng.uniform(0.1, 1.5))
