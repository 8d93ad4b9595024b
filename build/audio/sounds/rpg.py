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
        "rpg_encounter": Effect(
            LOUD,
            layered(
                0.6 * whoosh(0.3, (2600, 1200, 400)),
                (0.24, drum(110)),
                (0.24, 0.7 * phrase(string, "6, - -", 0.1, 0)),
            ),
        ),
    }
