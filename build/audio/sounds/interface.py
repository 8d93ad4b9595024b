"""Buttons, menus and speech."""

from audio.foley import FAINT, QUIET, Effect, glide, phrase, within
from audio.instruments import bass, block, string
from audio.notation import hertz
from audio.waves import layered


def effects() -> dict[str, Effect]:
    return {
        "ui_press": Effect(FAINT, block(hertz("5"), 0.06)),
        "ui_move": Effect(FAINT, block(hertz("5'"), 0.05)),
        "ui_confirm": Effect(QUIET, within(0.28, phrase(string, "5 1' - -", 0.055))),
        "ui_back": Effect(QUIET, within(0.24, phrase(string, "1' 5 - -", 0.055, octave=0))),
        "ui_denied": Effect(
            QUIET, within(0.24, layered(phrase(block, "2 . 2", 0.05, 0), phrase(bass, "2 . 1", 0.05, -1)))
        ),
        "ui_speech": Effect(FAINT, glide(0.055, (420, 450, 440), (1, 0.35, 0.2))),
    }
