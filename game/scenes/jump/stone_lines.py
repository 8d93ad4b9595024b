"""Reads a crossing's stones. Each is one line, such as `crate left 5.2 size=1 checkpoint`.

A fork is the line `fork`, the stones of one way, `or`, as many stones of the other, and `join`. The next
stone is where they meet: the second way reaches it by whatever jump is left to make.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from game.formats.record import Record
from game.formats.schema import (
    INLINE,
    REQUIRED,
    Data,
    Reader,
)
from game.scenes.jump.request import Prize
from game.scenes.jump.sim.blocks import (
    FARTHEST_GAP,
    LEAF_LEVEL,
    NEAREST_GAP,
    WEIR_HEIGHT,
    Behaviour,
    Stone,
)
from game.scenes.jump.sim.course import Course, Fork
from game.scenes.jump.sim.endless import least_gap
from game.scenes.jump.view.scenery import Scenery

FORK_WORDS = ("fork", "or", "join")
MOST_STONES = 10_000
WIDEST_PARTING = 10.0
"""The first gaps of a fork's two ways together. More would not fit on a phone."""
SLACK = 1e-6

Line = tuple[str, str]
"""Its place in the file, and its text."""


@dataclass(frozen=True)
class StoneLine:
    """Such as `crate left 5.2 size=1 checkpoint`. The first has no side or gap."""

    stone: Annotated[Stone, INLINE]
    side: Annotated[Literal["left", "right"], Data("Its second word")]
    weir: Annotated[bool, Data("The river climbs 2 levels before it, and stays there")] = False
    wakes: Annotated[int, Data("A prize: so many more wisps, once", 1, 99)] = 0


def read_course(scenery: Scenery, crossing: Record, key: str) -> Course:
    """The main way from end to end, and the second way of each fork."""
    texts = crossing.texts(key)
    if not 2 <= len(texts) <= MOST_STONES:
        amount = "few" if len(texts) < 2 else "many"
        raise crossing.error(
            key, f"are too {amount}", f"List from 2 to {MOST_STONES}, with the one to start on"
        )
    reader = _Reader(crossing, scenery)
    lines = [(f"{key}[{index}]", text.strip()) for index, text in enumerate(texts)]
    stones, forks, at = [reader.stone(lines[0], None)], list[Fork](), 1
    while at < len(lines):
        if lines[at][1] in FORK_WORDS:
            main, other, length = reader.fork(lines[at:], stones[-1])
            forks.append(Fork(len(stones) - 1, other))
            stones, at = [*stones, *main], at + length
        else:
            stones.append(reader.stone(lines[at], stones[-1]))
            at += 1
    if stones[-1].carries or stones[-1].springs:
        raise crossing.error(lines[-1][0], "is no place to end", "Use a block that keeps still")
    return Course(stones=tuple(stones), forks=tuple(forks))


class _Reader:
    def __init__(self, crossing: Record, scenery: Scenery) -> None:
        self._crossing, looks = crossing, scenery.looks
        self._reader = Reader({"block": lambda record, key: looks[record.choice(key, looks)].look})

    def stone(self, line: Line, before: Stone | None) -> Stone:
        record = self._record(line, first=before is None)
        start: dict[str, Any] = {} if before else {"side": "right", "gap": 0.0}
        written = self._reader.read(StoneLine, record, defaults={"gap": REQUIRED}, **start)
        stone = replace(
            written.stone,
            leftward=written.side == "left",
            level=written.stone.level if written.stone.look.behaviour is Behaviour.STILL else LEAF_LEVEL,
            weirs=before.weirs + written.weir if before else 0,
            prize=Prize(count=written.wakes) if written.wakes and before else None,
        )
        _require_fair(record, stone, before)
        return stone

    def fork(self, lines: Sequence[Line], before: Stone) -> tuple[tuple[Stone, ...], tuple[Stone, ...], int]:
        """Both ways, each ending on the stone where they meet, and how many lines they took."""
        marks = [index for index, (_, text) in enumerate(lines) if text in FORK_WORDS][:3]
        place = lines[0][0]
        if tuple(lines[index][1] for index in marks) != FORK_WORDS or marks[2] + 1 == len(lines):
            remedy = "Write fork, one way's stones, or, the other's, join, and the stone where they meet"
            raise self._crossing.error(place, "is not a whole fork", remedy)
        _, middle, end = marks
        if not 1 < middle == end - middle:
            raise self._crossing.error(
                place, "has ways of unequal length", "Give each as many stones, from 1"
            )
        main = self._way([*lines[1:middle], lines[end + 1]], before)
        other = self._way(lines[middle + 1 : end], before)
        record = Record({}, self._crossing.file, f"{self._crossing.place}.{place}")
        _require_parting(record, before, main, other)
        return main, (*other, _meeting(record, main, other)), end + 2

    def _way(self, lines: Sequence[Line], before: Stone) -> tuple[Stone, ...]:
        return tuple((before := self.stone(line, before)) for line in lines)

    def _record(self, line: Line, first: bool) -> Record:
        """The first stone has no side or gap, because nothing comes before it."""
        names, words = ("look",) if first else ("look", "side", "gap"), line[1].split()
        options = (word.partition("=") for word in words[len(names) :])
        values = dict(zip(names, words, strict=False)) | {key: value or "true" for key, _, value in options}
        return Record(values, self._crossing.file, f"{self._crossing.place}.{line[0]}")


def _require_fair(record: Record, stone: Stone, before: Stone | None) -> None:
    if not stone.firm and (stone.checkpoint or before is None):
        kind = "a ride" if stone.carries else "a spring" if stone.springs else "a leaf"
        cause = f"is {kind}, which is no place to start or return to"
        raise record.error("", cause, "Use a block that keeps still")
    if stone.carries and stone.look.behaviour is not Behaviour.STILL:
        raise record.error("carries", "is not for a leaf", "Use a block that keeps still")
    if stone.springs and stone.carries:
        raise record.error("springs", "is not for a ride", "Remove one of the two")
    if before is None:
        return
    if abs(stone.top - before.top) > WEIR_HEIGHT + SLACK:
        remedy = "Keep within 2 levels; a weir adds 2 and a leaf is at -2"
        raise record.error("", "is too steep a step from the stone before", remedy)
    if stone.gap < (least := least_gap(before, stone)) - SLACK:
        raise record.error("gap", f"{stone.gap:g} leaves no room", f"Make it at least {least + 0.05:.1f}")


def _require_parting(record: Record, before: Stone, main: Sequence[Stone], other: Sequence[Stone]) -> None:
    if before.springs:
        raise record.error("", "comes after a spring, which leaves no choice", "Put a stone between them")
    if main[0].leftward == other[0].leftward:
        raise record.error("", "has ways that set off to the same side", "Start one left and one right")
    if main[0].gap + other[0].gap > WIDEST_PARTING + SLACK:
        remedy = f"Make their first gaps add up to at most {WIDEST_PARTING:g}"
        raise record.error("", "has ways too far apart to be seen together", remedy)
    if any(stone.weirs != before.weirs or stone.carries for stone in (*main, *other)):
        raise record.error("", "has a weir or a ride in it", "Put that before the fork or after it")


def _meeting(record: Record, main: Sequence[Stone], other: Sequence[Stone]) -> Stone:
    """The main way's last stone, as the other way comes to it."""
    left, right = (
        sum(
            sign * stone.gap
            for sign, way in ((1, main), (-1, other))
            for stone in way
            if stone.leftward == side
        )
        for side in (True, False)
    )
    if min(abs(left), abs(right)) > SLACK or not NEAREST_GAP <= left + right <= FARTHEST_GAP:
        cause = (
            f"has ways that do not meet: the second ends {left:g} left and {right:g} right short of the join"
        )
        raise record.error(
            "", cause, f"Make one of those 0, and the other from {NEAREST_GAP} to {FARTHEST_GAP}"
        )
    meeting = replace(main[-1], gap=max(left, right), leftward=left > right)
    _require_fair(record, meeting, other[-1])
    return meeting
