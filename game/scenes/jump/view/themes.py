"""The stretches of the river: each has its own colours and its own things on the banks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.geometry import lerp
from game.core.palette import Colour, mix
from game.ui.weather import Weather

SHADES = 16
"""Steps in which one theme's colours give way to the next."""
FIRST_LIGHT = 0.2


class Tones(NamedTuple):
    zenith: Colour
    horizon: Colour
    hills: Colour
    water: Colour
    grass: Colour
    ambient: Colour

    def toward(self, other: "Tones", amount: float) -> "Tones":
        return Tones(*(mix(start, end, amount) for start, end in zip(self, other, strict=True)))


class Prop(NamedTuple):
    """Something that stands on a bank or floats by it."""

    name: str
    small: bool = False
    """It is left out in the distance."""
    shades: bool = False
    """It darkens the ground under it."""
    flame: int = 0
    """How high its flame is, in art pixels."""
    light: int = 0
    """How far that shines."""


@dataclass(frozen=True)
class RiverTheme:
    tones: Tones
    peaks: float
    """How much of the sky the mountains fill."""
    woods: tuple[Prop, ...]
    shore: tuple[Prop, ...]
    afloat: tuple[Prop, ...]
    buildings: tuple[Prop, ...]
    cover: tuple[Prop, ...]
    lamp: Prop
    boat: Prop
    rock: Prop
    """It flanks each weir."""
    weather: Weather | None
    daylight: float
    """The moon has set by `FIRST_LIGHT`, and the sun is up at 1."""
    backdrop: str
    """An image in place of the sky or, where it is `dry`, of everything."""
    dry: bool
    """It has no water, banks or props, and a miss falls out of sight."""
    next: str
    """The theme that this one gives way to."""


def shade_for_score(score: int) -> int:
    """Ever slower, because a combo scores ever faster. Day breaks near 500 points, and night falls again."""
    return max(0, int(4.4 * score**0.5) - 4)


def theme_at(themes: Mapping[str, RiverTheme], first: str, shade: int) -> RiverTheme:
    """So many shades on from the `first`. Colours blend toward the next, and the banks change half-way."""
    passed, step = divmod(shade, SHADES)
    before = themes[first]
    for _ in range(passed):
        before = themes[before.next]
    after = themes[before.next]
    amount = step / SHADES
    nearer = before if amount < 0.5 else after
    return replace(
        nearer,
        tones=before.tones.toward(after.tones, amount),
        peaks=lerp(before.peaks, after.peaks, amount),
        daylight=lerp(before.daylight, after.daylight, amount),
    )
