"""From a request to its simulation, for the scene and for replays."""

from dataclasses import replace

from game.content.library import Library
from game.files.errors import ContentError
from game.scenes.jump.load import Crossing, load_crossing, planned_crossing
from game.scenes.jump.request import Jump
from game.scenes.jump.sim.challenge import SEEDS, BadLinkError, Challenge
from game.scenes.jump.sim.course import Course
from game.scenes.jump.sim.simulation import Attempt


def crossing_for(request: Jump, library: Library) -> Crossing:
    if request.plan:
        return planned_crossing(library, request.plan, request.seed)
    return load_crossing(library, request.crossing)


def simulation(request: Jump, library: Library) -> Attempt:
    """A daily request's seed must already be its date."""
    if request.crossing or request.plan:
        return Attempt(replace(crossing_for(request, library).course, assisted=request.assist))
    if not request.run:
        return Attempt(Course(seed=request.seed % SEEDS, assisted=request.assist))
    try:
        return Attempt(Challenge.decode(request.run).course)
    except BadLinkError as error:
        raise ContentError("challenge link", library.text(f"jump.link.{error.reason}")) from None
