"""The river as strips, each furnished with what stands and floats along it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.rng import Rng
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.view.channel import STRIP, Channel, strip_of
from game.scenes.jump.view.iso import charted
from game.scenes.jump.view.themes import Prop, RiverTheme

STRIPS_BEHIND = 24
LAMP_EVERY = 9
BOAT_EVERY = 46
PLOT_STRIPS = 4
PLOTS = ((36, 46), (78, 98), (126, 150), (180, 220), (250, 310), (340, 430), (460, 600), (630, 800))
"""How far from the water each file of trees and buildings stands."""
TREE_STRIPS = 8

PlacedProp = tuple[int, Prop]
"""With its x on the chart."""


class Strip(NamedTuple):
    y: int
    left: float
    right: float
    props: list[PlacedProp]
    landmarks: list[PlacedProp]
    """Those of the props that can be made out in the distance."""
    weir: bool


class River:
    def __init__(self, course: Course) -> None:
        self._seed, self._forgets = course.seed + len(course.stones), course.endless
        self._channel = Channel(course)
        self._oldest = -2 * STRIPS_BEHIND
        self._strips: dict[int, Strip] = {}

    def strips(self, far_y: int, count: int, theme: RiverTheme) -> list[Strip]:
        """Those in view, from far to near. `theme` furnishes any not seen before."""
        farthest, known = -far_y // STRIP, self._strips
        if self._forgets:
            self._forget_before(farthest - count - STRIPS_BEHIND)
        return [
            known.get(index) or self._chart(index, theme) for index in range(farthest, farthest - count, -1)
        ]

    def strip_at(self, y: int, theme: RiverTheme) -> Strip:
        return self._strips.get(-y // STRIP) or self._chart(-y // STRIP, theme)

    def is_water(self, place: Point3) -> bool:
        """Whether water, and not a bank, is what the camera sees behind this place."""
        point = charted(place)
        left, right = self._channel.shores(strip_of(point.y))
        return left < point.x < right

    def _chart(self, index: int, theme: RiverTheme) -> Strip:
        rng, (left, right) = Rng(self._seed * 65_537 + index), self._channel.shores(index)
        props = [prop for side in (-1, 1) for prop in self._furnish(index, side, theme, rng)]
        landmarks = [(x, prop) for x, prop in props if not prop.small]
        strip = self._strips[index] = Strip(
            -index * STRIP, left, right, props, landmarks, index in self._channel.weirs
        )
        return strip

    def _furnish(self, index: int, side: int, theme: RiverTheme, rng: Rng) -> Iterator[PlacedProp]:
        # Anything tall stands back from the water that it would hide.
        reaches = [side * self._channel.shores(index + ahead)[side > 0] for ahead in range(-1, TREE_STRIPS)]

        shore, verge, back = reaches[1], max(reaches[:3]), max(reaches)

        def prop(kind: Prop, edge: float, nearest: float, farthest: float) -> PlacedProp:
            return side * round(edge + rng.uniform(nearest, farthest)), kind

        beat = index + (side > 0) * (BOAT_EVERY // 2)
        if index in self._channel.weirs or index + 1 in self._channel.weirs:
            yield from (prop(theme.rock, shore, out, out + 4) for out in (0, 14))
        elif beat % LAMP_EVERY == 0:
            yield prop(theme.lamp, verge, 8, 12)
        elif rng.chance(0.26):
            yield prop(rng.choice(theme.shore), shore, 2, 12)
        if beat % BOAT_EVERY == 0:
            yield prop(theme.boat, shore, -10, -6)
        elif beat % 3 == 1 and rng.chance(0.4):
            yield prop(rng.choice(theme.afloat), shore, -14, -8)
        for file, plot in enumerate(PLOTS):
            if (beat + 2 * file) % PLOT_STRIPS == 0 and rng.chance(0.8):
                built = file < 2 and (beat + 6 * file) % (3 * PLOT_STRIPS) == 0
                yield prop(rng.choice(theme.buildings if built else theme.woods), back, *plot)
        yield prop(rng.choice(theme.cover), verge, 8, 110)

    def _forget_before(self, index: int) -> None:
        if passed := range(self._oldest, index):
            self._oldest = index
            self._channel.forget(passed)
            for old in passed:
                self._strips.pop(old, None)
