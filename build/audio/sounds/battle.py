"""Fights, the party screen and the shop."""

from audio.foley import (
    LOUD,
    PLAIN,
    QUIET,
    Effect,
    clink,
    glide,
    kindling,
    phrase,
    puff,
    roomy,
    scatter,
    trembling,
    whoosh,
    within,
)
from audio.instruments import bell, block, drum, reeds, string
from audio.notation import hertz
from audio.sounds.fanfares import lament, victory
from audio.waves import contour, faded, layered, oscillator


def effects() -> dict[str, Effect]:
    return _blows() | _turns_of_fortune()


def _blows() -> dict[str, Effect]:
    growl = oscillator(contour(0.55, (104, 123)), (0.6, 1, 0.8, 0.6, 0.4, 0.3)) * contour(0.55, (0.2, 0.5, 1))
    crackle = scatter(lambda pitch: puff(0.02, pitch, pitch * 2), 6, 0.22, (1500, 3000))
    return {
        "battle_swing": Effect(QUIET, whoosh(0.16, (700, 1900, 900))),
        "battle_cast": Effect(QUIET, within(0.4, trembling(phrase(bell, "5 6 1' 2' 3'", 0.04), 22, 0.5))),
        "battle_warn": Effect(PLAIN, faded(trembling(growl, 13, 0.4), 0.02, 0.08)),
        "battle_hit": Effect(
            PLAIN, layered(block(520, 0.1), 0.9 * puff(0.08, 900, 3500), 0.7 * drum(185, 0.15))
        ),
        "battle_hurt": Effect(
            PLAIN, layered(drum(147, 0.2), 0.8 * puff(0.12, 300, 1200), 0.4 * glide(0.15, (420, 240)))
        ),
        "battle_heavy": Effect(LOUD, layered(drum(123, 0.38), puff(0.25, 300, 2500), 0.7 * block(370, 0.14))),
        "battle_glance": Effect(QUIET, whoosh(0.1, (3400, 2200), (0, 1, 0.3, 0))),
        "battle_block": Effect(PLAIN, layered(clink(hertz("5''"), 0.24), 0.4 * block(700, 0.05))),
        "battle_guard": Effect(QUIET, layered(0.6 * block(440, 0.05), (0.04, block(330, 0.12)))),
        "battle_burn": Effect(QUIET, layered(kindling(0.25), 0.8 * crackle)),
        "battle_ail": Effect(QUIET, glide(0.28, (760, 620, 690, 520, 570, 420, 450, 330))),
    }


def _turns_of_fortune() -> dict[str, Effect]:
    sting = layered(
        phrase(string, "3 6 - - -", 0.09), phrase(string, "6, 3 - - -", 0.09, 0), (0.09, drum(123))
    )
    bloom = layered(
        0.5 * kindling(),
        (0.1, 0.5 * phrase(string, "1 5", 0.06)),
        (0.22, phrase(bell, "1' 5'", 0.11)),
        (0.2, 0.5 * reeds(hertz("3'"), 0.3)),
    )
    run = layered(0.7 * phrase(string, "1 2 3 5 6", 0.05), (0.25, phrase(bell, "1' 3' 5'", 0.08)))
    return {
        "battle_start": Effect(LOUD, within(0.55, sting)),
        "battle_bold": Effect(PLAIN, within(0.3, phrase(string, "5 2' -", 0.08))),
        "battle_heal": Effect(PLAIN, within(0.6, phrase(bell, "1 3 5", 0.09))),
        "battle_fall": Effect(PLAIN, within(0.6, phrase(string, "6 3 1 6, - -", 0.09, 0))),
        "battle_relight": Effect(LOUD, within(1.05, roomy(bloom))),
        "battle_flee": Effect(QUIET, scatter(lambda pitch: block(pitch, 0.05), 7, 0.38, (330, 480))),
        "battle_won": Effect(LOUD, victory(0.085)),
        "battle_lost": Effect(PLAIN, lament(0.13)),
        "battle_level_up": Effect(LOUD, within(1, run)),
        "party_coins": Effect(QUIET, scatter(clink, 3, 0.15, (2200, 2900))),
        "party_equip": Effect(
            QUIET,
            layered(0.5 * whoosh(0.13, (1400, 2400)), (0.11, clink(1500, 0.08)), (0.11, block(600, 0.05))),
        ),
    }
