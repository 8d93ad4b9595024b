"""Scraps of the ferry song that more than one scene plays."""

from audio.foley import phrase, roomy, within
from audio.instruments import bell, drum, flute, string
from audio.waves import Wave, layered


def victory(step: float) -> Wave:
    """The song's first phrase, landing on a strummed chord."""
    landing = 8 * step
    band = layered(
        phrase(flute, "3 - - 5 6 - 5 - 1' - - - - - -", step),
        0.5 * phrase(string, "1, 5, 1 3 4, 1 5, 2", step, 0),
        (landing, 0.6 * phrase(string, "1, 5, 1 3 5 - - - - - - - - - - -", 0.03, 0)),
        (landing, 0.5 * phrase(bell, "1 3 5 1'", step)),
        (landing, 0.6 * drum(110)),
    )
    return within(18 * step, roomy(band))


def lament(step: float) -> Wave:
    band = layered(
        phrase(flute, "3' - 2' 1' 6 - - - -", step, 0),
        (4 * step, 0.5 * phrase(string, "6,, 3, 1 - - - - -", 0.08, 0)),
    )
    return within(11 * step, roomy(band))
