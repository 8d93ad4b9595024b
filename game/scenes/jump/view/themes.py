"""The stretches of the river: each has its own colours and its own things on the banks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from game.core.geometry import lerp
from game.core.palette import Colour, mix
from game.formats.schema import (
    INLINE,
    ITS_NAME,
    Data,
    Name,
)
from game.ui.weather import Weather

SHADES = 16
"""Steps in which one theme's colours give way to the next."""
FIRST_LIGHT = 0.2


class Tones(NamedTuple):
    zenith: Annotated[Colour, Data("The top of the sky")]
    horizon: Annotated[Colour, Data("The foot of the sky")]
    hills: Annotated[Colour, Data("The mountains")]
    water: Annotated[Colour, Data("The river")]
    grass: Annotated[Colour, Data("The banks")]
    ambient: Annotated[Colour, Data("The light over everything")]

    def toward(self, other: "Tones", amount: float) -> "Tones":
        return Tones(*(mix(start, end, amount) for start, end in zip(self, other, strict=True)))


class Prop(NamedTuple):
    """Something that stands on a bank or floats by it."""

    name: Name
    small: Annotated[bool, Data("It is left out in the distance")] = False
    shades: Annotated[bool, Data("It darkens the ground under it")] = False
    flame: Annotated[int, Data("How high its flame is, in art pixels", 0, 120)] = 0
    light: Annotated[int, Data("How far that shines", 0, 120)] = 0


@dataclass(frozen=True)
class RiverTheme:
    """With no `water` it is [dry](look.md#a-crossing-with-no-water), and needs no other key."""

    tones: Annotated[Tones, INLINE]
    woods: Annotated[tuple[Prop, ...], Data("What grows on the banks", form="props")]
    shore: Annotated[tuple[Prop, ...], Data("What grows at its edge", form="props")]
    afloat: Annotated[tuple[Prop, ...], Data("What floats by", form="props")]
    buildings: Annotated[tuple[Prop, ...], Data("What is built on the banks", form="props")]
    cover: Annotated[tuple[Prop, ...], Data("What lies on the ground", form="props")]
    lamp: Annotated[Prop, Data("It lights the banks", form="prop")]
    boat: Annotated[Prop, Data("It is moored by them", form="prop")]
    rock: Annotated[Prop, Data("It flanks each weir", form="prop")]
    next: Annotated[str, Data("The river into which it blends", of="rivers", otherwise=ITS_NAME)]
    peaks: Annotated[float, Data("How much of the sky the mountains fill", 0, 1)] = 0.4
    weather: Annotated[Weather | None, Data("What drifts over it")] = None
    daylight: Annotated[float, Data("The moon has set by 0.2, and the sun is up at 1", 0, 1)] = 0.0
    backdrop: Annotated[str, Data("An image in place of the sky or, with no `water`, of everything")] = ""
    dry: bool = False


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
