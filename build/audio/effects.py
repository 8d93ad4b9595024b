"""Levels every effect and bakes it small."""

from collections.abc import Iterator

import numpy as np

from audio.foley import Effect
from audio.ogg import Recording
from audio.sounds import battle, field, interface, jump, rpg
from audio.waves import RATE, Wave, decibels, faded, filtered, samples

AREAS = (interface, rpg, battle, jump, field)
STORED_RATE = 16_000
QUALITY = 0.15
CEILING = 0.8
# The ear adds up loudness over about this long.
MOMENT = 0.1
# Chromium drops up to this many samples from the end of a short file, which would cut a fade into a click.
SILENT_END = 256


def bake() -> Iterator[tuple[str, Recording]]:
    for area in AREAS:
        for name, effect in area.effects().items():
            wave = np.pad(_resampled(_levelled(effect)), (0, SILENT_END))
            yield f"sounds/{name}.ogg", Recording(wave, STORED_RATE, QUALITY)


def _levelled(effect: Effect) -> Wave:
    wave = faded(filtered(effect.wave, 60, STORED_RATE * 0.4), 0.001, 0.01)
    # Measured without the bass, which neither a phone nor the ear makes much of.
    energy = np.cumsum(np.pad(filtered(wave, 200, RATE), samples(MOMENT)) ** 2)
    loudest = np.sqrt(np.max(energy[samples(MOMENT) :] - energy[: -samples(MOMENT)]) / samples(MOMENT))
    levelled: Wave = wave * min(decibels(effect.loudness) / loudest, CEILING / np.abs(wave).max())
    return levelled


def _resampled(wave: Wave) -> Wave:
    length = len(wave) * STORED_RATE // RATE
    return np.fft.irfft(np.fft.rfft(wave), length) * length / len(wave)
