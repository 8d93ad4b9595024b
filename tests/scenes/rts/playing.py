"""A field open in a player's hands."""

from game.core.geometry import Point
from game.scenes.rts.request import Field
from game.scenes.rts.sim.battlefield import heart_of
from game.tools.player import Player
from game.ui.input import Pointer

PARTY = ("sky", "orla", "finch", "tam")
STORY = {"herd": 1, "hold": 2, "escort": 3, "capture": 4, "boss": 4}
GROUND = (200, 560)


def playing(mission="hold", **options):
    player = Player(Field(mission), **{"fps": 20, "draw_every": 10, **options})
    player.wait(0.3)
    return player


def last_command(player):
    player.wait(0.3)
    return player.scene.recorder.log[-1][1]


def ids(units):
    return tuple(unit.id for unit in units)


def crowd_of(player, kind, count, across, down):
    """So many foes, that far from the army's heart."""
    match, heart = player.scene.match, heart_of(player.scene.match.side.army)
    at = Point(heart.x + across, heart.y + down)
    foes = match.battlefield.add_group([match.setup.kinds[kind]] * count, at)
    player.wait(0.3)
    return foes


def hold_aim(player, label, at):
    """Drags from a gold button to a place on the map, and returns how to let go."""
    start, host = Point(*player.target(label).rect.center), player.host
    host.post(Pointer("down", start, host.time), Pointer("move", Point(start.x, start.y - 50), host.time))
    player.frame()
    end = player.scene.camera.to_screen(at)
    host.post(Pointer("move", end, host.time))
    player.wait(0.2)
    player.app.draw()
    return lambda spot=end: player.host.post(Pointer("up", Point(*spot), player.host.time))
