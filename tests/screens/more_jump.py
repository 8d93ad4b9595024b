from game.scenes.jump.request import CrossingPlan, Jump, Prize
from tests.screens.catalogue import screen, start, tap

BELLS = Prize("bell", 2, "item.tiny_bell", "tiny_bell")


def hop_until(player, done):
    while not done():
        hold = player.state()["hold_ms"]
        player.press(*player.scene.viewport.safe.center, hold) if hold else player.wait(0.3)
    player.wait(0.5)
    return player


@screen
def crossing_with_looks():
    return start(Jump(crossing="gorge", medals=9))


@screen
def jump_start_with_looks():
    return start(Jump(medals=9))


@screen
def jumper_looks():
    return tap(crossing_with_looks(), "jump.looks")


@screen
def crossing_fork():
    player = start(Jump(plan=CrossingPlan(5, forks=((BELLS, Prize(count=12)),))))
    return hop_until(player, lambda: player.scene.run.other_target)


@screen
def planned_result():
    player = start(Jump(plan=CrossingPlan(2, prizes=(BELLS,))))
    return hop_until(player, lambda: player.scene.card)
