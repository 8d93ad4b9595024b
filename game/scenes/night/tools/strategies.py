"""Bots that play a whole run of the Long Night on its simulations alone, for sweeps."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.campaign.exits import Outcome
from game.campaign.progress import Progress
from game.content.library import Library
from game.core.geometry import Point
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
from game.scenes.night.sim.run import Run, new_run
from game.scenes.rpg.request import Departed, Offer, OfferPanel, Visit, Walk
from game.scenes.rts import start as field_start
from game.scenes.rts.planned import field_ended
from game.scenes.rts.request import Field, FieldEnded
from game.scenes.rts.sim.commands import UseAbility
from game.scenes.rts.sim.kinds import ticks
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.tools.strategies import Deed, Send, play_out
from game.scenes.rts.tools.tactician import Tactician

LONGEST_FIELD = ticks(300)
CAUTIOUS_AFTER_FALLS, MOST_JUMPS = 2, 400
KEPT_FOR_THE_FIELD = 10


@dataclass(frozen=True)
class Style:
    noise_ms: float = 20
    """The deviation of its presses."""
    thinks: bool = True
    """Otherwise every choice, order and aim is made at random."""


@dataclass
class Played:
    run: Run
    fields: list[FieldEnded] = field(default_factory=list)
    requests: list[Field] = field(default_factory=list)


class Flailer:
    """Sends squads to random places, and throws their forces at others."""

    def __init__(self, match: Match, rng: Rng) -> None:
        self._match, self._rng = match, rng

    def decide(self) -> Deed | None:
        rng, side, terrain = self._rng, self._match.side, self._match.battlefield.terrain
        role, spot = (
            rng.choice(side.roles),
            Point(rng.uniform(0, terrain.width), rng.uniform(0, terrain.height)),
        )
        return UseAbility(role, spot) if side.ready(role) else Send(role, terrain.nearest_open(*spot))


def play_run(library: Library, seed: int, style: Style, leader: str = "") -> Played:
    """With everything unlocked, and by default each leader in turn. It passes the camp's visitors by."""
    rules, rng = load_rules(library), Rng(seed)
    played = Played(new_run(rules, seed, leader or list(rules.leaders)[seed % len(rules.leaders)]))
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
            daring = run.tally.falls < CAUTIOUS_AFTER_FALLS if style.thinks else rng.chance(0.5)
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
        while offer := choice(rules, run, visit, stall, progress, rng, style.thinks):
            progress = visit.take(progress, stall, offer)
    return progress


def choice(
    rules: RunRules,
    run: Run,
    visit: Visit,
    stall: OfferPanel,
    progress: Progress,
    rng: Rng,
    thinks: bool = True,
) -> Offer | None:
    """The next thing to take from a stall, if anything."""
    offers = [offer for offer in stall.offers if visit.can_take(progress, stall, offer)]
    if not thinks:
        return rng.choice(offers) if offers else None
    if stall.name == camp.SHRINE:
        return max(
            offers, key=lambda offer: sum(_merits(rules, run, offer.name)) + rng.random(), default=None
        )
    held, spare = progress.variables, progress.variables[visit.purse] - KEPT_FOR_THE_FIELD

    def lack(offer: Offer) -> float:
        """A squad that is missing comes first, since it brings a force; then a charm; then the weakest."""
        if offer.name in rules.charms:
            return 4 if sum(_merits(rules, run, offer.name)) >= 1 else 1000
        return held[offer.name] * rules.recruits[offer.name].worth

    return min((offer for offer in offers if offer.price <= spare), key=lack, default=None)


def _merits(rules: RunRules, run: Run, name: str) -> Iterator[float]:
    """It builds on what it holds, and takes what pays each night early and what fights late."""
    charm, left = rules.charms[name], 1 - run.nights / (len(rules.nights) - 1)
    yield 0.5 * min(2, sum(held.family == charm.family for held in run.held(rules)))
    yield 0.5 * bool(charm.needs)
    yield 0.8 if charm.acts_on_the_field else 2 * left - 0.6


def hold(library: Library, request: Field, style: Style, rng: Rng) -> FieldEnded:
    match = field_start.simulation(request, library)
    play_out(match, Tactician(match, rng) if style.thinks else Flailer(match, rng), rng, LONGEST_FIELD)
    return field_ended(match)
