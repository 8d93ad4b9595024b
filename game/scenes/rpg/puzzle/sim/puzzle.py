"""What a puzzle is made of, and the state that it is in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self, get_args

from game.campaign.progress import Facing
from game.core.palette import Colour
from game.formats.record import Record
from game.formats.schema import Data, Name
from game.scenes.rpg.puzzle.sim.grid import Cells, PuzzleGrid
from game.scenes.rpg.sim.conditions import ALWAYS, CONDITION, PARTY, TEXT, Condition, Term

Rule = Literal["block", "lamp", "bell", "brazier", "post", "vane", "drum", "gate", "light_path", "dark_path"]
RULES: tuple[Rule, ...] = get_args(Rule)
LONGEST_SIDE = 24
HEAVY: tuple[Rule, ...] = ("block", "lamp", "bell")
USABLE: tuple[Rule, ...] = (*HEAVY, "brazier", "post", "vane", "drum")


@dataclass(frozen=True)
class Power:
    """Something that one character can do on the map."""

    name: Name
    character: Annotated[str, Data("Who does it", of="walkers")]
    condition: Annotated[
        Condition, Data("When they can", key="if", form=CONDITION, otherwise="while in the party")
    ] = ALWAYS
    lacking: Annotated[str, Data("Said when it is wanted too soon", form=TEXT)] = "puzzle.lacking"
    pose: Annotated[str, Data("Its three frames: wind-up, effort, follow-through", of="walkers")] = ""
    flies: Annotated[str, Data("Sent out on a string. Its last row carries a flame", of="walkers")] = ""
    sound: Annotated[str, Data("Heard as it is used")] = ""

    def checked(self, entry: Record) -> Self:
        return self if "if" in entry else replace(self, condition=((Term(PARTY, self.character),),))


@dataclass(frozen=True)
class PieceKind:
    name: Name
    rule: Annotated[Rule, Data("[How it behaves](puzzles.md#rules)")]
    character: Annotated[str, Data("Its rows run from off to on; a vane's are the directions", of="walkers")]
    power: Annotated[Power | None, Data("What works it", form="power", needed=("rule", USABLE))] = None
    far_power: Annotated[Power | None, Data("Lights a brazier from upwind", form="power")] = None
    reach: Annotated[int, Data("Of its light or its sound, in tiles", 1, 6)] = 2
    flight: Annotated[int, Data("From how many tiles upwind it can be used", 2, LONGEST_SIDE)] = 5
    colour: Annotated[Colour | None, Data("Of its light")] = None
    sound: Annotated[str, Data("Heard when it changes")] = ""

    def checked(self, entry: Record) -> Self:
        if self.far_power and self.rule != "brazier":
            raise entry.error("far_power", "is only for a brazier", "Remove it")
        return self if self.rule in USABLE else replace(self, power=None)


class PuzzleState(NamedTuple):
    places: tuple[Cells, ...]
    """Where the pieces of each kind are."""
    on: Cells = 0
    """Lit braziers and open gates."""
    sunk: Cells = 0
    line: Cells = 0
    """From where the line was flown to its post, both included."""
    wind: Facing | None = None


@dataclass(frozen=True, eq=False)
class Puzzle:
    name: str
    key: str
    """`MAP.NAME`: where its state is saved, and the flag that solving it sets."""
    grid: PuzzleGrid
    ground: Cells
    water: Cells
    start: Cells
    goal: Cells
    kinds: tuple[PieceKind, ...]
    first: PuzzleState
    flames: int | None = None
    """How many braziers may burn at once."""
    title: str = ""
    hints: tuple[str, ...] = ()
    lesson: str = ""
    """Shown beside the first move, in a puzzle that introduces something."""
    flags: Mapping[str, Cells] = field(default_factory=dict)
    """Each is set for as long as its piece is on."""
    exits: Cells = 0
    """The cells at its edge from which one can step out of it."""

    @cached_property
    def by_rule(self) -> dict[Rule, tuple[int, ...]]:
        """Indices into `kinds`."""
        return {rule: tuple(i for i, kind in enumerate(self.kinds) if kind.rule == rule) for rule in RULES}

    @cached_property
    def powers(self) -> tuple[Power, ...]:
        """Every power that has a use here."""
        far = (kind.far_power for kind in self.kinds if self.first.wind)
        return tuple(dict.fromkeys(filter(None, (*(kind.power for kind in self.kinds), *far))))
