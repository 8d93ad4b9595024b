"""Bots for the field. Each decides one thing at a time, from what a player can see, at a person's pace.

A bot's decision is a `Deed`. `field.py` does it through the pointer, and `commands_for` does it directly,
for sweeps of the simulation alone.
"""

from dataclasses import dataclass
from typing import Protocol

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts.sim.battlefield import heart_of
from game.scenes.rts.sim.commands import Build, BuyWare, Command, MoveUnits, SetOff, UseAbility
from game.scenes.rts.sim.goals import Capture, Escort, HoldOut
from game.scenes.rts.sim.kinds import LIGHT, Role, ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.simulation import Match

QUICKEST, SLOWEST = 0.8, 1.4
"""Seconds from one deed to the next."""
SAME_PLACE, NEAR_SITE = 70, 330
REPEAT_TICKS, STALLED_TICKS = ticks(12), ticks(45)


@dataclass(frozen=True)
class Send:
    """A squad, or with none the army, to a place or to light the lamp of a `site` there."""

    role: Role | None
    to: Point
    site: str = ""


@dataclass(frozen=True)
class UseAll:
    """A tap on the gold button, with the whole army selected."""


Deed = Send | UseAll | UseAbility | BuyWare | SetOff


class Bot(Protocol):
    def decide(self) -> Deed | None: ...


def commands_for(match: Match, deed: Deed) -> list[Command]:
    side = match.side
    if isinstance(deed, UseAll):
        return [UseAbility(role) for role in side.roles]
    if isinstance(deed, Send):
        units = tuple(unit.id for unit in (side.squads[deed.role] if deed.role else side.army))
        return [Build(units, deed.site) if deed.site else MoveUnits(units, deed.to)]
    return [deed]


def play_out(match: Match, bot: Bot, rng: Rng, longest: int) -> None:
    """Until the match is decided, or for `longest` ticks. The bot gets none of a player's slowed time."""
    acts_at = 0
    while match.won is None and match.tick < longest:
        deed = None
        if match.tick >= acts_at:
            deed, acts_at = bot.decide(), match.tick + ticks(rng.uniform(QUICKEST, SLOWEST))
        match.step(commands_for(match, deed) if deed else [])


def goal_of(match: Match, otherwise: Point) -> Send:
    """Where a tap on the objective's marker sends the army."""
    goal, terrain = match.goal, match.battlefield.terrain
    focus = goal.focus or otherwise
    if isinstance(goal, Capture):
        return Send(None, focus, next((site.name for site in goal.sites if site.at == focus), ""))
    if isinstance(goal, Escort):
        return Send(None, terrain.nearest_open(focus.x + 110, focus.y - 20))
    return Send(None, terrain.nearest_open(*focus))


def site_to_light(match: Match, near: Point, reach: float) -> LampSite | None:
    side = match.side
    if side.oil < side.price or match.goal.stage.cue == "ground":
        return None
    vacant = [site for name, site in match.state.sites.items() if site.role and side.known[name] is None]
    site = min(vacant, key=lambda site: near.distance_to(site.at), default=None)
    return site if site and (match.mission.skirmish or near.distance_to(site.at) < reach) else None


class Tapper:
    """Only taps the goal, lamp sites and the gold button."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._sent_to: Point | None = None
        self._sent_at = 0

    def decide(self) -> Deed | None:
        match, army = self._match, self._match.side.army
        if not army:
            return None
        fighting = sum(match.tick - unit.struck_at < ticks(2) for unit in army) > min(3, len(army) / 6)
        # Fliers over water can be out of every unit's reach, and yet in a force's.
        stalled = (
            match.tick - max(match.goal.began, *(unit.struck_at for unit in army)) > STALLED_TICKS
            and match.waves.marches
        )
        if (fighting or stalled) and any(self._usable(role) for role in match.side.roles):
            return UseAll()
        send = self._destination(heart_of(army))
        moved = self._sent_to is None or self._sent_to.distance_to(send.to) > SAME_PLACE * (1 + 2 * fighting)
        if moved or (not fighting and match.tick > self._sent_at + REPEAT_TICKS):
            self._sent_to, self._sent_at = send.to, match.tick
            return send
        return None

    def _usable(self, role: Role) -> bool:
        side = self._match.side
        ability = side.roster[role].ability
        return side.ready(role) and bool(ability and (not ability.force or side.aimed(role)))

    def _destination(self, heart: Point) -> Send:
        match = self._match
        busy = isinstance(match.goal, HoldOut) and match.waves.marches
        site = None if busy else site_to_light(match, heart, NEAR_SITE + 200 * (not match.side.built))
        return Send(None, site.at, site.name) if site and site.team != LIGHT else goal_of(match, heart)
