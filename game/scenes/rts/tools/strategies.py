"""Bots for the field. Each decides one thing at a time, from what a player can see, at a person's pace.

A bot's decision is a `Deed`. `bot.py` does it through the pointer, and `commands_for` does it directly,
for sweeps of the simulation alone.
"""

from dataclasses import dataclass
from typing import Protocol

from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rts.commander import can_afford, is_wasted, order_for, recruits_on_offer
from game.scenes.rts.sim.commands import BuyWare, Command, SetOff, UseAbility
from game.scenes.rts.sim.goals import Escort
from game.scenes.rts.sim.kinds import Role, ticks
from game.scenes.rts.sim.lamp_sites import LampSite
from game.scenes.rts.sim.simulation import Match

QUICKEST, SLOWEST = 0.8, 1.4
"""Seconds from one deed to the next."""
REPEAT_TICKS = ticks(12)


@dataclass(frozen=True)
class Send:
    """A squad, or with none every squad, to a place."""

    role: Role | None
    to: Point


Deed = Send | UseAbility | BuyWare | SetOff


class Bot(Protocol):
    def decide(self) -> Deed | None: ...


def commands_for(match: Match, deed: Deed) -> list[Command]:
    if isinstance(deed, Send):
        return [order_for(match, match.side.squads[deed.role] if deed.role else match.side.army, deed.to)]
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
    """Where the objective's marker is, or beside a barge the bank that the army is on."""
    goal, terrain = match.goal, match.battlefield.terrain
    focus = goal.focus or otherwise
    return Send(
        None,
        terrain.nearest_open(*(Point(focus.x + 110, focus.y - 20) if isinstance(goal, Escort) else focus)),
    )


def muster(match: Match) -> BuyWare | None:
    """What a tap on the Muster button would buy, if it is lit."""
    offer = recruits_on_offer(match)
    return BuyWare(offer[0].name, offer[1].name) if offer and can_afford(match, *offer) else None


def site_to_light(match: Match, near: Point, reach: float) -> LampSite | None:
    side = match.side
    if side.oil < side.price or match.goal.stage.cue == "ground":
        return None
    vacant = [site for name, site in match.state.sites.items() if site.role and side.known[name] is None]
    site = min(vacant, key=lambda site: near.distance_to(site.at), default=None)
    return site if site and (match.mission.skirmish or near.distance_to(site.at) < reach) else None


class Tapper:
    """Only taps buttons: a force when a foe is in its reach, and Muster. It places and aims nothing."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def decide(self) -> Deed | None:
        side = self._match.side
        forces = (UseAbility(role) for role in side.roles if side.ready(role))
        return next((force for force in forces if not is_wasted(side, force)), None) or muster(self._match)


class Late:
    """Does what another bot decided one turn ago, which is about a second."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._next: Deed | None = None

    def decide(self) -> Deed | None:
        due, fresh = self._next, self._bot.decide()
        again = isinstance(due, UseAbility) and isinstance(fresh, UseAbility) and due.role == fresh.role
        self._next = None if again or fresh == due else fresh
        return due
