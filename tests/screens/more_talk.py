"""Looking back at what was said, and a line that was read before."""

from tests.screens.catalogue import meet, screen, tap

LINE = "The river is high tonight, and the lanterns on the far bank went out one by one."


@screen
def dialogue_read_before():
    player = meet(say=f"{LINE}\nGo.\n{LINE}")
    for _ in range(2):
        player.wait(2)
        tap(player, "ui.next")
    player.wait(2)
    return player


@screen
def dialogue_log():
    return tap(dialogue_read_before(), "talk.log")
