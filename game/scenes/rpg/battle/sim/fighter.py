"""One person or shadow in a fight."""

from dataclasses import dataclass, field

from game.campaign.progress import Member
from game.scenes.rpg.battle.sim.troops import Enemy
from game.scenes.rpg.party.sim import members
from game.scenes.rpg.party.sim.catalogue import Catalogue, Move, Stats, Status


@dataclass(eq=False)
class Fighter:
    index: int
    id: str
    stats: Stats
    hp: int
    mp: int = 0
    skills: tuple[Move, ...] = ()
    enemy: Enemy | None = None
    statuses: dict[Status, int] = field(default_factory=dict)
    """How many of its own turns each has left."""
    scorch: int = 0
    """What a burn takes each turn."""
    beat: int = 0
    """How far a shadow is through its pattern."""
    cornered: bool = False
    mark: int = 0
    """Whom a shadow's next move is aimed at."""

    @classmethod
    def of_member(cls, index: int, catalogue: Catalogue, member: Member) -> "Fighter":
        stats = members.stats(catalogue, member)
        hp, mp = max(1, stats.hp - max(0, member.hurt)), max(0, stats.mp - max(0, member.spent))
        return cls(index, member.id, stats, hp, mp, members.skills(catalogue, member))

    @property
    def standing(self) -> bool:
        return self.hp > 0

    @property
    def friendly(self) -> bool:
        return self.enemy is None

    @property
    def relit(self) -> bool:
        return self.enemy is not None and not (self.standing or self.enemy.escapes)

    @property
    def trait(self) -> str | None:
        return self.enemy.trait if self.enemy else None

    @property
    def intent(self) -> Move | None:
        """What a shadow will do on its next turn."""
        if self.enemy is None or not self.standing or "daze" in self.statuses:
            return None
        pattern = self.enemy.cornered if self.cornered else self.enemy.pattern
        return pattern[self.beat % len(pattern)]

    def can_use(self, move: Move) -> bool:
        return self.mp >= move.cost and not (move in self.skills and "hush" in self.statuses)
