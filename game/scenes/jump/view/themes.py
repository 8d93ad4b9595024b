"""The stretches of the river: each has its own colours and its own things on the banks."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.core.geometry import lerp
from game.core.palette import Colour, mix, rgb
from game.ui.weather import Weather

SHADES = 16
"""Steps in which one mood's colours give way to the next."""
FIRST_LIGHT = 0.2
PETALS = Weather(rgb("ffc4d4"), wind=-14, fall=12)


class Tones(NamedTuple):
    zenith: Colour
    horizon: Colour
    hills: Colour
    water: Colour
    grass: Colour
    ambient: Colour

    def toward(self, other: "Tones", amount: float) -> "Tones":
        return Tones(*(mix(start, end, amount) for start, end in zip(self, other, strict=True)))


@dataclass(frozen=True)
class RiverTheme:
    tones: Tones
    peaks: float
    """How much of the sky the mountains fill."""
    woods: tuple[str, ...]
    shore: tuple[str, ...]
    afloat: tuple[str, ...]
    buildings: tuple[str, ...]
    lamp: str
    weather: Weather | None
    daylight: float
    """The moon has set by `FIRST_LIGHT`, and the sun is up at 1."""


def _theme(
    tones: str, peaks: float, props: str, weather: Weather | None = None, daylight: float = 0.0
) -> RiverTheme:
    woods, shore, afloat, buildings, (lamp,) = (tuple(names.split()) for names in props.split("|"))
    return RiverTheme(
        Tones(*map(rgb, tones.split())), peaks, woods, shore, afloat, buildings, lamp, weather, daylight
    )


_LAST_REACH = "cherry cherry willow pine | reeds rock bush | lotus candle pads | cherry | stone_lamp"
THEMES = {
    "landing": _theme(
        "0f1030 4a5aa0 1c2350 2f70a8 56a064 7c86d0",
        0.46,
        "willow oak oak pine maple | reeds reeds rock bush | pads pads candle | house | lamp",
    ),
    "market": _theme(
        "1d1038 b0547a 35194d 4c58b0 5a8f68 9880cc",
        0.4,
        "maple cherry house oak willow | reeds bush | candle candle pads | stall | lamp",
        Weather(rgb("ff9560"), wind=10, fall=14),
    ),
    "marsh": _theme(
        "071c28 3f9a8a 0f3540 268084 4c8f55 70a0b8",
        0.3,
        "willow willow oak reeds reeds | reeds reeds reeds heron | pads pads lotus | mill willow | lamp",
    ),
    "gorge": _theme(
        "120e2e 7a62b0 241f47 3560b0 8a8478 8c84c8",
        0.66,
        "crag crag crag pine pine maple | rock rock bush | rock candle | belfry crag | stone_lamp",
        Weather(rgb("8f8cc8"), wind=130, fall=6, length=16),
    ),
    "source": _theme(
        "081436 58a8d0 16305a 2a84b0 62a070 84a0dc",
        0.54,
        "crag pine pine cherry | rock reeds bush | lotus candle candle | cherry | stone_lamp",
        Weather(rgb("b8e8f0"), wind=4, fall=-14, length=1),
    ),
    "dawn": _theme("191642 c8607a 33235a 45529a 55905a 9884bc", 0.4, _LAST_REACH, PETALS, FIRST_LIGHT),
    "sunrise": _theme("6a8ad8 ffbc98 96588c 50a8dc 78b058 fff0dc", 0.4, _LAST_REACH, PETALS, 1.0),
}
_ORDER = tuple(THEMES.values())


def shade_of(name: str) -> int:
    return list(THEMES).index(name) * SHADES


def shade_for_score(score: int) -> int:
    """Ever slower, because a combo scores ever faster. Day breaks near 500 points, and night falls again."""
    return max(0, int(4.4 * score**0.5) - 4)


def theme_at(shade: int) -> RiverTheme:
    """Colours blend from one mood to the next, and the banks change half-way."""
    index, step = divmod(shade, SHADES)
    before, after = _ORDER[index % len(_ORDER)], _ORDER[(index + 1) % len(_ORDER)]
    amount = step / SHADES
    nearer = before if amount < 0.5 else after
    return replace(
        nearer,
        tones=before.tones.toward(after.tones, amount),
        peaks=lerp(before.peaks, after.peaks, amount),
        daylight=lerp(before.daylight, after.daylight, amount),
    )
