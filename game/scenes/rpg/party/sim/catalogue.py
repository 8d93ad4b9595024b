"""What there is to own, buy and learn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.campaign.verbs import Test, Verb

Aim = Literal["foe", "foes", "ally", "allies", "fallen", "self"]
Kind = Literal["strike", "magic", "heal", "other"]
Status = Literal["guard", "shelter", "bristle", "bold", "burn", "chill", "hush", "daze", "shield"]
Shift = Literal["sooner", "later"]
ItemKind = Literal["supply", "tool", "coat", "charm", "key"]

SLOTS: tuple[ItemKind, ...] = ("tool", "coat", "charm")
ATTACK, GUARD = "attack", "guard"
"""The two moves that every fighter knows."""


class Stats(NamedTuple):
    hp: int = 0
    mp: int = 0
    attack: int = 0
    magic: int = 0
    defense: int = 0
    agility: int = 0
    luck: int = 0

    def plus(self, other: "Stats") -> "Stats":
        return Stats(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def minus(self, other: "Stats") -> "Stats":
        return Stats(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Move:
    """A skill, an enemy's move or the use of a supply."""

    id: str
    icon: str
    effect: str = ""
    """The animation on whoever it reaches."""
    aim: Aim = "foe"
    kind: Kind = "other"
    power: int = 0
    """Percent of the user's attack for a strike, and otherwise of their magic."""
    amount: int = 0
    """Added to that, whoever the user is."""
    cost: int = 0
    gain: int = 0
    """Flame for the user."""
    flame: int = 0
    """Flame for the target."""
    status: Status | None = None
    cures: bool = False
    heavy: bool = False
    """Signalled in red. Guarding against it makes the guard bold."""
    pierces: bool = False
    """Guarding does not soften it; sheltering does."""
    hunts: bool = False
    """An enemy aims it at whoever has least health."""
    breaks: int = 0
    """An enemy loses this move if it takes so many percent of its full health while signalling it."""
    shift: Shift | None = None
    """`sooner` gives the target an extra turn at once; `later` puts its turn just before the user's next."""

    @property
    def grave(self) -> bool:
        """Whether it needs an answer, and so has a long wind-up."""
        return self.heavy or self.pierces or self.breaks > 0

    @property
    def harms(self) -> bool:
        return self.kind in ("strike", "magic")

    @property
    def hostile(self) -> bool:
        return self.aim in ("foe", "foes")

    @property
    def picks_target(self) -> bool:
        return self.aim in ("foe", "ally", "fallen")


@dataclass(frozen=True)
class Item:
    id: str
    kind: ItemKind
    icon: str
    price: int = 0
    bonus: Stats = Stats()  # noqa: RUF009
    wearer: str = ""
    """The only character who can equip it, if there is one."""
    use: Move | None = None

    @property
    def resale(self) -> int:
        """What a shop pays. Nothing means that it cannot be sold."""
        return 0 if self.kind == "key" else self.price // 2

    def fits(self, character: str) -> bool:
        return self.kind in SLOTS and self.wearer in ("", character)


@dataclass(frozen=True)
class LevelStats:
    stats: Stats
    cost: int
    """The experience it takes to enter this level from the one before."""
    skill: str = ""


@dataclass(frozen=True)
class Catalogue:
    items: Mapping[str, Item]
    moves: Mapping[str, Move]
    shops: Mapping[str, tuple[str, ...]]
    growth: Mapping[str, tuple[LevelStats, ...]]
    """By character, from level 1. Only those listed here fight."""
    verbs: Mapping[str, type[Verb]] = field(default_factory=dict)
    tests: Mapping[str, Test] = field(default_factory=dict)

    def gain(self, equipment: Mapping[str, str], item: Item) -> Stats:
        """What swapping `item` into its slot would add."""
        worn = self.items.get(equipment.get(item.kind, ""))
        return item.bonus.minus(worn.bonus) if worn else item.bonus
