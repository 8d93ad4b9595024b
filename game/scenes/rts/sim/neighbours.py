"""What a unit makes of those next to it: whom to avoid, whom to wake and whom to queue behind."""

from game.scenes.rts.sim.spatial_hash import SpatialHash
from game.scenes.rts.sim.terrain import STILL, Vector
from game.scenes.rts.sim.unit import Unit

SLACK = 5.0
"""Neighbours this far from touching are watched until the next look."""
PASSING_FIRMNESS = 0.3
STALLED_SHARE, PATIENCE_LOST, PATIENCE_REGAINED = 0.25, 0.8, 0.1
CRUSH = 4
"""With this many friends about it, a unit waits for anyone."""
KEEPING_UP = 40.0 * 80.0
"""A friend's velocity dotted with the one wanted: about half pace, the same way."""
SIDESTEP, PRESSING_ON = 0.6, 0.4


def look_round(unit: Unit, near: SpatialHash) -> None:
    x, y, team, close = unit.x, unit.y, unit.team, unit.radius + SLACK
    friends, foes = [], []
    for other in near.around(x, y):
        across, down, reach = other.x - x, other.y - y, close + other.radius
        if across * across + down * down < reach * reach and other is not unit:
            if other.team == team:
                friends.append(other)
            elif other.health > 0:
                foes.append(other)
    unit.friends, unit.foes = friends, foes


def make_way(unit: Unit, nudged: list[Unit]) -> list[Unit]:
    """For a traveller: wake the idle so that they step aside, and return the mates that it travels with.

    It gives way less to the idle and to those under other orders, and so slips through them. If it still
    makes no headway it minds its friends less and less, so that no crowd can hold it for good.
    """
    x, y = unit.want_x, unit.want_y
    if unit.vx * x + unit.vy * y < STALLED_SHARE * (x * x + y * y):
        unit.patience *= PATIENCE_LOST
    elif unit.patience < 1:
        unit.patience = min(1.0, unit.patience + PATIENCE_REGAINED)
    mates, order = [], unit.order
    for friend in unit.friends:
        if friend.resting:
            nudged.append(friend)
        elif friend.order is order:
            mates.append(friend)
    passing = 2 * len(mates) < len(unit.friends) and not unit.arrived
    unit.firmness = unit.patience * PASSING_FIRMNESS if passing else unit.patience
    return mates


def queue(unit: Unit, want: Vector) -> Vector:
    """Go round friends who have stopped in the way, or wait behind them, so that a front does not pile up.

    Outside a crush, a unit pushes past lighter friends.
    """
    (want_x, want_y), x, y = want, unit.x, unit.y
    mass = 0.0 if len(unit.friends) >= CRUSH else unit.kind.mass
    left = right = False
    for friend in unit.friends:
        across, down = friend.x - x, friend.y - y
        ahead = across * want_x + down * want_y
        if ahead > 0.0 and friend.kind.mass >= mass and friend.vx * want_x + friend.vy * want_y < KEEPING_UP:
            if across * want_y > down * want_x:
                left = True
            else:
                right = True
    if left == right:
        return STILL if left else want
    turn = SIDESTEP if left else -SIDESTEP
    return want_x * PRESSING_ON - want_y * turn, want_y * PRESSING_ON + want_x * turn
