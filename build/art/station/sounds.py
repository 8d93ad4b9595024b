"""The station's tune and bleeps, from plain oscillators. Most bleeps replace the engine's sounds."""

from collections.abc import Iterator

import numpy as np

from audio.effects import QUALITY, SILENT_END
from audio.ogg import Recording
from audio.waves import RATE, Wave, decayed, decibels, faded, layered, oscillator, rms, samples

BEAT = 0.2
CHORDS = ((-12, 0, 7, 11, 16), (-10, 2, 9, 14, 18), (-15, -3, 7, 12, 16), (-19, 0, 5, 9, 16))
"""In semitones from middle C."""
ARPEGGIO = (1, 2, 3, 4, 3, 2, 4, 2) * 2
TUNE = (19, 23, 21, 18, 16, 19, 12, 16, 23, 28, 26, 21, 24, 19, 21, 16)
BLEEPS = {
    # Its loudness, the seconds of a note, and the notes.
    "ui_press": (0.08, 0.03, (19,)),
    "ui_move": (0.08, 0.03, (26,)),
    "ui_confirm": (0.14, 0.05, (19, 26)),
    "ui_back": (0.14, 0.05, (19, 12)),
    "ui_denied": (0.2, 0.08, (-1, -2)),
    "ui_speech": (0.06, 0.02, (14,)),
    "rpg_step": (0.07, 0.02, (-10,)),
    "rpg_tap": (0.06, 0.03, (31,)),
    "rpg_balk": (0.14, 0.06, (2, 1)),
    "rpg_emote": (0.14, 0.04, (16, 23, 21)),
    "rpg_objective": (0.18, 0.08, (14, 18, 26)),
    "rpg_join": (0.2, 0.09, (12, 16, 19, 23, 28)),
    "scan": (0.14, 0.03, (12, 16, 20, 24, 28, 32, 28, 32)),
    "turn": (0.16, 0.04, (7, 12)),
    "online": (0.22, 0.09, (0, 7, 12, 16, 19, 23, 26, 31)),
}


def _tone(semitones: int, seconds: float, harmonics: tuple[float, ...] = (1, 0, 0.2)) -> Wave:
    return oscillator(np.full(samples(seconds), 261.63 * 2 ** (semitones / 12)), harmonics)


def _pluck(semitones: int, life: float) -> Wave:
    return faded(decayed(_tone(semitones, life * 4), life))


def _music() -> Wave:
    notes, bar = [], BEAT * len(ARPEGGIO)
    for index, chord in enumerate(CHORDS * 2):
        notes += [
            (index * bar, 0.2 * faded(_tone(note, bar + 0.8, (1, 0.3)), 0.8, 0.8)) for note in chord[:3]
        ]
        notes += [
            (index * bar + at * BEAT, 0.3 * _pluck(chord[step], 0.11)) for at, step in enumerate(ARPEGGIO)
        ]
    notes += [(index * bar / 2, 0.35 * _pluck(note, 0.5)) for index, note in enumerate(TUNE)]
    wave, length = layered(*notes), samples(8 * bar)
    loop = wave[:length] + np.pad(wave[length:], (0, 2 * length - len(wave)))
    loop += 0.35 * np.roll(loop, samples(3 * BEAT))
    levelled: Wave = loop * decibels(-23) / rms(loop)
    return levelled


def bake() -> Iterator[tuple[str, Recording]]:
    yield "music/drift.ogg", Recording(_music(), RATE, QUALITY)
    for name, (level, seconds, notes) in BLEEPS.items():
        wave = layered(
            *((at * seconds, level * _pluck(note, seconds * 0.7)) for at, note in enumerate(notes))
        )
        yield f"sounds/{name}.ogg", Recording(np.pad(wave, (0, 2 * SILENT_END)), RATE, QUALITY)
