"""What to do with a file that the player drops or picks: a save, a pack, a lone map or a translation."""

from dataclasses import replace
from pathlib import Path

from game.app.catalogue import simulation_for
from game.campaign.progress import Progress
from game.campaign.requests import Request, Title, Walk
from game.campaign.saves import Stored, read_save
from game.campaign.store import SaveError
from game.campaign.story import Story
from game.content.errors import ContentError
from game.content.packs import Pack, open_files, open_pack
from game.services import Services
from game.ui.input import FileChosen
from game.ui.kit import Kit


def read_chosen(file: FileChosen, kit: Kit) -> tuple[Pack | None, Request]:
    """The pack to change to, if any, and what to open."""
    suffix = Path(file.name).suffix.lower()
    if suffix == ".json":
        try:
            return None, Title(imported=Stored(save=read_save(file.data)))
        except SaveError as error:
            raise ContentError(file.name, kit.text(f"app.import_{error.trouble}")) from None
    if file.kept and not (file.path or file.data):
        raise ContentError(file.name, kit.text("app.pack_gone"))
    if file.path:
        pack = open_pack(file.path)
    elif suffix in (".zip", ".tmx", ".tmj", ".po", ".mo"):
        pack = open_files({file.name: file.data, **file.companions})
    else:
        raise ContentError(file.name, kit.text("app.unknown_file"))
    return pack, Title() if file.kept else first_request(pack)


def require_playable(progress: Progress, services: Services) -> None:
    """Raise `ContentError` unless this game can play every leg of the story, and the walk after them."""
    for done in range(len(progress.itinerary) + 1):
        story = Story(
            replace(progress, itinerary=progress.itinerary[done:]), start=Walk(map=services.pack.lone_map)
        )
        simulation_for(story.request(services.library), services.library)


def first_request(pack: Pack) -> Request:
    return Walk(map=pack.lone_map) if pack.lone_map else Title()
