"""The starter game's one tune, as a stroll and as a chase."""

from collections.abc import Iterator

from audio.instruments import bass, bell, flute, string
from audio.music import QUALITY, perform
from audio.ogg import Recording
from audio.parts import SWUNG, answer, drums, figure, tune
from audio.pieces import Piece
from audio.theme import Passage
from audio.waves import RATE

SONG = Passage(
    "I | I | IV | V | I | vi | IV V | I",
    "5 3 5 3 1' - 5 - | 6 5 3 2 3 - - . | 6 1' 6 1' 2' - 1' 6 | 5 - 2 3 5 - - . |"
    "5 3 5 3 1' - 5 - | 6 1' 3' 2' 1' - 6 - | 1' 6 5 6 2 3 5 2 | 1 - 3 - 1 - . .",
    "1 3 | 5 1' | 6 1' | 5 2 | 3 5 | 6 3 | 6 5 | 3 1",
)
STEP = figure(bass, "1 . 2 .", 0.55), figure(string, ". 34 . 45", 0.28)
RUSH = (
    figure(bass, "1 1 2 1 1 1 2 1", 0.55),
    figure(string, "3 4 5 4 3 4 5 4", 0.3),
    drums("D s k s d s k s", 0.45),
)
PIECES = {
    "stroll": Piece(2.2, (
        (SONG, tune(string, 1.1), *STEP),
        (SONG, tune(flute, 0.85), answer(bell, 0.3), *STEP, drums(". k . k", 0.2)),
    ), SWUNG, room=1.2),
    "chase": Piece(1.5, ((SONG, tune(string, 1.2), answer(flute, 0.3), *RUSH),), room=1),
}  # fmt: skip


def bake() -> Iterator[tuple[str, Recording]]:
    for name, piece in PIECES.items():
        yield f"music/{name}.ogg", Recording(perform(piece), RATE, QUALITY)
