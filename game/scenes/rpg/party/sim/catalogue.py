"""What there is to own, buy and learn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from game.campaign.verbs import Test, Verb
from game.formats.schema import (
    INLINE,
    ITS_NAME,
    Data,
    Name,
)

Aim = Literal["foe", "foes", "ally", "allies", "fallen", "self"]
Kind = Literal["strike", "magic", "heal", "other"]
Status = Literal["guard", "shelter", "bristle", "bold", "burn", "chill", "hush", "daze", "shield"]
Shift = Literal["sooner", "later"]
ItemKind = Literal["supply", "tool", "coat", "charm", "key"]

SLOTS: tuple[ItemKind, ...] = ("tool", "coat", "charm")
MOST = 9999
ATTACK, GUARD = "attack", "guard"
"""The two moves that every fighter knows."""


class Stats(NamedTuple):
    hp: Annotated[int, Data("Health", -MOST, MOST)] = 0
    mp: Annotated[int, Data("Flame", -MOST, MOST)] = 0
    attack: Annotated[int, Data("Powers strikes", -MOST, MOST)] = 0
    magic: Annotated[int, Data("Powers every other move", -MOST, MOST)] = 0
    defense: Annotated[int, Data("Softens blows", -MOST, MOST)] = 0
    agility: Annotated[int, Data("Sets the order of turns", -MOST, MOST)] = 0
    luck: Annotated[int, Data("The percent chance of a lucky blow", -MOST, MOST)] = 0

    def plus(self, other: "Stats") -> "Stats":
        return Stats(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))

    def minus(self, other: "Stats") -> "Stats":
        return Stats(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Move:
    """A skill, an enemy's move or the use of a supply."""

    id: Name
    icon: Annotated[str, Data("An atlas frame", otherwise=ITS_NAME)]
    effect: Annotated[str, Data("Plays `fx_EFFECT_0` to `_5` on whoever it reaches")] = ""
    aim: Annotated[Aim, Data("Whom it reaches")] = "foe"
    kind: Annotated[Kind, Data("What it does to them")] = "other"
    power: Annotated[int, Data("Percent of the user's attack for a strike, else of magic", 0, MOST)] = 0
    amount: Annotated[int, Data("Added to that, whoever the user is", 0, MOST)] = 0
    cost: Annotated[int, Data("Flame spent", 0, MOST)] = 0
    gain: Annotated[int, Data("Flame for the user", 0, MOST)] = 0
    flame: Annotated[int, Data("Flame for the target", 0, MOST)] = 0
    status: Annotated[Status | None, Data("Given to the target")] = None
    cures: Annotated[bool, Data("It ends burn, chill, hush and daze")] = False
    heavy: Annotated[bool, Data("Signalled in red. Guarding against it makes the guard bold")] = False
    pierces: Annotated[bool, Data("Guarding does not soften it; `shelter` does")] = False
    hunts: Annotated[bool, Data("An enemy aims it at whoever has least health")] = False
    breaks: Annotated[int, Data("Its user loses it to this percent of harm while signalling", 0, 100)] = 0
    shift: Annotated[Shift | None, Data("An extra turn now, or a delay until the user's next")] = None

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
    """The stats are what a piece of equipment adds."""

    id: Name
    kind: Annotated[ItemKind, Data("`tool`, `coat` and `charm` are the slots for equipment")]
    icon: Annotated[str, Data("An atlas frame", otherwise=ITS_NAME)]
    price: Annotated[int, Data("Without one it can be neither bought nor sold", 0, MOST)] = 0
    bonus: Annotated[Stats, INLINE] = Stats()  # noqa: RUF009
    wearer: Annotated[str, Data("The only character who can equip it")] = ""
    use: Annotated[Move | None, Data("What it does", needed=("kind", ("supply",)))] = None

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
