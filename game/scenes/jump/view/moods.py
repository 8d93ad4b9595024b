"""The stretches of the river: each has its own colours and its own things on the banks."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.geometry import lerp
from game.core.palette import Colour, mix, rgb

SHADES = 8
"""Steps in which one mood's colours give way to the next."""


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
class Mood:
    tones: Tones
    peaks: float
    """How much of the sky the mountains fill."""
    woods: tuple[str, ...]
    shore: tuple[str, ...]
    afloat: tuple[str, ...]
    landmarks: tuple[str, ...]
    daylight: float = 0.0


def _mood(tones: str, peaks: float, props: str, daylight: float = 0.0) -> Mood:
    woods, shore, afloat, landmarks = (tuple(names.split()) for names in props.split("|"))
    return Mood(Tones(*map(rgb, tones.split())), peaks, woods, shore, afloat, landmarks, daylight)


_LAST_REACH = "cherry cherry willow pine | reeds rock bush | lotus candle pads | stone_lamp stone_lamp heron"
MOODS = {
    "landing": _mood(
        "0f1030 4a5aa0 1c2350 245a92 4b9155 8088cc",
        0.36,
        "willow oak oak pine maple | reeds reeds rock bush | pads pads candle boat | lamp lamp house",
    ),
    "market": _mood(
        "1d1038 b0547a 35194d 4a4a9a 6b8a4c a484c4",
        0.28,
        "maple cherry house house willow | reeds reeds lamp | candle candle candle boat | stall stall lamp",
    ),
    "marsh": _mood(
        "071c28 3f9a8a 0f3540 1f6f70 5c8f45 74a4b0",
        0.18,
        "willow willow oak reeds reeds | reeds reeds reeds heron | pads pads lotus | mill lamp lamp",
    ),
    "gorge": _mood(
        "120e2e 7a62b0 241f47 2c4f98 6a7486 8c84c8",
        0.7,
        "crag crag crag pine pine maple | rock rock bush | rock candle | belfry stone_lamp stone_lamp",
    ),
    "source": _mood(
        "081436 58a8d0 16305a 2a84b0 4a9480 84a0dc",
        0.58,
        "crag pine pine cherry | rock reeds bush | lotus candle candle | stone_lamp",
    ),
    "dawn": _mood("191642 c8607a 33235a 45529a 55905a 9884bc", 0.4, _LAST_REACH),
    "sunrise": _mood("5a86c8 ffc888 9a6484 58a0c0 78b058 fff0dc", 0.4, _LAST_REACH, daylight=1.0),
}
_ORDER = tuple(MOODS.values())


def shade_of(name: str) -> int:
    return list(MOODS).index(name) * SHADES


def shade_for_score(score: int) -> int:
    """Ever slower, because a combo scores ever faster. Day breaks near 500 points, and night falls again."""
    return max(0, int(2.2 * score**0.5) - 2)


def mood_at(shade: int) -> Mood:
    """Colours blend from one mood to the next, and the banks change half-way."""
    index, step = divmod(shade, SHADES)
    before, after = _ORDER[index % len(_ORDER)], _ORDER[(index + 1) % len(_ORDER)]
    amount = step / SHADES
    nearer = before if amount < 0.5 else after
    return Mood(
        before.tones.toward(after.tones, amount),
        lerp(before.peaks, after.peaks, amount),
        *(nearer.woods, nearer.shore, nearer.afloat, nearer.landmarks),
        daylight=lerp(before.daylight, after.daylight, amount),
    )
