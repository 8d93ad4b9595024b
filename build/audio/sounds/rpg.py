"""Walking, finding and meeting."""

from audio.foley import (
    FAINT,
    LOUD,
    PLAIN,
    QUIET,
    Effect,
    bubble,
    clink,
    creak,
    kindling,
    phrase,
    puff,
    roomy,
    scatter,
    trembling,
    whoosh,
    within,
)
from audio.instruments import bell, block, drum, flute, string
from audio.waves import faded, layered, noise


def effects() -> dict[str, Effect]:
    coins = scatter(clink, 4, 0.2, (2000, 2700))
    fanfare = layered(
        phrase(flute, "3 - 5 6 5 1' - - -", 0.11), 0.5 * phrase(string, "1 5 1' 3' . 1 - - -", 0.11, 0)
    )
    return {
        "rpg_step": Effect(FAINT - 4, layered(puff(0.07, 250, 900), 0.3 * block(190, 0.05))),
        "rpg_tap": Effect(FAINT, bubble(800, 0.04)),
        "rpg_balk": Effect(QUIET, layered(block(260), (0.1, block(230)))),
        "rpg_door": Effect(
            QUIET,
            layered(
                block(520, 0.05),
                (0.04, 0.5 * creak(0.18, (70, 100))),
                0.4 * whoosh(0.4, (400, 700, 300)),
                (0.3, block(180, 0.14)),
            ),
        ),
        "rpg_chest": Effect(
            QUIET, layered(0.6 * clink(1400, 0.06), (0.05, creak(0.25, (60, 85, 130))), (0.3, block(330)))
        ),
        "rpg_item": Effect(PLAIN, within(0.7, roomy(phrase(string, "3 5 1' - - -", 0.085)))),
        "rpg_coin": Effect(QUIET, coins),
        "rpg_join": Effect(LOUD, within(1.5, roomy(fanfare))),
        "rpg_heal": Effect(PLAIN, within(0.9, trembling(phrase(bell, "1 3 5 6 1' 3'", 0.07), 12, 0.35))),
        "rpg_emote": Effect(QUIET, bubble(520, 0.09)),
        "rpg_objective": Effect(PLAIN, within(0.8, phrase(bell, "5 2'", 0.14))),
        "rpg_shake": Effect(PLAIN, trembling(faded(noise(0.6, 70, 330), 0.03, 0.4), 15, 0.6)),
        "rpg_shove": Effect(
            PLAIN,
            layered(block(150, 0.08), (0.1, trembling(faded(noise(0.38, 110, 760), 0.03, 0.12), 27, 0.7))),
        ),
        "rpg_sink": Effect(
            PLAIN,
            layered(
                bubble(210, 0.14), puff(0.3, 500, 2600), (0.12, 0.5 * scatter(bubble, 3, 0.2, (420, 760)))
            ),
        ),
        "rpg_kindle": Effect(QUIET, kindling(0.35)),
        "rpg_glimmer": Effect(QUIET, within(0.5, phrase(bell, "5 1' 3'", 0.06))),
        "rpg_kite": Effect(
            PLAIN,
            layered(trembling(whoosh(0.7, (500, 1500, 900)), 19, 0.6), 0.25 * phrase(flute, "1 5 1'", 0.12)),
        ),
        "rpg_knot": Effect(
            QUIET, layered(creak(0.12, (90, 150)), (0.08, within(0.3, phrase(string, "5, - -", 0.1))))
        ),
        "rpg_vane": Effect(QUIET, layered(creak(0.22, (110, 190, 140)), (0.22, 0.6 * clink(1700, 0.08)))),
        "rpg_drum": Effect(LOUD, layered(drum(130, 0.45), 0.4 * block(420, 0.06))),
        "rpg_bell": Effect(PLAIN, within(0.6, phrase(bell, "1 - - -", 0.15))),
        "rpg_gate": Effect(QUIET, layered(scatter(block, 5, 0.22, (380, 560)), (0.24, block(200, 0.12)))),
        "rpg_rewind": Effect(QUIET, within(0.3, phrase(string, "5 3 1", 0.05))),
        "rpg_solved": Effect(PLAIN, within(1.0, roomy(phrase(bell, "1 2 5 6 1' 3' 5' - -", 0.085)))),
        "rpg_encounter": Effect(
            LOUD,
            layered(
                0.6 * whoosh(0.3, (2600, 1200, 400)),
                (0.24, drum(110)),
                (0.24, 0.7 * phrase(string, "6, - -", 0.1, 0)),
            ),
        ),
    }
