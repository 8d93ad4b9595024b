"""One party member or enemy in a fight."""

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
    burn_harm: int = 0
    """What a burn takes each turn."""
    shielder: int = -1
    """The index of whoever keeps up its shield."""
    step: int = 0
    """How far an enemy is through its pattern."""
    phase: int = 0
    """How many of its phases an enemy has entered."""
    aimed_at: int = 0
    """The index of whoever an enemy's next move is meant for."""
    harm_taken: int = 0
    """Since its last turn, toward breaking a charge."""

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
    def trait(self) -> str | None:
        return self.enemy.trait if self.enemy else None

    @property
    def intent(self) -> Move | None:
        """What an enemy will do on its next turn."""
        return None if "daze" in self.statuses else self.planned(0)

    @property
    def left_to_break(self) -> int | None:
        """The harm that would still have to be done to break its charge, if it is signalling one."""
        if (move := self.intent) and move.breaks:
            return max(1, self.stats.hp * move.breaks // 100) - self.harm_taken
        return None

    @property
    def shrugs_off_daze(self) -> bool:
        return self.trait == "steady" or self.left_to_break is not None

    def planned(self, turns_ahead: int) -> Move | None:
        if self.enemy is None or not self.standing:
            return None
        pattern = self.enemy.patterns[self.phase]
        return pattern[(self.step + turns_ahead) % len(pattern)]

    def can_use(self, move: Move) -> bool:
        return self.mp >= move.cost and not (move in self.skills and "hush" in self.statuses)
