"""The small noises that effects are built from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from audio.instruments import Instrument
from audio.notation import hertz, marks
from audio.waves import (
    RATE,
    Wave,
    contour,
    decayed,
    faded,
    layered,
    noise,
    oscillator,
    reverberation,
    ringing,
    samples,
)

# How loud an effect is at its loudest, in decibels below full scale. The more often heard, the quieter.
FAINT, QUIET, PLAIN, LOUD = -27, -21, -17, -14


class Effect(NamedTuple):
    loudness: float
    wave: Wave


def phrase(instrument: Instrument, notes: str, step: float, octave: int = 1) -> Wave:
    """One bar of notation, `step` seconds to a sign."""
    seconds = step * len(notes.split())
    return layered(
        *(
            (start * seconds, instrument(hertz(sign, octave), length * seconds))
            for sign, start, length in marks(notes)
        )
    )


def glide(seconds: float, pitches: Sequence[float], harmonics: Sequence[float] = (1, 0.2)) -> Wave:
    return decayed(oscillator(np.exp(contour(seconds, np.log(pitches).tolist())), harmonics), seconds / 2.5)


def whoosh(seconds: float, pitches: Sequence[float], swell: Sequence[float] = (0, 1, 0.5, 0)) -> Wave:
    """Air: a band of noise whose centre slides through the pitches."""
    band = noise(seconds, 20, min(pitches) * 0.7) * oscillator(contour(seconds, pitches))
    return faded(1.4 * band * contour(seconds, swell))


def puff(seconds: float, low: float, high: float) -> Wave:
    return decayed(noise(seconds, low, high), seconds / 4)


def clink(pitch: float, seconds: float = 0.2) -> Wave:
    """Small metal or porcelain."""
    partials = ((1, 0.6, 4), (1.48, 0.35, 6), (2.32, 0.25, 8), (2.9, 0.15, 12))
    return faded(
        ringing(seconds, ((pitch * ratio, level, seconds / by) for ratio, level, by in partials)), 0.0005
    )


def bubble(pitch: float, seconds: float = 0.07) -> Wave:
    return glide(seconds, (pitch, pitch * 1.25, pitch * 2), (1,))


def creak(seconds: float, rates: Sequence[float]) -> Wave:
    """Wood that sticks and slips so many times a second."""
    slips = oscillator(contour(seconds, rates), [1 / (1 + abs(n - 7)) for n in range(1, 19)])
    return faded(0.3 * slips, 0.03, 0.05)


def scatter(make: Callable[[float], Wave], count: int, seconds: float, pitches: tuple[float, float]) -> Wave:
    """Many of one noise at uneven times and pitches, dying away."""
    chance = np.random.RandomState(count)
    times = [(index + chance.uniform(0, 0.7) * bool(index)) / count for index in range(count)]
    return layered(*((time * seconds, make(chance.uniform(*pitches)) * (1 - 0.7 * time)) for time in times))


def trembling(wave: Wave, rate: float, depth: float) -> Wave:
    shaken: Wave = wave * (1 - depth * np.sin(np.pi * rate * np.arange(len(wave)) / RATE) ** 2)
    return shaken


def roomy(wave: Wave, seconds: float = 0.8) -> Wave:
    return layered(wave, 0.35 * reverberation(wave, seconds))


def within(seconds: float, wave: Wave) -> Wave:
    """Faded out early, to keep the file small and the sound out of the next one's way."""
    return faded(wave[: samples(seconds)], 0.0005, seconds * 0.4)


def kindling(seconds: float = 0.3) -> Wave:
    """A flame catching."""
    return layered(whoosh(seconds, (300, 900, 600), (0, 1, 0.6, 0.2, 0)), 0.35 * puff(0.08, 2000, 5000))
