"""A pack whose game.plist gives an `id` is a game of its own, and its site holds that game and no other."""

import re

from game.content import manifest
from game.content.decoding import decoded
from game.content.editions import FOLDER, INVENTORY, Edition
from game.content.library import Library
from game.content.packs import Pack
from game.content.vfs import Vfs
from game.core.edition import CURRENT_EDITION
from game.tools.bundle.archives import Files
from game.tools.bundle.fonts import cut_fonts
from game.tools.bundle.languages import translated_text
from game.tools.reachable import reachable

NOTICE = re.compile(r"(.*/)?(licen[cs]e|copying|credits|ofl)[^/.]*(\.txt|\.md)?", re.IGNORECASE)
AUDIO_FOLDERS = ("sounds/", "music/")


def is_own_game(pack: Pack) -> bool:
    return bool(manifest.declared(Vfs(pack.vfs.mounts[0]))[0])


def own_game_files(pack: Pack) -> tuple[Files, Files]:
    """What it can reach of our assets, and of its own. They stay two layers, and merge as they do on disk.

    Its sound goes with ours, which the page fetches as it is needed.
    """
    mount, beneath = pack.vfs.mounts
    assert isinstance(beneath, Edition)
    ours: Files = {}
    its: Files = {}
    for path in reachable(pack):
        if mount.matches(path):
            is_audio = path.startswith(AUDIO_FOLDERS) and path.endswith(".ogg")
            (ours if is_audio else its)[path] = mount.read(path)
        is_merged = path.startswith("data/") and path != manifest.PATH
        if is_merged or not mount.matches(path):
            ours |= {beneath.source(name): beneath.read(name) for name in beneath.matches(path)}
    if beneath.number != CURRENT_EDITION:
        inventory = f"{FOLDER}/{beneath.number}/{INVENTORY}"
        ours[inventory] = beneath.assets.read(inventory)
    return ours, cut_fonts(its, "".join([*Library(pack.vfs).strings.values(), translated_text(pack.vfs)]))


def own_notices(pack: Pack) -> bytes:
    """Its credits and the licence files in it, to stand before the notices of the software."""
    library, files = Library(pack.vfs), Vfs(pack.vfs.mounts[0])
    name = library.game_name
    cards = [(card.heading, card.body) for card in library.manifest.credits]
    credits = ["\n".join(library.text(line, game=name) for line in card if line) for card in cards]
    texts = [
        f"{path}\n\n{decoded(files.read(path), path)}" for path in files.list() if NOTICE.fullmatch(path)
    ]
    return "\n\n".join([name, *credits, *texts, f"{name} is made with the software below.", ""]).encode()
