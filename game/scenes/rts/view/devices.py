"""Sluices, casks and bells where they stand, and casks as they roll."""

from game.scenes.rts.sim.devices import Device
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.figure import Figure, centred
from game.scenes.rts.view.sprites import WALK_FRAMES, FieldSprites

READY, WORKING, SPENT = 0, 1, 3
WORKING_TICKS = ticks(1.5)
STAND_INS = {"gust": "sluice", "roll": "cask"}
"""For a pack's device that has no pictures, by its force. Any other looks like a bell."""


def device_figures(match: Match, sprites: FieldSprites, zoom: float) -> list[Figure]:
    figures = [
        centred(sprites.picture(_frame(device, match.tick, sprites), zoom, False), *device.at, zoom)
        for device in match.state.devices
    ]
    for flight in match.battlefield.impacts.air.flights if match.state.devices else ():
        if flight.unit is None:
            picture = sprites.picture(f"rolling_{flight.age % WALK_FRAMES}", zoom, False)
            figures.append(centred(picture, flight.x, flight.y, zoom, flight.vx, flight.vy))
    return figures


def _frame(device: Device, tick: int, sprites: FieldSprites) -> str:
    kind, since = device.kind, tick - device.ready_at + ticks(device.kind.cooldown)
    name = kind.name if sprites.has(f"device_{kind.name}_0") else STAND_INS.get(kind.force.shape, "bell")
    state = READY if device.ready else WORKING + since // 4 % 2 if since < WORKING_TICKS else SPENT
    return f"device_{name}_{state}"
