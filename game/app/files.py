"""What to do with a file that the player drops or picks: a save, a pack, a lone map or a translation."""

from dataclasses import dataclass
from pathlib import Path

from game.campaign.exits import Exit, Link, Request, Title
from game.campaign.saves import Stored, read_save
from game.campaign.store import SaveError
from game.content.packs import Pack, open_files, open_pack
from game.files.errors import ContentError
from game.files.late import may_wait
from game.plugins import game_of
from game.services import Services
from game.ui.input import FileChosen


@dataclass(frozen=True)
class PackOpened(Exit):
    pack: Pack
    start: Request | Link
    file: FileChosen


@may_wait()
def read_chosen(file: FileChosen, services: Services) -> Exit:
    """Nothing of the running game changes until the file has proved that it opens."""
    ui = services.ui
    suffix = Path(file.name).suffix.lower()
    if suffix == ".json":
        try:
            title = Title(imported=Stored(save=read_save(file.data)))
            return game_of(services.library).journey(title, services)
        except SaveError as error:
            raise ContentError(file.name, ui.text(f"app.import_{error.trouble}")) from None
    if file.kept and not (file.path or file.data):
        raise ContentError(file.name, ui.text("app.pack_gone"))
    if file.path:
        pack = open_pack(file.path)
    elif suffix in (".zip", ".tmx", ".tmj", ".po", ".mo"):
        pack = open_files({file.name: file.data, **file.companions})
    else:
        raise ContentError(file.name, ui.text("app.unknown_file"))
    if pack.code:
        raise ContentError(file.name, ui.text("app.pack_has_code"))
    return PackOpened(pack, Title() if file.kept else first_request(pack), file)


def first_request(pack: Pack) -> Request | Link:
    return Link("scene=rpg&continue") if pack.lone_map else Title()
