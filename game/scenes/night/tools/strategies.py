"""Bots that play a whole run of the Long Night on its simulations alone, for sweeps."""

from dataclasses import dataclass, field
from typing import Literal

from game.campaign.exits import Outcome
from game.campaign.progress import Progress
from game.content.library import Library
from game.core.rng import Rng
from game.scenes.jump import start as jump_start
from game.scenes.jump.request import Crossed, Jump
from game.scenes.jump.sim.commands import BeginCharge, Choose, ReleaseCharge
from game.scenes.jump.sim.simulation import Status
from game.scenes.jump.sim.timing import ticks_in
from game.scenes.night.load import load_rules
from game.scenes.night.sim import camp
from game.scenes.night.sim.flow import apply_outcome, next_request
from game.scenes.night.sim.rules import RunRules
from game.scenes.night.sim.run import Run, daily_run, new_run
from game.scenes.rpg.request import Departed, Offer, OfferPanel, Visit, Walk
from game.scenes.rts import start as field_start
from game.scenes.rts.commander import is_wasted
from game.scenes.rts.planned import field_ended
from game.scenes.rts.request import Field, FieldEnded
from game.scenes.rts.sim.commands import UseAbility
from game.scenes.rts.sim.kinds import Force, Role, ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.sim.unit import Unit
from game.scenes.rts.tools.strategies import Bot, Deed, play_out
from game.scenes.rts.tools.tactician import Tactician

LONGEST_FIELD = ticks(300)
CAUTIOUS_AFTER_FALLS, MOST_JUMPS = 2, 400
KEPT_FOR_THE_FIELD = 10


@dataclass(frozen=True)
class Style:
    noise_ms: float = 20
    """The deviation of its presses."""
    fights: Literal["not", "unaimed", "aimed"] = "aimed"
    drafts: bool = True
    """Otherwise it takes any charm of the three."""


STYLES = {
    "idle": Style(fights="not"),
    "unaimed": Style(fights="unaimed"),
    "random-draft": Style(drafts=False),
    "best": Style(),
}
"""All cross and shop alike."""


@dataclass
class Played:
    run: Run
    fields: list[FieldEnded] = field(default_factory=list)
    requests: list[Field] = field(default_factory=list)


class Idler:
    def decide(self) -> Deed | None:
        return None


class Unaimed(Tactician):
    """Places its squads as well as any, but only taps their forces."""

    def _aim(self, role: Role, force: Force, foes: list[Unit]) -> UseAbility | None:
        return None if is_wasted(self._side, tap := UseAbility(role)) else tap


def fighter(style: Style, match: Match, rng: Rng) -> Bot:
    return (
        Idler() if style.fights == "not" else (Tactician if style.fights == "aimed" else Unaimed)(match, rng)
    )


def play_run(library: Library, seed: int, style: Style, leader: str = "", daily: bool = False) -> Played:
    """With everything unlocked, and by default each leader in turn. It passes the camp's visitors by."""
    rules, rng = load_rules(library), Rng(seed)
    leader = leader or list(rules.leaders)[seed % len(rules.leaders)]
    played = Played(daily_run(rules, seed) if daily else new_run(rules, seed, leader))
    while not played.run.over:
        request = next_request(rules, played.run)
        outcome: Outcome
        if isinstance(request, Jump):
            outcome = cross(library, request, style, rng)
        elif isinstance(request, Walk):
            assert request.visit and request.progress
            outcome = Departed(shop(rules, played.run, request.visit, request.progress, style, rng))
        else:
            assert isinstance(request, Field)
            played.requests.append(request)
            played.fields.append(outcome := hold(library, request, style, rng))
        played.run = apply_outcome(rules, played.run, outcome)
    return played


def cross(library: Library, request: Jump, style: Style, rng: Rng) -> Crossed:
    run = jump_start.simulation(request, library)
    for _ in range(MOST_JUMPS):
        while run.status is not Status.IDLE:
            run.run_until(run.tick + ticks_in(200))
        if run.over:
            break
        if other := run.other_target:
            daring = run.tally.falls < CAUTIOUS_AFTER_FALLS
            run.obey([Choose(other.stone.leftward)] if run.route.is_risky(other) == daring else [])
        held_ms = max(1, round(run.perfect_hold() + rng.normal(style.noise_ms)))
        run.obey([BeginCharge()])
        run.run_until(run.tick + ticks_in(held_ms))
        run.obey([ReleaseCharge(held_ms)])
    tally = run.tally
    return Crossed(
        tally.wisps, 0.0, tally.centres, tally.falls, (), run.route.flock(tally.wisps, tally.centres)
    )


def shop(rules: RunRules, run: Run, visit: Visit, progress: Progress, style: Style, rng: Rng) -> Progress:
    for stall in visit.stalls:
        while offer := choice(rules, run, visit, stall, progress, rng, style):
            progress = visit.take(progress, stall, offer)
    return progress


def choice(
    rules: RunRules,
    run: Run,
    visit: Visit,
    stall: OfferPanel,
    progress: Progress,
    rng: Rng,
    style: Style,
) -> Offer | None:
    """The next thing to take from a stall, if anything."""
    offers = [offer for offer in stall.offers if visit.can_take(progress, stall, offer)]
    if stall.name == camp.SHRINE:
        rules = run.played_by(rules)
        return max(
            offers,
            key=lambda offer: style.drafts * _merit(rules, run, offer.name) + rng.random(),
            default=None,
        )
    held, spare = progress.variables, progress.variables[visit.purse] - KEPT_FOR_THE_FIELD

    def lack(offer: Offer) -> float:
        """A squad that is missing comes first, since it brings a force; then a charm; then the weakest."""
        return 4 if offer.name in rules.charms else held[offer.name] * rules.recruits[offer.name].worth

    return min((offer for offer in offers if offer.price <= spare), key=lack, default=None)


def _merit(rules: RunRules, run: Run, name: str) -> float:
    """It builds toward the greatest set that the boss will not smother, and then avoids more foes."""
    charm, boss = rules.charms[name], run.boss(rules)
    held, sets = len(run.kin(rules, charm.family)), rules.sets(charm.family)
    if (sets and held >= sets[-1].set) or (boss and boss.smothers == charm.family):
        return -2.0 * bool(charm.dread)
    return 2.0 * (1 + held)


def hold(library: Library, request: Field, style: Style, rng: Rng) -> FieldEnded:
    match = field_start.simulation(request, library)
    play_out(match, fighter(style, match, rng), rng, LONGEST_FIELD)
    return field_ended(match)
