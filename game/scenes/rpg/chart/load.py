"""data/chart.plist, data/stops.plist and data/remembrance.plist, each with its folder."""

from dataclasses import replace
from functools import partial

from game.campaign.progress import Leg
from game.content.entries import entries, listed_entries
from game.content.library import Library
from game.files.topics import topic_files
from game.formats.record import Record
from game.formats.schema import (
    REQUIRED,
    Reader,
)
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.load.settings import is_inherited, story_setting
from game.scenes.rpg.sim.chart import Chart, ChartStop, Memory, Trial
from game.scenes.rpg.sim.script import Action

MOST_MEDALS = 1000


def stop_entries(library: Library) -> dict[str, Record]:
    """A pack whose story begins at none of the game's stops does not want them."""
    found = entries(library, "stops")
    own = {name: entry for name, entry in found.items() if not is_inherited(library, entry.file)}
    landings = (entry.text("land", "").split()[:1] for name, entry in found.items() if name not in own)
    return found if [story_setting(library, "map")] in landings else own


def chart_record(library: Library) -> Record:
    paths = topic_files(library.vfs, "chart")
    return library.record(paths[-1]) if paths else Record({}, "data/chart.plist")


def load_chart(library: Library, scripts: Scripts) -> Chart:
    found, grammar = stop_entries(library), scripts.grammar
    if not found:
        return Chart()
    forms = {
        "landing": lambda entry, key: (grammar.step(f"warp {entry.text(key)}"),),
        "maps": lambda entry, key: tuple(grammar.word("map", name) for name in entry.texts(key)),
        "leg": partial(_trials, scripts, entries(library, "crossings")),
    }
    reader, stops, memories = Reader(scripts.known | forms), {}, []
    for name, entry in found.items():
        with scripts.blaming(entry, ""):
            stops[name] = reader.read(ChartStop, entry, name)
    inherits = any(is_inherited(library, entry.file) for entry in found.values())
    for entry in listed_entries(library, "remembrance"):
        if inherits or not is_inherited(library, entry.file):
            with scripts.blaming(entry, ""):
                memories.append(reader.read(Memory, entry))
    defaults = {"title": "chart.title", "image": REQUIRED}
    return reader.read(Chart, chart_record(library), defaults=defaults, stops=stops, memories=tuple(memories))


def _trials(scripts: Scripts, crossings: dict[str, Record], entry: Record, key: str) -> tuple[Trial, ...]:
    """The leg, and then any crossings that say they follow it."""
    step = scripts.grammar.step(entry.text(key))
    if not isinstance(step, Action) or step.verb != "play" or step.words[0] == "ending":
        raise entry.error(key, "is not a scene to play again", "Write it as in 'crossing NAME'")
    leg = Leg(step.words[0], step.words[1], again=True)
    harder = (
        Trial(
            replace(leg, name=name),
            crossing.text("title", name),
            crossing.integer("medals", 0, 0, MOST_MEDALS),
        )
        for name, crossing in crossings.items()
        if leg.kind == "crossing" and crossing.text("follows", "") == leg.name
    )
    return (Trial(leg), *harder)
