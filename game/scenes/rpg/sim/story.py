"""The frozen definitions that a story is played from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from game.campaign.progress import Facing
from game.core.geometry import Cell, Point
from game.core.palette import Colour
from game.formats.schema import (
    Data,
    Name,
)
from game.scenes.rpg.battle.sim.troops import Troop
from game.scenes.rpg.party.sim.catalogue import Catalogue
from game.scenes.rpg.puzzle.sim.puzzle import Puzzle
from game.scenes.rpg.sim.chart import Chart
from game.scenes.rpg.sim.conditions import ALWAYS, CONDITION, TEXT, Amount, Condition
from game.scenes.rpg.sim.fences import FencedTerrain
from game.scenes.rpg.sim.script import LEGS, Action, Script, every_action
from game.scenes.rpg.sim.terrain import Terrain

Trigger = Literal["tap", "touch", "enter"]
BRIGHTEST = 600
"""The largest radius of a light that someone carries."""


@dataclass(frozen=True)
class Npc:
    """A villager, merchant, chest, door, sign, wall or enemy. What it leaves behind shares its name."""

    name: Name
    position: Point
    cells: tuple[Cell, ...]
    character: Annotated[str, Data("Without one it is invisible, or a chest", listed="Character")] = ""
    facing: Annotated[Facing, Data("Which way it looks")] = "down"
    trigger: Annotated[
        Trigger,
        Data(
            "`enter` is on arriving, and on loading a save there",
            otherwise="`touch` for doors and enemies, else `tap`",
        ),
    ] = "tap"
    script: Script = ()
    condition: Annotated[Condition, Data("It exists while this holds", key="if", form=CONDITION)] = ALWAYS
    solid: Annotated[bool, Data("It blocks its tiles", otherwise="if seen, and no door")] = False
    wander: Annotated[int, Data("How many tiles it may stray, keeping out of narrow places", 0, 64)] = 0
    light: Annotated[int, Data("The radius of its light, in pixels", 0, BRIGHTEST)] = 0
    light_colour: Annotated[Colour | None, Data("Of that light", otherwise="lamplight")] = None
    ambient: Annotated[Colour | None, Data("Of the night, while it exists. The last such NPC wins")] = None
    animate: Annotated[bool, Data("It steps while standing", otherwise="enemies, and as in `npcs`")] = False
    turns: bool = False
    """Whether it faces whoever speaks to it. An object keeps still, since its rows are states."""
    is_door: bool = False
    marks_puzzle: bool = False

    @property
    def tappable(self) -> bool:
        """An unseen trap or wall is not, so that a tap on it is a tap on the ground."""
        shown = self.trigger == "tap" or bool(self.character or self.leads_to)
        return bool(self.script) and self.trigger != "enter" and shown

    @cached_property
    def is_enemy(self) -> bool:
        """Seen on the map, and fought on touch."""
        return self.trigger == "touch" and bool(self.character and every_action(self.script, "battle"))

    @cached_property
    def leads_to(self) -> tuple[str, ...]:
        """The maps that it can take the party straight to: always, or but for a leg under an `if`."""
        steps = self.script
        if every_action(steps, *LEGS):
            steps = tuple(step for step in steps if isinstance(step, Action))
        if every_action(steps, *LEGS):
            return ()
        return tuple(warp.words[0] for warp in every_action(steps, "warp"))


@dataclass(frozen=True)
class Area:
    """A map, as far as the rules go."""

    name: str
    rows: Sequence[Sequence[int]]
    start: Point
    """Where to stand when the place asked for is not there."""
    tile_size: tuple[int, int] = (48, 48)
    spawns: Mapping[str, Point] = field(default_factory=dict)
    npcs: tuple[Npc, ...] = ()
    can_step: Callable[[Cell, Cell], bool] | None = None
    """For a map with fences between open tiles."""
    puzzles: tuple[Puzzle, ...] = ()
    avoids_enemies: bool = False
    """Whether routes keep their distance from enemies that were not tapped."""
    wandering_reach: int = 0
    """NPCs about so many tiles from the leader stand still. With 0, none do."""

    @cached_property
    def npc_names(self) -> frozenset[str]:
        return frozenset(npc.name for npc in self.npcs)

    def terrain(self, opened: Mapping[Puzzle, int] | None = None) -> Terrain:
        """With the cells that are open in each puzzle. By default, all that ever could be."""
        rows = [bytearray(row) for row in self.rows] if self.puzzles else []
        for puzzle in self.puzzles:
            cells = puzzle.ground | puzzle.water if opened is None else opened[puzzle]
            for cell in puzzle.grid.every_cell():
                rows[cell.y][cell.x] = bool(cells & puzzle.grid.at(cell))
        if self.can_step is None:
            return Terrain(rows or self.rows)
        return FencedTerrain(rows or self.rows, self._can_step_or_cross)

    def _can_step_or_cross(self, cell: Cell, beside: Cell) -> bool:
        """What a puzzle lays over water has no fences."""
        return not (self.is_open(cell) and self.is_open(beside)) or self.joins(cell, beside)

    def is_open(self, cell: Cell) -> bool:
        x, y = cell
        return 0 <= y < len(self.rows) and 0 <= x < len(self.rows[0]) and bool(self.rows[y][x])

    def joins(self, cell: Cell, beside: Cell) -> bool:
        """Whether the bare map lets one step out of an open cell into its neighbour."""
        return self.is_open(beside) and (self.can_step is None or self.can_step(cell, beside))

    def to_pixels(self, point: Point) -> Point:
        return Point(point.x * self.tile_size[0], point.y * self.tile_size[1])

    def to_tiles(self, point: Point) -> Point:
        return Point(point.x / self.tile_size[0], point.y / self.tile_size[1])


class QuestGoal(NamedTuple):
    map: str
    npc: str

    @property
    def flag(self) -> str:
        """Set once it is done, as `once` does."""
        return f"{self.map}.{self.npc}"


@dataclass(frozen=True)
class Task:
    objective: Annotated[str, Data("The line at the top of the screen", form=TEXT)]
    hint: Annotated[str, Data("Shown when that line is tapped", form=TEXT)] = ""
    map: Annotated[str, Data("Where the goal is", form="map")] = ""
    goal: Annotated[str, Data("The NPC to go to")] = ""
    done: Annotated[Condition, Data("When it is", form=CONDITION, otherwise="at the `total`")] = ALWAYS
    goals: Annotated[tuple[QuestGoal, ...], Data("Several, as `NPC` or `MAP.NPC`", form="NPCs")] = ()
    count: Annotated[Amount, Data("Shown by `{count}`", form="value", otherwise="the `goals` done")] = 0
    total: Annotated[int, Data("Shown by `{total}`", 1, 999_999, otherwise="all the `goals`")] = 0


@dataclass(frozen=True)
class Quest:
    title: Annotated[str, Data("Its name", form=TEXT)]
    tasks: Annotated[tuple[Task, ...], Data("In order", key="steps")]
    condition: Annotated[Condition, Data("When it is offered", key="if", form=CONDITION)] = ALWAYS
    optional: Annotated[bool, Data("It is an errand, which gives no objective")] = False


@dataclass(frozen=True)
class StoryData:
    area: Callable[[str], Area]
    """By name. Maps are read when first needed."""
    catalogue: Catalogue
    troops: Mapping[str, Troop]
    quests: tuple[Quest, ...] = ()
    chart: Chart = field(default_factory=Chart)
    hero: str = ""
    """Who steps to the front for a scene, whoever leads the walk."""
