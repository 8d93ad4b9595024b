"""What to do with a file that the player drops or picks: a save, a pack, a lone map or a translation."""

from pathlib import Path

from game.campaign.requests import Request, Title, Walk
from game.campaign.saves import SaveError, read_save
from game.content.errors import ContentError
from game.content.packs import Pack, open_files, open_pack
from game.ui.input import FileChosen
from game.ui.kit import Kit


def read_chosen(file: FileChosen, kit: Kit) -> tuple[Pack | None, Request]:
    """The pack to change to, if any, and what to open."""
    suffix = Path(file.name).suffix.lower()
    if suffix == ".json":
        try:
            return None, Title(imported=read_save(file.data).progress)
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


def first_request(pack: Pack) -> Request:
    return Walk(map=pack.lone_map) if pack.lone_map else Title()
