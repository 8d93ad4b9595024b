"""The far bank. With a crowd fighting, the frequent sounds are short and dull."""

from audio.foley import (
    FAINT,
    LOUD,
    PLAIN,
    QUIET,
    Effect,
    bubble,
    glide,
    kindling,
    phrase,
    puff,
    scatter,
    whoosh,
    within,
)
from audio.instruments import bell, block, drum, gong, reeds, string
from audio.notation import hertz
from audio.sounds.fanfares import lament, victory
from audio.waves import faded, layered


def effects() -> dict[str, Effect]:
    chord = layered(*(reeds(hertz(note), 0.6) for note in ("1", "5", "3'")))
    horn = glide(1.2, (112, 123, 123, 123, 122), (0.5, 1, 0.8, 0.6, 0.35, 0.2))
    return {
        "field_select": Effect(QUIET, glide(0.12, (620, 900, 880))),
        "field_move": Effect(QUIET, within(0.22, phrase(string, "2 5", 0.06))),
        "field_attack": Effect(PLAIN, within(0.22, layered(drum(185, 0.2), 0.8 * phrase(string, "6", 0.1)))),
        "field_rouse": Effect(
            PLAIN, within(0.7, layered(whoosh(0.35, (350, 800, 2000)), (0.2, phrase(bell, "1'", 0.1))))
        ),
        "field_aim": Effect(QUIET, glide(0.25, (700, 440, 294), (0.6, 1, 0.2))),
        "field_pull": Effect(
            PLAIN, layered(whoosh(0.4, (2200, 900, 300)), 0.5 * glide(0.4, (294, 440, 880)))
        ),
        "field_charge": Effect(PLAIN, within(0.5, layered(drum(98, 0.3), phrase(bell, "1 1 5", 0.07)))),
        "field_blast": Effect(PLAIN, whoosh(0.5, (500, 1900, 700), (0.3, 1, 0))),
        "field_thunder": Effect(LOUD, layered(drum(73, 0.6), 0.6 * puff(0.5, 90, 600))),
        "field_toll": Effect(LOUD, within(0.9, gong(hertz("1,"), 0.1))),
        "field_slam": Effect(QUIET, layered(block(150, 0.12), 0.7 * puff(0.1, 200, 900))),
        "field_crack": Effect(PLAIN, layered(puff(0.14, 1500, 5000), 0.6 * block(620, 0.1))),
        "field_blow": Effect(FAINT, layered(puff(0.07, 350, 1300), 0.4 * block(260, 0.05))),
        "field_shot": Effect(FAINT, layered(puff(0.1, 2200, 4500), 0.4 * glide(0.07, (1700, 900)))),
        "field_shock": Effect(PLAIN, layered(drum(147, 0.4), 0.3 * puff(0.3, 200, 700))),
        "field_relit": Effect(FAINT, within(0.25, phrase(bell, "1'", 0.1))),
        "field_fall": Effect(FAINT, whoosh(0.15, (1100, 400), (1, 0.5, 0))),
        "field_splash": Effect(
            QUIET, layered(puff(0.28, 700, 3000), 0.6 * scatter(bubble, 3, 0.2, (450, 900)))
        ),
        "field_join": Effect(QUIET, glide(0.2, (440, 587, 587, 587, 587), (1, 0.3, 0.1))),
        "field_lamp": Effect(PLAIN, layered(0.7 * kindling(), (0.08, chord))),
        "field_snuffed": Effect(
            PLAIN,
            within(0.85, layered(0.5 * whoosh(0.5, (2600, 1200, 600)), (0.12, gong(hertz("6,,"), 0.1)))),
        ),
        "field_wave": Effect(
            PLAIN, layered(faded(horn, 0.2, 0.3), 1.4 * drum(98), (0.5, 1.4 * drum(82, 0.6)))
        ),
        "field_stage": Effect(PLAIN, within(0.9, phrase(bell, "3 5 1'", 0.12))),
        "field_gust": Effect(QUIET, whoosh(2.5, (380, 600, 950, 700, 420), (0, 0.4, 1, 0.8, 0.3, 0))),
        "field_won": Effect(LOUD, victory(0.13)),
        "field_lost": Effect(PLAIN, lament(0.17)),
    }
