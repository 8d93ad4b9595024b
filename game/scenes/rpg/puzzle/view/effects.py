"""What a move sounds like, and the dust, spray and sparks that it throws up."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.geometry import Point
from game.core.palette import LAMP, STONE, WATER, Colour
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.play import BEAT_TICKS, ECHO_TICKS, PuzzleAction
from game.scenes.rpg.puzzle.sim.puzzle import HEAVY
from game.scenes.rpg.puzzle.view.pieces import shoved_to, switched_on
from game.scenes.rpg.sim.terrain import centre_of
from game.ui.sounds import Sound, pentatonic

SPARKS, SMOKE, SPRAY = LAMP[::-1], STONE[2::-1], (STONE[3], WATER[3], WATER[2])


class Sparks(NamedTuple):
    at: Point
    """In tiles."""
    number: int
    colours: tuple[Colour, ...]
    speed: int
    gravity: int


def effects_of_action(action: PuzzleAction) -> Iterator[Sound | Sparks]:
    """For this tick of it."""
    kind, age, power = action.kind, action.age, action.move.power
    if kind.rule == "drum":
        rounds, ticks = divmod(age - BEAT_TICKS, ECHO_TICKS)
        bells = (each for each in action.board.puzzle.kinds if each.rule == "bell")
        if ticks == 0 and rounds >= 0:
            yield Sound(next(bells, kind).sound, pentatonic(rounds - 1)) if rounds else Sound(power.sound)
    elif age == 0:
        yield Sound(kind.sound if kind.rule == "vane" else power.sound)
    if power.pose and age in (0, action.length - 1):
        cell = action.result.leader if age else action.move.stand
        yield Sparks(centre_of(action.board.puzzle.grid.cell(cell)), 8, SPARKS, 90, -40)
    if kind.rule in HEAVY and age % 3 == 2:
        x, y = shoved_to(action, 0)
        yield Sparks(Point(x, y + 0.35), 3, SMOKE, 50, -20)


def effects_of_change(before: PuzzleBoard, after: PuzzleBoard) -> Iterator[Sound | Sparks]:
    puzzle = after.puzzle
    for kind, places in zip(puzzle.kinds, after.state.places, strict=True):
        was, now = switched_on(before, kind) & places, switched_on(after, kind) & places
        if kind.rule == "block":
            was, now = before.state.sunk, after.state.sunk | before.state.sunk
        if was != now and (now & ~was or kind.rule != "post"):
            yield Sound(kind.sound, 1 if now & ~was else 0.7)
        for cell in puzzle.grid.cells(now & ~was):
            splash = kind.rule == "block"
            yield Sparks(centre_of(cell), *((22, SPRAY, 150, 320) if splash else (7, SPARKS, 70, -90)))
        for cell in puzzle.grid.cells(was & ~now):
            yield Sparks(centre_of(cell), 5, SMOKE, 40, -70)
