from game.scenes.rts.request import Field
from tests.screens.catalogue import EVERYONE, decided, field, screen, start, tap


@screen
def field_wares():
    player = start(Field("capture", story=True, party=EVERYONE))
    player.scene.match.side.oil = 200
    player.wait(2.5)
    return tap(player, "field.lamp")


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
