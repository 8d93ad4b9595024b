"""The river's shape. It winds to follow the course, and is charted a strip at a time, counting upstream."""

from bisect import bisect
from collections.abc import Iterator
from math import inf, sin, sqrt

from game.core.geometry import lerp
from game.scenes.jump.sim.blocks import Block
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.piece import HEAD_HEIGHT
from game.scenes.jump.view.iso import charted

STRIP = 8
"""The depth of a strip on the chart."""
ELBOW_ROOM = 76
COURSE_NEARBY = range(-70, 43, 14)
"""The stretch of the course that a shore follows: more downstream, whose blocks rise in front of it."""
SPREAD = 0.9
"""Widens the river where it runs aslant."""
CLEARING = 68
"""Open water to each side of a block, from its foot to the head of the piece on it."""
CLEARING_TAPER = 8
"""Strips in which a clearing narrows to nothing."""
RIDE_STEP = 2
APPROACH = ((-2000, 0), (-260, -20), (-110, 110))


class Channel:
    def __init__(self, course: Course) -> None:
        self._distances: list[float] = []
        self._middles: list[float] = []
        self._clearings: dict[int, tuple[float, float]] = {}
        self._shores: dict[int, tuple[float, float]] = {}
        self.weirs: set[int] = set()
        self._points = self._centre_line(course)
        # These reach far to the side or ahead, so they are cleared before any strip is charted.
        for block in _detours_and_rides(course):
            self._clear_round(block)

    def shores(self, index: int) -> tuple[float, float]:
        """The chart's x of the left and the right one."""
        if index not in self._shores:
            middles = [self._middle(index * STRIP + ahead) for ahead in COURSE_NEARBY]
            middle = sum(middles) / len(middles)
            spread = SPREAD * sqrt(sum([(each - middle) ** 2 for each in middles]) / len(middles))
            left, right = middle - spread - _room(index), middle + spread + _room(index + 1000)
            clear_left, clear_right = self._clearings.pop(index, (left, right))
            self._shores[index] = (min(left, clear_left), max(right, clear_right))
        return self._shores[index]

    def forget(self, strips: range) -> None:
        for index in strips:
            self._shores.pop(index, None)
            self._clearings.pop(index, None)
        passed = max(0, bisect(self._distances, strips.stop * STRIP + COURSE_NEARBY[0]) - 3)
        del self._distances[:passed], self._middles[:passed]

    def _centre_line(self, course: Course) -> Iterator[tuple[float, float]]:
        """As (distance upstream, x). Past either end the river swings aside, so both ends are by a bank."""
        yield from APPROACH
        x = y = weirs = 0.0
        for block in course.blocks():
            before, (x, y) = y, charted(block.foot)
            if block.stone.weirs > weirs:
                weirs = block.stone.weirs
                self.weirs.add(strip_of((before + y) / 2))
            self._clear_round(block)
            yield -y, x
            if block.stone.carries:
                x, y = charted(block.berth.foot)
                yield -y, x
        while True:
            for swing in (-70, 60):
                y -= 150
                yield -y, x + swing

    def _clear_round(self, block: Block) -> None:
        x, y = charted(block.foot)
        foot, head = strip_of(y), strip_of(charted(block.centre.raised(HEAD_HEIGHT)).y)
        for index in range(foot - CLEARING_TAPER, head + CLEARING_TAPER):
            reach = CLEARING * (1 - (max(0, foot - index, index - head) / CLEARING_TAPER) ** 2)
            left, right = self._clearings.get(index, (inf, -inf))
            self._clearings[index] = (min(left, x - reach), max(right, x + reach))

    def _middle(self, distance: float) -> float:
        # Looks well ahead, so that weirs and clearings are known before the strips round them are charted.
        while not self._distances or self._distances[-1] < distance + CLEARING_TAPER * STRIP:
            upstream, x = next(self._points)
            self._distances.append(upstream)
            self._middles.append(x)
        after = max(1, bisect(self._distances, distance))
        start, end = self._distances[after - 1 : after + 1]
        return lerp(self._middles[after - 1], self._middles[after], (distance - start) / (end - start or 1))


def _detours_and_rides(course: Course) -> Iterator[Block]:
    if course.endless:
        return
    detours = [fork.after for fork in course.forks]
    for main, other in zip(course.blocks(), course.blocks(detours), strict=True):
        if other.stone is not main.stone:
            yield other
        yield from (
            main.shifted(way) for way in range(RIDE_STEP, int(main.stone.carries) + RIDE_STEP, RIDE_STEP)
        )


def strip_of(chart_y: float) -> int:
    return round(-chart_y / STRIP)


def _room(index: int) -> float:
    return ELBOW_ROOM + 7 * sin(index * 0.31) + 3 * sin(index * 0.83 + 1)
