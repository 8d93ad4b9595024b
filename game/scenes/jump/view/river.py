"""The river's shape and what lines it. It winds to follow the course, and is charted a strip at a time."""

from bisect import bisect
from collections.abc import Iterator
from math import ceil, floor, sin, sqrt
from typing import NamedTuple

from game.core.geometry import Point, lerp
from game.core.rng import Rng
from game.scenes.jump.sim.course import Course
from game.scenes.jump.view.iso import charted
from game.scenes.jump.view.moods import Mood

STRIP = 8
"""The depth of a strip on the chart."""
ELBOW_ROOM = 76
LOOKS_AHEAD = range(-42, 43, 14)
SPREAD = 0.9
"""Widens the river where it runs aslant."""
STRIPS_BEHIND = 24
LAMP_EVERY = 9
BOAT_EVERY = 46
PLOT_STRIPS = 4
PLOTS = ((36, 46), (78, 98), (126, 150), (180, 220), (250, 310), (340, 430), (460, 600), (630, 800))
"""How far from the water each file of trees and buildings stands."""
TREE_STRIPS = 8
COVER = ("tuft", "tuft", "tuft", "flowers")


class Prop(NamedTuple):
    name: str
    x: int
    small: bool = False
    """Not worth drawing in the distance."""


class Strip(NamedTuple):
    y: int
    left: float
    right: float
    props: tuple[list[Prop], list[Prop]]
    """On the left and on the right, each in order away from the water."""
    weir: bool


class River:
    def __init__(self, course: Course) -> None:
        self._seed, self._forgets = course.seed + len(course.stones), course.endless
        self._points = self._centre_line(course)
        self._distances: list[float] = []
        self._middles: list[float] = []
        self._oldest = -2 * STRIPS_BEHIND
        self._weirs: set[int] = set()
        self._shores: dict[int, tuple[float, float]] = {}
        self._strips: dict[int, Strip] = {}

    def strips(self, far_y: float, near_y: float, mood: Mood) -> list[Strip]:
        """From far to near. `mood` furnishes those not seen before."""
        first, last = floor(-near_y / STRIP), ceil(-far_y / STRIP)
        if self._forgets:
            self._forget_before(first - STRIPS_BEHIND)
        known = self._strips
        return [known.get(index) or self._chart(index, mood) for index in range(last, first - 1, -1)]

    def is_water(self, point: Point) -> bool:
        left, right = self._shore(round(-point.y / STRIP))
        return left < point.x < right

    def _centre_line(self, course: Course) -> Iterator[Point]:
        """As (distance upstream, x). Past either end the river swings aside, so both ends are by a bank."""
        yield from (Point(-2000, 0), Point(-260, -20), Point(-110, 110))
        x = y = weirs = 0.0
        for block in course.blocks():
            before, (x, y) = y, charted(block.foot)
            if block.stone.weirs > weirs:
                weirs = block.stone.weirs
                self._weirs.add(round(-(before + y) / 2 / STRIP))
            yield Point(-y, x)
        while True:
            for swing in (-70, 60):
                y -= 150
                yield Point(-y, x + swing)

    def _middle(self, distance: float) -> float:
        # Looks well ahead, so that a weir is known before the strips round it are charted.
        while not self._distances or self._distances[-1] < distance + 100:
            point = next(self._points)
            self._distances.append(point.x)
            self._middles.append(point.y)
        after = max(1, bisect(self._distances, distance))
        start, end = self._distances[after - 1 : after + 1]
        return lerp(self._middles[after - 1], self._middles[after], (distance - start) / (end - start))

    def _shore(self, index: int) -> tuple[float, float]:
        if index not in self._shores:
            middles = [self._middle(index * STRIP + ahead) for ahead in LOOKS_AHEAD]
            middle = sum(middles) / len(middles)
            spread = SPREAD * sqrt(sum([(each - middle) ** 2 for each in middles]) / len(middles))
            self._shores[index] = (middle - spread - _room(index), middle + spread + _room(index + 1000))
        return self._shores[index]

    def _chart(self, index: int, mood: Mood) -> Strip:
        rng, (left, right) = Rng(self._seed * 65_537 + index), self._shore(index)
        on_left, on_right = (
            sorted(self._furnish(index, side, mood, rng), key=lambda prop: prop.x * side) for side in (-1, 1)
        )
        props = (on_left, on_right)
        strip = self._strips[index] = Strip(-index * STRIP, left, right, props, index in self._weirs)
        return strip

    def _furnish(self, index: int, side: int, mood: Mood, rng: Rng) -> Iterator[Prop]:
        # Anything tall stands back from the water that it would hide.
        reaches = [side * self._shore(index + ahead)[side > 0] for ahead in range(-1, TREE_STRIPS)]

        def inland(edge: float, nearest: float, farthest: float) -> int:
            return side * round(edge + rng.uniform(nearest, farthest))

        beat = index + (side > 0) * (BOAT_EVERY // 2)
        if index in self._weirs:
            yield from (Prop("rock", inland(reaches[1], out, out + 4)) for out in (-4, 12))
        elif beat % LAMP_EVERY == 0:
            yield Prop(mood.lamp, inland(max(reaches[:3]), 8, 12))
        elif rng.chance(0.26):
            yield Prop(rng.choice(mood.shore), inland(reaches[1], 0, 10), small=True)
        if beat % BOAT_EVERY == 0:
            yield Prop("boat", inland(reaches[1], -14, -10))
        elif beat % 3 == 1 and rng.chance(0.5):
            yield Prop(rng.choice(mood.afloat), inland(reaches[1], -20, -9))
        for file, plot in enumerate(PLOTS):
            if (beat + 2 * file) % PLOT_STRIPS == 0 and rng.chance(0.8):
                built = file < 2 and (beat + 6 * file) % (3 * PLOT_STRIPS) == 0
                yield Prop(rng.choice(mood.buildings if built else mood.woods), inland(max(reaches), *plot))
        yield Prop(rng.choice(COVER), inland(max(reaches[:3]), 8, 110), small=True)

    def _forget_before(self, index: int) -> None:
        if index <= self._oldest:
            return
        for old in range(self._oldest, index):
            self._strips.pop(old, None)
            self._shores.pop(old, None)
        self._oldest = index
        passed = max(0, bisect(self._distances, index * STRIP) - 3)
        del self._distances[:passed], self._middles[:passed]


def _room(index: int) -> float:
    return ELBOW_ROOM + 7 * sin(index * 0.31) + 3 * sin(index * 0.83 + 1)
