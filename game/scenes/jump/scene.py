"""Opens the jump stage in the mode that a request asks for."""

from game.campaign.exits import Title
from game.content.entries import entries
from game.files.errors import quoted
from game.scenes.jump.free import FreePlay
from game.scenes.jump.request import Jump
from game.scenes.jump.sim.challenge import BadLinkError, Challenge
from game.scenes.jump.story import StoryCrossing
from game.services import Services
from game.stage import Scene


def open_scene(request: Jump, services: Services) -> Scene:
    if notice := _refusal(request, services):
        scene = FreePlay(Jump(), services)
        scene.exit = Title(notice)
        return scene
    return (
        StoryCrossing(request, services) if request.crossing or request.plan else FreePlay(request, services)
    )


def _refusal(request: Jump, services: Services) -> str:
    """Why a link cannot be opened, if it cannot."""
    library = services.library
    if request.crossing:
        known = request.crossing in entries(library, "crossings")
        return "" if known else library.text("jump.link.no_crossing", name=quoted(request.crossing))
    try:
        if request.run:
            Challenge.decode(request.run)
    except BadLinkError as error:
        return library.text(f"jump.link.{error.reason}")
    return ""
