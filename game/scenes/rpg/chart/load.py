"""data/chart.plist, data/stops.plist and data/remembrance.plist, each with its folder."""

from dataclasses import replace

from game.campaign.progress import Leg
from game.content.entries import entries, listed_entries
from game.content.library import Library
from game.core.geometry import Point
from game.files.topics import topic_files
from game.formats.record import Record
from game.scenes.rpg.load.scripts import Scripts
from game.scenes.rpg.load.settings import is_inherited, setting
from game.scenes.rpg.sim.chart import Chart, ChartStop, Memory, Trial
from game.scenes.rpg.sim.script import Action, Script

LARGEST_PICTURE = 4096
MOST_MEDALS = 1000


def stop_entries(library: Library) -> dict[str, Record]:
    """A pack whose story begins at none of the game's stops does not want them."""
    found = entries(library, "stops")
    own = {name: entry for name, entry in found.items() if not is_inherited(library, entry.file)}
    landings = (entry.text("land", "").split()[:1] for name, entry in found.items() if name not in own)
    return found if [setting(library, "map").text("map")] in landings else own


def chart_record(library: Library) -> Record:
    paths = topic_files(library.vfs, "chart")
    return library.record(paths[-1]) if paths else Record({}, "data/chart.plist")


def load_chart(library: Library, scripts: Scripts) -> Chart:
    found = stop_entries(library)
    if not found:
        return Chart()
    record = chart_record(library).only("title", "image", "if")
    stops, memories, crossings = {}, [], entries(library, "crossings")
    for name, entry in found.items():
        with scripts.blaming(entry, ""):
            stops[name] = read_stop(name, entry, scripts, crossings)
    inherits = any(is_inherited(library, entry.file) for entry in found.values())
    for entry in listed_entries(library, "remembrance"):
        if inherits or not is_inherited(library, entry.file):
            with scripts.blaming(entry, ""):
                memories.append(read_memory(entry, scripts))
    title, condition = scripts.text(record, "title", "chart.title"), scripts.condition(record, "if")
    return Chart(title, record.text("image"), condition, stops, tuple(memories))


def read_stop(name: str, entry: Record, scripts: Scripts, crossings: dict[str, Record]) -> ChartStop:
    entry.only("title", "about", "at", "if", "lit", "land", "maps", "play")
    script: Script = ()
    maps = [scripts.grammar.word("map", name) for name in entry.texts("maps", ())]
    if "land" in entry:
        warp = scripts.grammar.step(f"warp {entry.text('land')}")
        assert isinstance(warp, Action)
        script, maps = (warp,), [warp.words[0], *maps]
    elif "play" not in entry:
        raise entry.error("", "leads nowhere", "Give it 'land' or 'play'")
    return ChartStop(
        name,
        scripts.text(entry, "title"),
        Point(*entry.numbers("at", 2, 0, LARGEST_PICTURE)),
        scripts.text(entry, "about", ""),
        scripts.condition(entry, "if"),
        scripts.condition(entry, "lit"),
        script,
        tuple(maps),
        _trials(entry, scripts, crossings) if "play" in entry else (),
    )


def read_memory(entry: Record, scripts: Scripts) -> Memory:
    entry.only("name", "line", "hint", "if")
    name, line, hint = (
        scripts.text(entry, "name"),
        scripts.text(entry, "line"),
        scripts.text(entry, "hint", ""),
    )
    return Memory(name, line, hint, scripts.condition(entry, "if", required=True))


def _trials(entry: Record, scripts: Scripts, crossings: dict[str, Record]) -> tuple[Trial, ...]:
    """The leg, and then any crossings that say they follow it."""
    step = scripts.grammar.step(entry.text("play"))
    if not isinstance(step, Action) or step.verb != "play" or step.words[0] == "ending":
        raise entry.error("play", "is not a scene to play again", "Write it as in 'crossing NAME'")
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
