"""What one player does during a passage."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from audio import instruments
from audio.instruments import Instrument
from audio.notation import Mark, bars, hertz, marks
from audio.theme import CHORDS, Passage

Feel = tuple[float, ...]

# Where each eighth of the written bar falls.
STRAIGHT: Feel = (0, 1, 2, 3, 4, 5, 6, 7, 8)
SWUNG: Feel = (0, 1.25, 2, 3.25, 4, 5.25, 6, 7.25, 8)
WALTZ: Feel = (0, 1, 2, 3, 4, 4.5, 5, 5.5, 6)
GALLOP: Feel = (0, 2, 3, 5, 6, 8, 9, 11, 12)

# Sign: instrument, note and strength.
KIT: dict[str, tuple[Instrument, str, float]] = {
    "D": (instruments.drum, "3,,", 1),
    "d": (instruments.drum, "6,,", 0.65),
    "t": (instruments.drum, "3,", 0.45),
    "k": (instruments.block, "5'", 0.4),
    "o": (instruments.block, "1'", 0.4),
    "s": (instruments.shaker, "1''''", 0.4),
}
STROKE_SECONDS: dict[Instrument, float] = {
    instruments.drum: 0.4,
    instruments.block: 0.09,
    instruments.shaker: 0.07,
}
STRUM = 0.012
GRACE = 0.035
NOTE_ABOVE = {"1": "2", "2": "3", "3": "5", "5": "6"}


class Note(NamedTuple):
    """Times are in bars."""

    instrument: Instrument
    hertz: float
    start: float
    length: float
    level: float


Part = Callable[[Passage, Feel], Iterator[Note]]


def tune(instrument: Instrument, level: float = 1, octave: int = 1, late: float = 0) -> Part:
    """The melody, louder as it climbs, with a grace note on the way into long notes."""

    def play(passage: Passage, feel: Feel) -> Iterator[Note]:
        for written in marks(passage.tune):
            sign, start, length = _felt(written, feel)
            strength = level * _accent(start) * (hertz(sign) / hertz("5")) ** 0.15
            if written.length > 0.5 and instrument is instruments.flute and sign[0] in NOTE_ABOVE:
                above = hertz(NOTE_ABOVE[sign[0]] + sign[1:], octave)
                yield Note(instrument, above, start + late, GRACE, strength * 0.7)
                start, length = start + GRACE, length - GRACE
            yield Note(instrument, hertz(sign, octave), start + late, length, strength)

    return play


def answer(instrument: Instrument, level: float = 0.4, octave: int = 0) -> Part:
    def play(passage: Passage, feel: Feel) -> Iterator[Note]:
        for sign, start, length in (_felt(mark, feel) for mark in marks(passage.answer)):
            yield Note(instrument, hertz(sign, octave), start, length, level)

    return play


def figure(instrument: Instrument, pattern: str, level: float, octave: int = 0, ring: float = 0) -> Part:
    """Chord notes by number, from 1 in the bass to 5; `234` strums three. Each lasts `ring` bars or more."""

    def play(passage: Passage, feel: Feel) -> Iterator[Note]:
        chords = [_felt(mark, feel) for mark in marks(passage.chords)]
        for sign, start, length in (_in_step(mark, feel) for mark in marks(pattern, bars(passage.chords))):
            chord = next(chord for chord in reversed(chords) if chord.start <= start + 1e-6)
            # Damped at the change of chord, so that harmonies do not smear.
            held = min(max(length, ring), chord.start + chord.length - start)
            for order, number in enumerate(map(int, sign)):
                pitch = hertz(CHORDS[chord.sign].split()[number - 1], octave)
                yield Note(instrument, pitch, start + order * STRUM, held, level * _accent(start))

    return play


def held(instrument: Instrument, numbers: str, level: float, octave: int = 0) -> Part:
    """These notes of each chord, for as long as it lasts."""

    def play(passage: Passage, feel: Feel) -> Iterator[Note]:
        for name, start, length in (_felt(mark, feel) for mark in marks(passage.chords)):
            for number in map(int, numbers):
                pitch = hertz(CHORDS[name].split()[number - 1], octave)
                yield Note(instrument, pitch, start, length, level)

    return play


def drums(pattern: str, level: float, fill: str = "") -> Part:
    """Signs of the kit. `fill` replaces the passage's last bar."""

    def play(passage: Passage, feel: Feel) -> Iterator[Note]:
        written, count = pattern.split("|"), bars(passage.chords)
        line = [written[bar % len(written)] for bar in range(count)]
        line[-1] = fill or line[-1]
        for signs, start, _ in (_in_step(mark, feel) for mark in marks("|".join(line))):
            for instrument, note, strength in map(KIT.__getitem__, signs):
                yield Note(instrument, hertz(note), start, 0, level * strength * _accent(start))

    return play


def _felt(mark: Mark, feel: Feel) -> Mark:
    start, end = (
        time // 1 + float(np.interp(time % 1 * 8, STRAIGHT, feel)) / feel[-1]
        for time in (mark.start, mark.start + mark.length)
    )
    return Mark(mark.sign, start, end - start)


def _in_step(mark: Mark, feel: Feel) -> Mark:
    """Accompaniments are written in the piece's own metre, so only swing moves them."""
    return _felt(mark, feel) if feel == SWUNG else mark


def _accent(start: float) -> float:
    return 1 if start % 1 == 0 else 0.9 if start % 0.25 == 0 else 0.8
