"""A unit and the order that it shares with its group."""

from dataclasses import dataclass
from typing import Literal

from game.core.geometry import Point
from game.scenes.rts.sim.kinds import Kind
from game.scenes.rts.sim.routes import Flow

Stance = Literal["move", "attack", "hold", "stray"]

BRACE = 3.0
"""A unit that holds its ground is this many times harder to shift."""


@dataclass(slots=True, eq=False)
class Order:
    stance: Stance
    goal: Point
    flow: Flow | None = None
    spread: float = 0.0
    """Within this distance of the goal, each unit leaves the shared flow for its own slot."""
    calm_until: int = 0
    """Until this tick foes are ignored, so that a group can break off a fight."""
    quarry: "Unit | None" = None
    pace: float = 0.0
    """If not 0, nobody travels faster, so that the group stays together."""


class Unit:
    """Plain floats in slots: several times faster than vectors, at a thousand units a tick.

    While a tick is prepared, a unit reads only the first group of anyone's fields and writes only its own
    others. That is why the order of updates cannot matter.
    """

    __slots__ = (
        *("id", "kind", "team", "radius", "x", "y", "vx", "vy", "tile", "health", "order", "resting"),
        *("post_x", "post_y", "slot", "ready_at", "hurt_at", "struck_at", "flung_until", "boosted_until"),
        *("next_x", "next_y", "next_vx", "next_vy", "next_tile", "force_x", "force_y", "top_speed"),
        *("want_x", "want_y", "flock_x", "flock_y", "drift_x", "drift_y", "friends", "foes"),
        *("target", "flow", "direct", "arrived", "settled", "patience", "firmness", "faces_left"),
        *("flying", "open_until", "burning_until"),
    )

    def __init__(self, unit_id: int, kind: Kind, x: float, y: float, tile: int) -> None:
        self.id, self.kind, self.team, self.radius = unit_id, kind, kind.team, kind.radius
        self.x = self.next_x = self.post_x = x
        self.y = self.next_y = self.post_y = y
        self.vx = self.vy = self.next_vx = self.next_vy = 0.0
        self.tile = self.next_tile = tile
        self.health = kind.health
        self.order = Order("attack", Point(x, y))
        self.resting = not kind.speed
        self.slot = -1
        self.ready_at = self.flung_until = self.boosted_until = 0
        self.flying = False
        """Flung or charging: a `FlyingBody` moves it, and it neither thinks nor steers."""
        self.open_until = self.burning_until = 0
        self.hurt_at = self.struck_at = -1000

        self.top_speed = kind.speed
        self.force_x = self.force_y = 0.0
        self.want_x = self.want_y = 0.0
        """The velocity that it would like."""
        self.flock_x = self.flock_y = 0.0
        self.drift_x = self.drift_y = 0.0
        """The force of wind and water on it."""
        self.friends: list[Unit] = []
        self.foes: list[Unit] = []
        """Those that it may touch before it next looks round."""
        self.target: Unit | None = None
        self.flow: Flow | None = None
        self.direct = self.arrived = True
        self.patience = self.firmness = 1.0
        """How hard it keeps clear of friends."""
        self.settled = self.faces_left = False

    @property
    def position(self) -> Point:
        return Point(self.x, self.y)

    def inertia(self) -> float:
        return self.kind.mass * BRACE if self.order.stance == "hold" else self.kind.mass

    def guarded(self, tick: int) -> bool:
        return self.kind.guard is not None and tick >= self.open_until
