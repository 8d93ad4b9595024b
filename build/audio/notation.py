"""Numbered notation in D. 1 is the D above middle C; `'` raises a note an octave and `,` lowers it.

`|` ends a bar, whose signs share its time equally. `-` holds the last sign and `.` is a rest.
"""

from typing import NamedTuple

ROOT_HERTZ = 293.66
SEMITONES = {"1": 0, "2": 2, "3": 4, "4": 5, "5": 7, "6": 9, "7": 11}


class Mark(NamedTuple):
    """Times are in bars."""

    sign: str
    start: float
    length: float


def hertz(note: str, octave: int = 0) -> float:
    if note.rstrip("',") not in SEMITONES:
        raise ValueError(f"{note!r} is not a note; write 1 to 7, then any ' or ,")
    octaves = octave + note.count("'") - note.count(",")
    return float(ROOT_HERTZ * 2 ** (octaves + SEMITONES[note[0]] / 12))


def bars(line: str) -> int:
    return line.count("|") + 1


def marks(line: str, fill: int = 0) -> list[Mark]:
    """The signs of a line, repeated to `fill` that many bars if it is shorter."""
    written = line.split("|")
    found: list[Mark] = []
    for bar in range(fill or len(written)):
        signs = written[bar % len(written)].split()
        for index, sign in enumerate(signs):
            if sign != "-":
                found.append(Mark(sign, bar + index / len(signs), 1 / len(signs)))
            elif found:
                found[-1] = found[-1]._replace(length=found[-1].length + 1 / len(signs))
    return [mark for mark in found if mark.sign != "."]
