"""From a request to the simulation that plays it."""

from dataclasses import replace

from game.campaign.progress import Place, Progress
from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.scenes.rpg.load.story import StoryReader, map_path
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim import simulation as walking
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.story import StoryData
from game.scenes.rpg.visit.sim import commands as visiting
from game.scenes.rpg.visit.sim.simulation import VisitSimulation

COMMANDS = (*walking.COMMANDS, *visiting.COMMANDS)


def simulation(request: Walk, library: Library) -> RpgSimulation:
    reader = story_reader(library)
    if request.progress:
        _require_present(request.progress, library)
    progress = request.progress or reader.beginning(request.seed)
    if request.map and not request.progress:
        progress = replace(progress, place=Place(request.map, "start"))
    for member in progress.party:
        library.cast.walk_sheet(
            member.id
        )  # A missing sheet is reported now, and not in the middle of a frame.
    story = story_data(request, library)
    if request.visit:
        return VisitSimulation(story, request.visit, progress, request.seed, request.assist)
    return RpgSimulation(story, progress, request.seed, request.assist)


def story_reader(library: Library) -> StoryReader:
    return library.derived("story reader", lambda: StoryReader(library))


def story_data(request: Walk, library: Library) -> StoryData:
    """A lone map is walked without the quests."""
    reader = story_reader(library)
    lone = bool(request.map or request.visit)
    return library.derived("lone map" if lone else "story", lambda: reader.story(not lone))


def _require_present(progress: Progress, library: Library) -> None:
    text, absent = (
        library.text,
        (member.id for member in progress.party if member.id not in library.characters),
    )
    missing = [text("app.a_character", name=quoted(name)) for name in absent]
    if not library.vfs.exists(map_path(progress.place.map)):
        missing.append(text("app.a_map", name=quoted(progress.place.map)))
    if missing:
        cause = text("app.save_lacks", missing=library.joined("ui.and", missing))
        raise ContentError(text("app.this_save"), cause)
