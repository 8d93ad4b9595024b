from game.scenes.rts.commander import order_for
from game.scenes.rts.request import Field
from tests.screens.catalogue import EVERYONE, decided, field, screen, start


@screen
def field_aiming_lesson():
    player = start(Field("capture", story=True, party=EVERYONE))
    player.scene.recorder.send(
        order_for(player.scene.match, player.scene.match.side.army, player.scene.match.goal.focus)
    )
    player.until(lambda: player.scene.lesson.slows_time)
    return player


@screen
def field_hopeless():
    player = start(Field("hold", story=True, party=EVERYONE[:2]))
    match = player.scene.match
    player.wait(2.5)
    for unit in match.side.army[1:]:
        match.battlefield.fell(unit)
    player.until(lambda: match.hopeless_at)
    return player


@screen
def field_medals():
    return decided(field(), won=True)
