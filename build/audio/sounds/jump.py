"""The crossing."""

from audio.foley import (
    FAINT,
    LOUD,
    PLAIN,
    QUIET,
    Effect,
    bubble,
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
from audio.instruments import bell, block, drum, flute, gong, string
from audio.notation import hertz
from audio.waves import Wave, contour, faded, layered, noise, oscillator

CHARGE_SECONDS = 2.0


def effects() -> dict[str, Effect]:
    rattle = layered(*((0.4 * (1 - 0.78**n), block(620 * 0.9**n, 0.07) * 0.88**n) for n in range(7)))
    splash = layered(
        puff(0.25, 500, 3000), 0.6 * scatter(bubble, 6, 0.3, (350, 900)), (0.12, 0.25 * puff(0.5, 3500, 6500))
    )
    pour = layered(0.2 * scatter(bubble, 22, 0.5, (600, 1300)), 0.08 * whoosh(0.6, (1200, 2200)))
    flourish = layered(
        phrase(string, "1 2 3 5 6 1' 2' 3'", 0.055, 0),
        (0.46, phrase(bell, "5 1' -", 0.16)),
        (0.46, 0.6 * gong(hertz("1"), 0.4)),
    )
    return {
        "jump_charge": Effect(QUIET, _charge()),
        "jump_leap": Effect(QUIET, layered(glide(0.15, (300, 620, 1000)), 0.3 * whoosh(0.15, (900, 2400)))),
        "jump_land": Effect(PLAIN, layered(block(hertz("5"), 0.12), 0.7 * drum(147, 0.12))),
        "jump_centre": Effect(
            PLAIN, within(0.7, layered(bell(hertz("1'"), 0.3), 0.4 * string(hertz("1"), 0.3)))
        ),
        "jump_drop": Effect(FAINT, layered(bubble(220, 0.12), (0.08, 0.4 * bubble(380)))),
        "jump_topple": Effect(PLAIN, rattle),
        "jump_splash": Effect(PLAIN, splash),
        "jump_return": Effect(
            QUIET, within(0.55, layered(0.6 * kindling(0.18), (0.1, phrase(bell, "1 5", 0.09))))
        ),
        "jump_checkpoint": Effect(PLAIN, within(0.6, layered(0.3 * kindling(), phrase(bell, "3 6", 0.11)))),
        "jump_sink": Effect(QUIET, scatter(bubble, 8, 0.45, (200, 420))),
        "jump_rest_tea": Effect(
            PLAIN, layered(clink(hertz("6''")), (0.09, 0.6 * clink(hertz("1'''"))), (0.2, pour))
        ),
        "jump_rest_drum": Effect(
            LOUD,
            layered(
                drum(147, 0.25),
                (0.16, drum(147, 0.25)),
                (0.36, 1.3 * drum(110, 0.45)),
                (0.36, 0.5 * block(880)),
            ),
        ),
        "jump_rest_shrine": Effect(PLAIN, within(1.1, phrase(bell, "6 . 3 1' . 5 2' . . 6", 0.055, 2))),
        "jump_rest_bell": Effect(LOUD, gong(hertz("1,"), 0.8)),
        "jump_arrive": Effect(LOUD, within(1.6, roomy(flourish))),
        "jump_best": Effect(
            LOUD,
            within(1, layered(phrase(flute, "5 . 5 6 1' - - - -", 0.08), phrase(bell, "1 . . . 3'", 0.08))),
        ),
    }


def _charge() -> Wave:
    """Climbs evenly from the root to the fifth above its octave, so that the ear can judge a press."""
    pitch = hertz("1") * 3 ** contour(CHARGE_SECONDS, (0, 1))
    tone = oscillator(pitch, (1, 0.3, 0.1)) + 0.06 * noise(CHARGE_SECONDS, 800, 2000)
    return faded(trembling(tone * contour(CHARGE_SECONDS, (0.75, 1)), 8, 0.25), 0.012, 0.05)
