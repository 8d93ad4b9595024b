"""Mono signals as arrays: time, envelopes, oscillators, noise and filters. Times are in seconds."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[Any]

RATE = 24_000
HIGHEST = RATE * 0.45
BLOCK = 256


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds)) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(np.square(wave))))


def contour(seconds: float, values: Sequence[float]) -> Wave:
    """Straight lines through evenly spaced values."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def faded(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Starts and ends at zero, so that it cannot click."""
    since = np.arange(len(wave)) / RATE
    ramps = np.minimum(since / attack, 1) * np.minimum(since[::-1] / release, 1)
    smooth: Wave = wave * ramps * ramps * (3 - 2 * ramps)
    return smooth


def decayed(wave: Wave, life: float) -> Wave:
    """Falls to a third in `life`."""
    return faded(wave * np.exp(-np.arange(len(wave)) / (RATE * life)))


def oscillator(hertz: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = np.zeros(len(hertz))
    for number, strength in enumerate(harmonics, 1):
        if number * hertz.max() < HIGHEST:
            wave += strength * np.sin(number * phase)
    return wave


def ringing(seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """A struck thing: decaying sines, each given as hertz, strength and life."""
    hertz, strength, life = np.array([partial for partial in partials if partial[0] < HIGHEST]).T
    step = (2j * np.pi * hertz - 1 / life) / RATE
    # exp(a + b) is exp(a) * exp(b), so two short tables stand for a sine and a decay at every sample.
    blocks = strength * np.exp(np.outer(np.arange(0, samples(seconds), BLOCK), step))
    within = np.exp(np.outer(step, np.arange(BLOCK)))
    wave: Wave = np.einsum("bp,ps->bs", blocks, within).imag.ravel()
    return wave[: samples(seconds)]


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """Keeps the band from `low` to `high` hertz, falling 12 dB an octave outside it."""
    size = transform_size(len(wave))
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1e-9
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    return np.fft.irfft(np.fft.rfft(wave, size) * gain, size)[: len(wave)]


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    # RandomState, because numpy promises that its stream will never change.
    band = filtered(np.random.RandomState(seed).standard_normal(samples(seconds)), low, high)
    return band * (0.5 / rms(band))


def layered(*layers: Wave | tuple[float, Wave]) -> Wave:
    """A mix of waves, each alone or after its delay."""
    timed = [layer if isinstance(layer, tuple) else (0.0, layer) for layer in layers]
    mix = np.zeros(max(samples(delay) + len(wave) for delay, wave in timed))
    for delay, wave in timed:
        mix[samples(delay) : samples(delay) + len(wave)] += wave
    return mix


def reverberation(wave: Wave, seconds: float) -> Wave:
    """Only the echoes, in a room where they die in `seconds` and the treble dies first."""
    time = clock(seconds)
    room = noise(seconds, 200, 1500) * np.exp(-6 * time / seconds)
    room += 0.6 * noise(seconds, 1500, 5000, seed=1) * np.exp(-12 * time / seconds)
    room *= np.clip((time - 0.015) / 0.02, 0, 1)
    length = len(wave) + len(room)
    size = transform_size(length)
    response = np.fft.rfft(room, size)
    return np.fft.irfft(np.fft.rfft(wave, size) * response / np.abs(response).max(), size)[:length] * 3


def transform_size(length: int) -> int:
    """The next length at which a Fourier transform is quick."""
    return min(odd << (length // odd).bit_length() for odd in (1, 3, 5))
