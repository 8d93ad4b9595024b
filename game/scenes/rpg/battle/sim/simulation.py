"""A fight, tick by tick: whose turn it is, and how long each part of it lasts.

Turns go round in one order, so everyone gets one turn between an enemy's signal and its move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from game.campaign.progress import Progress
from game.core.replay import digest_of
from game.core.rng import Rng
from game.scenes.rpg.battle.sim import moves
from game.scenes.rpg.battle.sim.commands import Act, LeaveBattle, Retry
from game.scenes.rpg.battle.sim.events import Began, Cornered, Event, Exploded, Marked, MoveLanded, Shifted
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.rewards import Rewards, award
from game.scenes.rpg.battle.sim.sides import Sides
from game.scenes.rpg.battle.sim.troops import Troop
from game.scenes.rpg.battle.sim.turn_order import TurnOrder
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import ATTACK, GUARD, Catalogue, Move

Phase = Literal["opening", "choosing", "windup", "recovery", "upkeep", "closing", "fleeing", "won", "lost"]

TICKS: dict[Phase, int] = {
    "opening": 24,
    "windup": 9,
    "recovery": 13,
    "upkeep": 9,
    "closing": 36,
    "fleeing": 15,
}
HEAVY_WINDUP, STANCE_WINDUP = 18, 2
LOSSES_BEFORE_ASSIST = 2


@dataclass(frozen=True)
class BattleResult:
    won: bool
    progress: Progress


class Battle(Sides):
    def __init__(
        self, catalogue: Catalogue, troop: Troop, progress: Progress, seed: int, assist: bool = False
    ) -> None:
        self.catalogue, self.troop, self.assist = catalogue, troop, assist
        self.tick = self.losses = 0
        self.result: BattleResult | None = None
        self.rewards: Rewards | None = None
        self._progress = progress
        self._rng = Rng(seed)
        self._line_up(progress)

    @property
    def offers_assist(self) -> bool:
        return self.losses >= LOSSES_BEFORE_ASSIST and not self.assist

    def supplies(self) -> list[Move]:
        return [item.use for item in self.catalogue.items.values() if item.use and self.bag.get(item.id)]

    def step(self, commands: Sequence[object]) -> list[Event]:
        self.tick += 1
        events: list[Event] = []
        if self.ticks_left:
            self.ticks_left -= 1
            if not self.ticks_left:
                events += self._advance()
        for command in commands:
            events += self._obey(command)
        return events

    def digest(self) -> str:
        fighters = [(each.hp, each.mp, each.statuses, each.step, each.aimed_at) for each in self.fighters]
        clock = (
            self.tick,
            self.phase,
            self.ticks_left,
            self._order.place,
            self.losses,
            self.assist,
            self._rng.state,
        )
        return digest_of(clock, fighters, self.bag, self.result)

    def _line_up(self, progress: Progress) -> None:
        party = members.fighters(self.catalogue, progress)
        self.party = [Fighter.of_member(index, self.catalogue, member) for index, member in enumerate(party)]
        self.enemies = []
        for index, enemy in enumerate(self.troop.enemies, len(party)):
            # Enemies of one kind start at different steps, so that their big moves do not all land at once.
            twins = sum(other.id == enemy.id for other in self.enemies)
            self.enemies.append(
                Fighter(index, enemy.id, enemy.stats, enemy.stats.hp, enemy=enemy, step=twins)
            )
        self.fighters = self.party + self.enemies
        self.bag = dict(progress.bag)
        self._order = TurnOrder(self.fighters)
        self._unburst = [each for each in self.enemies if each.enemy and each.enemy.bursts]
        self._under_way: tuple[Move, list[Fighter]] | None = None
        for fighter in self.enemies:
            self._take_aim(fighter)
        self._enter("opening")

    def _enter(self, phase: Phase, ticks: int = 0) -> None:
        self.phase = phase
        self.phase_ticks = self.ticks_left = ticks or TICKS.get(phase, 0)

    def _obey(self, command: object) -> Iterator[Event]:
        if isinstance(command, Act) and self.phase == "choosing":
            yield from self._act(command)
        elif isinstance(command, Retry) and self.phase == "lost":
            self.assist = self.assist or (command.assist and self.offers_assist)
            self._line_up(members.heal(self._progress))
        elif isinstance(command, LeaveBattle) and self.phase == "choosing":
            self._enter("fleeing")
        elif isinstance(command, LeaveBattle) and self.phase in ("won", "lost"):
            self.result = (
                BattleResult(True, self.rewards.progress)
                if self.rewards
                else BattleResult(False, self._progress)
            )

    def _act(self, command: Act) -> Iterator[Event]:
        actor, basic = self.actor, self.catalogue.moves
        known = self.supplies() if command.supply else [basic[ATTACK], basic[GUARD], *actor.skills]
        move = next((move for move in known if move.id == command.move), None)
        if move is None or not actor.can_use(move):
            return
        reach = self.candidates(actor, move)
        if targets := [each for each in reach if each.index == command.target or not move.picks_target]:
            actor.mp -= move.cost
            if command.supply:
                self.bag[move.id] -= 1
            yield self._begin(move, targets)

    def _begin(self, move: Move, targets: list[Fighter]) -> Began:
        self._under_way = (move, targets)
        self._enter("windup", HEAVY_WINDUP if move.grave else STANCE_WINDUP if move.aim == "self" else 0)
        return Began(self.actor.index, move, tuple(target.index for target in targets))

    def _advance(self) -> Iterator[Event]:
        if self.phase == "fleeing":
            self.result = BattleResult(False, self._progress)
        elif self.phase == "closing":
            self._conclude()
        elif self.phase == "windup" and self._under_way:
            yield from self._land(*self._under_way)
        elif self._decided():
            self._enter("closing")
        elif self.phase == "recovery" and (events := self._end_turn()):
            yield from events
            self._enter("upkeep")
        else:
            yield from self._next_turn()

    def _land(self, move: Move, targets: list[Fighter]) -> Iterator[Event]:
        actor = self.actor
        yield MoveLanded(move, tuple(target.index for target in targets))
        lucky = move.harms and self._rng.below(100) < actor.stats.luck
        for target in targets:
            yield from moves.resolve(actor, move, target, self.assist, lucky)
            yield from self._shift(move, target)
        yield from self._aftermath()
        if move.harms:
            actor.statuses.pop("bold", None)
        if actor.standing:
            yield from moves.kindle(actor, move.gain)
        self._enter("recovery")

    def _shift(self, move: Move, target: Fighter) -> Iterator[Event]:
        if not (move.shift and target.standing) or (move.hostile and moves.blocks(target, move)):
            return
        if move.shift == "later":
            self._order.put_last(target)
        elif not self._order.grant_extra(target):
            return
        yield Shifted(target.index, move.shift)

    def _aftermath(self) -> Iterator[Event]:
        """The fallen burst, which may fell others, and shields drop with whoever kept them up."""
        while fallen := next((each for each in self._unburst if not each.standing), None):
            self._unburst.remove(fallen)
            if (reach := self.burst_reach(fallen)) and fallen.enemy and (move := fallen.enemy.bursts):
                yield Exploded(fallen.index, move, tuple(each.index for each in reach))
                for target in reach:
                    yield from moves.resolve(fallen, move, target, self.assist, lucky=False)
        for fighter in self.fighters:
            if not fighter.standing or "daze" in fighter.statuses:
                self._drop_shields(fighter)

    def _drop_shields(self, shielder: Fighter) -> None:
        for fighter in self.fighters:
            if fighter.shielder == shielder.index:
                fighter.statuses.pop("shield", None)

    def _end_turn(self) -> list[Event]:
        actor = self.actor
        events = [*(moves.upkeep(actor) if actor.standing else ()), *self._aftermath()]
        if actor.enemy and actor.standing:
            actor.step, actor.harm_taken = actor.step + 1, 0
            # Only now, so that a signal is never taken back.
            for phase in actor.enemy.phases[actor.phase :][:1]:
                if actor.hp * 100 <= actor.stats.hp * phase.below:
                    actor.phase, actor.step = actor.phase + 1, 0
                    events.append(Cornered(actor.index, phase.says))
            self._take_aim(actor)
        return events

    def _next_turn(self) -> Iterator[Event]:
        if self.phase != "opening":
            self._order.advance()
        actor = self.actor
        actor.statuses = moves.at_ease(actor)
        self._drop_shields(actor)
        yield from self._open_turn()

    def _open_turn(self) -> Iterator[Event]:
        actor = self.actor
        if "daze" in actor.statuses:
            yield Marked(actor.index, "daze")
            self._enter("recovery")
        elif move := actor.intent:
            yield self._begin(move, self.victims(actor, move))
        else:
            self._enter("choosing")

    def _take_aim(self, enemy: Fighter) -> None:
        if standing := [fighter for fighter in self.party if fighter.standing]:
            hunts = enemy.intent and enemy.intent.hunts
            prey = min(standing, key=lambda fighter: fighter.hp) if hunts else self._rng.choice(standing)
            enemy.aimed_at = prey.index

    def _decided(self) -> bool:
        return not all(any(fighter.standing for fighter in side) for side in (self.party, self.enemies))

    def _conclude(self) -> None:
        if any(fighter.standing for fighter in self.party):
            self.rewards = award(self.catalogue, self.troop, self._progress, self.party, self.bag)
            self._enter("won")
        else:
            self.losses += 1
            self._enter("lost")
