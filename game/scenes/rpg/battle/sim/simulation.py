"""A fight, tick by tick: whose turn it is, and how long each beat of it lasts.

Turns go round in one fixed order, so everyone gets exactly one turn between a shadow's signal and its move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from game.campaign.progress import Progress
from game.core.replay import digest_of
from game.core.rng import Rng
from game.scenes.rpg.battle.sim import effects
from game.scenes.rpg.battle.sim.commands import Act, Leave, Retry
from game.scenes.rpg.battle.sim.events import Began, Cornered, Event, Marked, MoveLanded
from game.scenes.rpg.battle.sim.fighter import Fighter
from game.scenes.rpg.battle.sim.rewards import Rewards, award
from game.scenes.rpg.battle.sim.troops import Troop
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
class Result:
    won: bool
    progress: Progress


class Battle:
    def __init__(
        self, catalogue: Catalogue, troop: Troop, progress: Progress, seed: int, assist: bool = False
    ) -> None:
        self.catalogue, self.troop, self.assist = catalogue, troop, assist
        self.tick = self.losses = 0
        self.result: Result | None = None
        self.rewards: Rewards | None = None
        self._progress = progress
        self._rng = Rng(seed)
        self._muster(progress)

    @property
    def actor(self) -> Fighter:
        return self._order[self._turn]

    @property
    def offers_assist(self) -> bool:
        return self.losses >= LOSSES_BEFORE_ASSIST and not self.assist

    def upcoming(self) -> list[Fighter]:
        """One round of turns, starting with the present one."""
        order = self._order[self._turn :] + self._order[: self._turn]
        return [fighter for fighter in order if fighter.standing]

    def supplies(self) -> list[Move]:
        return [item.use for item in self.catalogue.items.values() if item.use and self.bag.get(item.id)]

    def candidates(self, actor: Fighter, move: Move) -> list[Fighter]:
        """Everyone that a move could reach."""
        if move.aim == "self":
            return [actor]
        side = self.party if actor.friendly != move.hostile else self.enemies
        return [fighter for fighter in side if fighter.standing != (move.aim == "fallen")]

    def victims(self, enemy: Fighter) -> list[Fighter]:
        """Whom a shadow's signalled move will reach as things stand."""
        move = enemy.intent
        reach = self.candidates(enemy, move) if move else []
        if not (move and move.picks_target and reach):
            return reach
        if not move.hostile:
            return [max(reach, key=lambda ally: ally.stats.hp - ally.hp)]
        sheltering = [each for each in reach if "shelter" in self._as_met(each, enemy).statuses]
        return (sheltering or [each for each in reach if each.index == enemy.mark] or reach)[:1]

    def forecast(self, enemy: Fighter, fighter: Fighter) -> int:
        """The harm that a shadow's signalled move will do to one of the party."""
        move = enemy.intent
        if move and move.harms and fighter in self.victims(enemy):
            return effects.blow(enemy, move, self._as_met(fighter, enemy), self.assist).amount
        return 0

    def threat(self, fighter: Fighter) -> int:
        return sum(self.forecast(enemy, fighter) for enemy in self.enemies)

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
        fighters = [(each.hp, each.mp, each.statuses, each.beat, each.mark) for each in self.fighters]
        clock = (
            self.tick,
            self.phase,
            self.ticks_left,
            self._turn,
            self.losses,
            self.assist,
            self._rng.state,
        )
        return digest_of(clock, fighters, self.bag, self.result)

    def _as_met(self, fighter: Fighter, enemy: Fighter) -> Fighter:
        """A fighter whose turn comes before the enemy's will have dropped any stance by then."""
        order = self.upcoming()
        if 0 < order.index(fighter) < order.index(enemy):
            return replace(fighter, statuses=effects.at_ease(fighter))
        return fighter

    def _muster(self, progress: Progress) -> None:
        party = members.fighters(self.catalogue, progress)
        self.party = [Fighter.of_member(index, self.catalogue, member) for index, member in enumerate(party)]
        self.enemies: list[Fighter] = []
        for index, enemy in enumerate(self.troop.enemies, len(party)):
            # Shadows of one kind start at different beats, so that their big moves do not all land at once.
            twins = sum(other.id == enemy.id for other in self.enemies)
            self.enemies.append(
                Fighter(index, enemy.id, enemy.stats, enemy.stats.hp, enemy=enemy, beat=twins)
            )
        self.fighters = self.party + self.enemies
        self.bag = dict(progress.bag)
        self._order = sorted(self.fighters, key=lambda fighter: -fighter.stats.agility)
        self._turn = 0
        self._animation: tuple[Move, list[Fighter]] | None = None
        for shadow in self.enemies:
            self._take_aim(shadow)
        self._enter("opening")

    def _enter(self, phase: Phase, ticks: int = 0) -> None:
        self.phase = phase
        self.phase_ticks = self.ticks_left = ticks or TICKS.get(phase, 0)

    def _obey(self, command: object) -> Iterator[Event]:
        if isinstance(command, Act) and self.phase == "choosing":
            yield from self._act(command)
        elif isinstance(command, Retry) and self.phase == "lost":
            self.assist = self.assist or (command.assist and self.offers_assist)
            self._muster(members.heal(self._progress))
        elif isinstance(command, Leave) and self.phase == "choosing":
            self._enter("fleeing")
        elif isinstance(command, Leave) and self.phase in ("won", "lost"):
            self.result = (
                Result(True, self.rewards.progress) if self.rewards else Result(False, self._progress)
            )

    def _act(self, command: Act) -> Iterator[Event]:
        actor, moves = self.actor, self.catalogue.moves
        known = self.supplies() if command.supply else [moves[ATTACK], moves[GUARD], *actor.skills]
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
        self._animation = (move, targets)
        self._enter("windup", HEAVY_WINDUP if move.heavy else STANCE_WINDUP if move.aim == "self" else 0)
        return Began(self.actor.index, move, tuple(target.index for target in targets))

    def _advance(self) -> Iterator[Event]:
        if self.phase == "fleeing":
            self.result = Result(False, self._progress)
        elif self.phase == "closing":
            self._conclude()
        elif self.phase == "windup" and self._animation:
            yield from self._land(*self._animation)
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
            yield from effects.resolve(actor, move, target, self.assist, lucky)
        if move.harms:
            actor.statuses.pop("bold", None)
        if actor.standing:
            yield from effects.kindle(actor, move.gain)
        self._enter("recovery")

    def _end_turn(self) -> list[Event]:
        actor = self.actor
        events = list(effects.upkeep(actor)) if actor.standing else []
        if actor.enemy and actor.standing:
            actor.beat += 1
            # Only now, so that a signal is never taken back.
            if actor.enemy.cornered and not actor.cornered and actor.hp * 2 <= actor.stats.hp:
                actor.cornered, actor.beat = True, 0
                events.append(Cornered(actor.index))
            self._take_aim(actor)
        return events

    def _next_turn(self) -> Iterator[Event]:
        self._turn = (self._turn + (self.phase != "opening")) % len(self._order)
        while not self.actor.standing:
            self._turn = (self._turn + 1) % len(self._order)
        actor = self.actor
        actor.statuses = effects.at_ease(actor)
        if "daze" in actor.statuses:
            yield Marked(actor.index, "daze")
            self._enter("recovery")
        elif move := actor.intent:
            yield self._begin(move, self.victims(actor))
        else:
            self._enter("choosing")

    def _take_aim(self, enemy: Fighter) -> None:
        if standing := [fighter for fighter in self.party if fighter.standing]:
            enemy.mark = self._rng.choice(standing).index

    def _decided(self) -> bool:
        return not all(any(fighter.standing for fighter in side) for side in (self.party, self.enemies))

    def _conclude(self) -> None:
        if any(fighter.standing for fighter in self.party):
            self.rewards = award(self.catalogue, self.troop, self._progress, self.party, self.bag)
            self._enter("won")
        else:
            self.losses += 1
            self._enter("lost")
