"""Performs each piece and mixes it into a loop."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from audio.instruments import Instrument
from audio.notation import bars
from audio.ogg import Recording
from audio.parts import STROKE_SECONDS, Note
from audio.pieces import PIECES, Piece
from audio.waves import RATE, Wave, decibels, reverberation, rms, samples

LONGEST_TAIL = 8.0
# The loop starts this long before the first beat, so that its join falls in a tail and not on an attack.
LEAD_IN = 0.06
LOOSENESS = 0.006
WET = 0.4
CEILING = 0.85
# Mono, because at this size it leaves 4 dB less coding noise than stereo does.
QUALITY = 0.2


def bake() -> Iterator[tuple[str, Recording]]:
    for name, piece in PIECES.items():
        yield f"music/{name}.ogg", Recording(perform(piece), RATE, QUALITY)


def perform(piece: Piece) -> Wave:
    length = samples(sum(bars(passage.chords) for passage, *_ in piece.form) * piece.bar_seconds)
    dry = np.zeros(length + samples(LONGEST_TAIL))
    hands = np.random.RandomState(0)
    for note in notes(piece):
        seconds = STROKE_SECONDS.get(note.instrument) or round(note.length * piece.bar_seconds, 2)
        wave = _played(note.instrument, note.hertz, seconds) * note.level * hands.uniform(0.9, 1.05)
        start = samples(LEAD_IN + note.start * piece.bar_seconds + hands.uniform(0, LOOSENESS))
        dry[start : start + len(wave)] += wave
    mix = wrapped(dry, length) + WET * wrapped(reverberation(dry, piece.room), length)
    limited: Wave = CEILING * np.tanh(mix * decibels(piece.loudness) / rms(mix) / CEILING)
    return limited


def notes(piece: Piece) -> Iterator[Note]:
    bar = 0
    for passage, *parts in piece.form:
        for part in parts:
            yield from (note._replace(start=note.start + bar) for note in part(passage, piece.feel))
        bar += bars(passage.chords)


def wrapped(wave: Wave, length: int) -> Wave:
    """Whatever rings on past the end sounds under the beginning."""
    folded: Wave = np.pad(wave, (0, -len(wave) % length)).reshape(-1, length).sum(axis=0)
    return folded


@cache
def _played(instrument: Instrument, hertz: float, seconds: float) -> Wave:
    return instrument(hertz, seconds)
