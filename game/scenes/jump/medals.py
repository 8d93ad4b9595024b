"""A crossing's medals in words, for its result and for the chart."""

from game.content.library import Library
from game.scenes.jump.load import Crossing, load_crossing
from game.scenes.jump.sim.medals import MEDALS


def describe(library: Library, name: str) -> dict[str, str]:
    return conditions(library, load_crossing(library, name))


def conditions(library: Library, crossing: Crossing) -> dict[str, str]:
    """How to win each medal."""
    medals = MEDALS if crossing.centres else ()
    return {medal: library.text(f"medal.{medal}.about", centres=crossing.centres) for medal in medals}
