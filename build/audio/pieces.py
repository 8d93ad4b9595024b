"""The arrangements: for each piece, its passages in order and who plays what in them."""

from typing import NamedTuple

from audio.instruments import bass, bell, flute, gong, reeds, string
from audio.parts import GALLOP, STRAIGHT, SWUNG, WALTZ, Feel, Part, answer, drums, figure, held, tune
from audio.theme import BRIDGE, CALL, ECHO, RIFF, SHADOW, VERSE, Passage


class Piece(NamedTuple):
    bar_seconds: float
    form: tuple[tuple[Passage, *tuple[Part, ...]], ...]
    feel: Feel = STRAIGHT
    room: float = 1.8  # Seconds of reverberation.
    loudness: float = -21  # Decibels below full scale.


RIPPLE = figure(string, "1 2 3 4 5 4 3 2", 0.42, ring=0.5)
SLOW_RIPPLE = figure(string, "1 2 4 - 3 - 5 -", 0.42, ring=0.6)
ROOTS = held(bass, "1", 0.4)
GLOW = held(reeds, "345", 0.16)
TOLL = figure(gong, "1 | .", 0.5)

HEARTBEAT = drums("D . . d . . . .", 0.3, "D . . . d . t t")
TITLE = Piece(2.86, (
    (CALL, tune(bell, 0.6), SLOW_RIPPLE),
    (VERSE, tune(flute, 0.85), RIPPLE, ROOTS),
    (BRIDGE, tune(flute, 0.9), answer(bell, 0.35), RIPPLE, ROOTS, GLOW, HEARTBEAT),
), room=2.4, loudness=-20)  # fmt: skip

OOM_PAH = figure(string, ". 34 45", 0.3), figure(bass, "1 - . | 1 - 2", 0.5)
VILLAGE = Piece(1.75, (
    (VERSE, tune(string, 1.1), *OOM_PAH),
    (VERSE, tune(flute, 0.85), answer(string, 0.45), *OOM_PAH, drums(". o k", 0.25)),
    (BRIDGE, tune(flute, 0.8), figure(string, "1 2 3 4 5 4", 0.4, ring=0.5), ROOTS, GLOW),
    (VERSE, tune(bell, 0.7), answer(flute, 0.3), *OOM_PAH),
), WALTZ)  # fmt: skip

BUSTLE = (
    figure(bass, "1 . 2 . | 1 . 2 1", 0.6),
    figure(string, ". . 345 . . . 345 4", 0.26),
    drums("D s k s d s k o", 0.5, "D s k k d t t t"),
)
MARKET = Piece(2.0, (
    (VERSE, tune(string, 1.2), *BUSTLE),
    (BRIDGE, tune(flute, 0.95), answer(string, 0.45), *BUSTLE),
    (VERSE, tune(flute, 0.7), tune(string, 0.7, octave=0), answer(bell, 0.25, octave=1), *BUSTLE),
), SWUNG, room=1.1)  # fmt: skip

WADE = figure(string, "1 2 4 3 . .", 0.42, ring=0.7)
DRIPS = drums(". . . . o . | . . . . . . | . . . k . o | . . . . . .", 0.4)
MARSH = Piece(2.6, (
    (SHADOW, tune(flute, 0.7), WADE, ROOTS, DRIPS),
    (BRIDGE, tune(flute, 0.8, octave=0), figure(bell, ". . 5 | . 4 .", 0.2, octave=1), WADE, ROOTS),
    (ECHO, tune(string, 0.9), tune(string, 0.3, late=1 / 3), GLOW, ROOTS, DRIPS),
), WALTZ, room=2.6, loudness=-22)  # fmt: skip

CANYON = tune(bell, 0.75), tune(bell, 0.2, late=3 / 16)
CLIMB = figure(string, ". 2 3 . 4 . 3 2", 0.32, ring=0.3)
GORGE = Piece(2.9, (
    (SHADOW, *CANYON, TOLL, CLIMB, drums("D . . . . . d . | . .", 0.4)),
    (BRIDGE, tune(flute, 0.7), answer(bell, 0.4), TOLL, RIPPLE, drums("D . . d . . t .", 0.4)),
    (ECHO, *CANYON, TOLL, GLOW),
), room=3, loudness=-22)  # fmt: skip

SOURCE = Piece(3.7, (
    (VERSE, tune(bell, 0.65), held(reeds, "234", 0.17), figure(string, "1 . 4 .", 0.3, ring=1)),
    (BRIDGE, tune(flute, 0.6, octave=0), figure(bell, ". 3 4 5 . . 4 .", 0.16, octave=1), SLOW_RIPPLE, ROOTS),
), room=3.4, loudness=-23)  # fmt: skip

CHARGE = (
    figure(bass, "1 . 1 1 . 1 2 1", 0.65),
    drums("D s tk D s D tk s | D s tk D s d tk t", 0.75, "D . t t d . t t D . d d t t t t"),
)
STABS = figure(string, "345 . . 345 . . 34 .", 0.3)
WHIRL = figure(string, "3 4 5 4 3 4 5 4", 0.35)
BATTLE = Piece(1.6, (
    (RIFF, tune(string, 1.1), tune(string, 0.7, octave=0), *CHARGE),
    (SHADOW, tune(flute, 1.15), STABS, *CHARGE),
    (BRIDGE, tune(flute, 0.85), tune(string, 0.6, octave=0), WHIRL, *CHARGE),
    (SHADOW, tune(string, 1.1), tune(bell, 0.6), answer(flute, 0.35), STABS, *CHARGE),
), room=1, loudness=-19.5)  # fmt: skip

# No bells here: they belong to the player's landings.
STEPPING = (
    figure(string, "1 . 3 2 . 4 3 .", 0.42, ring=0.25),
    ROOTS,
    drums("d . s . o . s . | d . s . o . s k", 0.35),
)
CROSSING = Piece(2.5, (
    (CALL, *STEPPING),
    (VERSE, tune(string, 0.85), tune(string, 0.22, late=3 / 16), *STEPPING),
    (BRIDGE, tune(flute, 0.65, octave=0), GLOW, *STEPPING),
    (CALL, tune(flute, 0.5), *STEPPING),
), loudness=-23)  # fmt: skip

MARCH = (
    figure(bass, "1 . 2 . 1 . 2 2", 0.55),
    figure(string, "3 . 3 3 4 . 3 . 3 . 3 3 5 . 4 .", 0.3),
    drums("D . . . t . t t D . d . tk . . .", 0.6, "D . t t d . t t D . t t d d t t"),
)
FIELD = Piece(2.1, (
    (SHADOW, tune(string, 1.1), answer(reeds, 0.5), *MARCH),
    (BRIDGE, tune(flute, 1), answer(bell, 0.3), *MARCH),
    (VERSE, tune(flute, 0.8), tune(bell, 0.4), answer(reeds, 0.5), *MARCH),
), room=1.4)  # fmt: skip

STORM = (
    figure(bass, "1 . 1 1 . 1 1 . 1 2 1 2", 0.6),
    figure(gong, "1 | .", 0.7),
    drums("D . t dk . t D t t dk . t", 0.85, "D t t d t t D d d D t t"),
)
TORRENT = figure(string, "5 4 3 4 3 2 5 4 3 4 3 2", 0.33)
BOSS = Piece(1.65, (
    (RIFF, tune(string, 1.1, octave=0), tune(flute, 0.5, octave=0), *STORM),
    (SHADOW, tune(string, 0.9, octave=0), tune(flute, 0.85), TORRENT, *STORM),
    (RIFF, tune(string, 1.1), tune(bell, 0.4), *STORM),
    (BRIDGE, tune(flute, 1.15), tune(reeds, 0.6, octave=0), TORRENT, *STORM),
    (ECHO, tune(bell, 0.8), GLOW, TOLL, drums("D . . D . . . . . . . .", 0.8, "t t t t t t d d d D D D")),
), GALLOP, room=1.5, loudness=-19)  # fmt: skip

SUNRISE = RIPPLE, ROOTS, GLOW, drums("D . s d . s t s", 0.45)
DAWN = Piece(2.6, (
    (CALL, tune(bell, 0.6), GLOW, SLOW_RIPPLE),
    (BRIDGE, tune(string, 1.15), answer(flute, 0.3), RIPPLE, ROOTS, drums(". .", 0.5, "d . t . t t d d")),
    (VERSE, tune(flute, 0.9), tune(bell, 0.4), answer(reeds, 0.5), *SUNRISE),
    (CALL, tune(flute, 0.6), TOLL, GLOW, SLOW_RIPPLE),
), room=2.4, loudness=-20)  # fmt: skip

PIECES = {
    "title": TITLE, "village": VILLAGE, "market": MARKET, "marsh": MARSH, "gorge": GORGE, "source": SOURCE,
    "battle": BATTLE, "crossing": CROSSING, "field": FIELD, "boss": BOSS, "dawn": DAWN,
}  # fmt: skip
