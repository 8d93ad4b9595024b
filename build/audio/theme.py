"""The ferry song. Tunes keep to the pentatonic scale 1 2 3 5 6, so effects are in key with every piece."""

from typing import NamedTuple

# Five notes each, from the bass up.
CHORDS = {
    "I": "1, 5, 1 3 5",
    "I/3": "3, 1 2 3 5",
    "ii": "2, 6, 1 2 6",
    "IV": "4,, 1, 6, 1 5",
    "V": "5,, 2, 5, 2 5",
    "vi": "6,, 3, 6, 1 3",
}


class Passage(NamedTuple):
    chords: str
    tune: str
    answer: str = "."  # A slower second voice.


# A question that hangs on 2, then the same question reaching higher and coming home.
VERSE = Passage(
    "I | IV I | vi | V | I | IV | ii V | I",
    "3 - - 5 6 - 5 - | 1' - - 6 5 - - - | 3 - - 5 6 - 5 3 | 2 - - - - . 1 2 |"
    "3 - - 5 6 - 5 - | 2' - - 1' 6 - - 5 | 3 - 5 - 2 - 3 2 | 1 - - - - - . .",
    "5 3 | 6 1' | 1' 6 | 5 - 6 5 | 1' 3 | 6 1' | 6 5 | 3 - 5 6",
)
# Enters off the beat, falls in sequence, and climbs to the song's highest note.
BRIDGE = Passage(
    "IV | V | I/3 | vi | IV | vi | ii | V",
    ". 6 1' 2' 3' - - - | 2' 3' 2' 1' 2' - 5 - | . 5 6 1' 2' - - - | 1' 2' 1' 5 6 - 3 - |"
    ". 6 1' 2' 3' - 5' - | 3' - 2' 1' 6 - - 1' | 2' - - 1' 6 - 5 3 | 5 - - - - . 1 2",
    "1' - | 5 - | 3 5 | 3 1 | 6 1' | 1' 3 | 6 2 | 2 -",
)
# The verse in the relative minor.
SHADOW = Passage(
    "vi | IV vi | I | V | vi | IV | ii V | vi",
    "1 - - 3 5 - 3 - | 6 - - 5 3 - - - | 1 - - 3 5 - 3 1 | 2 - - - - . 6, 5, |"
    "1 - - 3 5 - 3 - | 1' - - 6 5 - - 3 | 2 - 3 - 1 - 5, - | 6, - - - - - . .",
    "6 3 | 1' 6 | 5 1' | 5 - 6 5 | 6 1' | 6 1' | 6 5 | 3 - 5 6",
)
# The song's first notes, heard across the water.
CALL = Passage("I | IV", "3 - - 5 6 - 5 - | 1' - - - - - . .")
ECHO = Passage("vi | IV | vi | V", "1 - - 3 5 - 3 - | 6 - - - - - . . | . . . . 5 - 3 - | 2 - - - - - . .")
RIFF = Passage(
    "vi | vi | IV | V", "6, . 6, 1 . 6, 2 1 | 6, . 6, 1 . 3 2 1 | 6, . 6, 1 . 6, 2 3 | 5 3 2 3 2 1 6, 5,"
)
