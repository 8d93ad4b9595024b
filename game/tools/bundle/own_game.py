"""What a site holds of a pack. One with an `id` is a game of its own, and has only what it needs of ours."""

import re
from collections.abc import Mapping

from game.content.library import Library
from game.content.packs import Pack
from game.core.edition import CURRENT_EDITION
from game.files.decoding import decoded
from game.files.editions import FOLDER, INVENTORY, Edition
from game.files.memo import memoised
from game.files.sounds import is_sound
from game.files.vfs import Vfs
from game.formats import manifest
from game.tools import own_code
from game.tools.api import TextFormat, tools_of
from game.tools.bundle.archives import Files
from game.tools.bundle.fonts import cut_fonts
from game.tools.bundle.languages import translated_text
from game.tools.bundle.sounds import with_vorbis
from game.tools.bundle.stripping import XML, stripped
from game.tools.reachable import OUR_FRAMES, reachable

NOTICE = re.compile(
    r"(fonts/)?(licen[cs]e|copying|credits|notice|ofl)([-.](mit|apache|bsd|l?gpl|cc|ofl)[\w.-]*)?(\.txt|\.md)?",
    re.IGNORECASE,
)
"""At the game's root, or beside its fonts, whose licences must go wherever they do."""


def is_own_game(pack: Pack) -> bool:
    return bool(manifest.declared(Vfs(pack.vfs.mounts[0]))[0])


def own_game_files(pack: Pack, library: Library) -> tuple[Files, Files]:
    """What it needs of our assets, and of its own. They stay two layers, and merge as they do on disk.

    Its sound goes with ours, which the page fetches as it is needed.
    """
    (mount, *_, beneath), formats = pack.vfs.mounts, tools_of(library).formats
    assert isinstance(beneath, Edition)
    ours: Files = {}
    its: Files = {}
    for path in reachable(pack):
        if mount.matches(path):
            (ours if is_sound(path) else its)[path] = _published(pack, path, formats)
        is_merged = path in OUR_FRAMES or (path.startswith("data/") and path != manifest.PATH)
        if is_merged or not mount.matches(path):
            ours |= {beneath.source(name): beneath.read(name) for name in beneath.matches(path)}
    if beneath.number != CURRENT_EDITION:
        inventory = f"{FOLDER}/{beneath.number}/{INVENTORY}"
        ours[inventory] = beneath.assets.read(inventory)
    return with_vorbis(ours), cut_fonts(its, "".join([*library.strings.values(), translated_text(library)]))


def laid_over_files(pack: Pack) -> Files:
    """Of a pack with no id, whose site has all our assets. Whatever replaces one of those goes too."""
    (mount, *_, beneath), formats = pack.vfs.mounts, tools_of(Library(pack.vfs)).formats
    used = reachable(pack) | {path for path in mount.names() if beneath.matches(path)}
    return with_vorbis(
        {path: _published(pack, path, formats) for path in sorted(used) if mount.matches(path)}
    )


def _published(pack: Pack, path: str, formats: Mapping[str, TextFormat]) -> bytes:
    def strip(vfs: Vfs) -> bytes:
        return stripped(path, vfs.read(path), formats)

    return memoised(pack.vfs, "published", path, strip) if path.endswith(XML) else strip(pack.vfs)


def notices(pack: Pack) -> list[str]:
    return list(filter(NOTICE.fullmatch, Vfs(pack.vfs.mounts[0]).list()))


def own_notices(pack: Pack, library: Library) -> bytes:
    """Its credits and its licence files, to stand before the notices of the software."""
    texts = [f"{path}\n\n{decoded(pack.vfs.read(path), path)}" for path in notices(pack)]
    texts += own_code.notices(library)
    if not is_own_game(pack):
        return "\n\n".join([*texts, ""]).encode()
    name = library.game_name
    cards = [(card.heading, card.body) for card in library.manifest.credits]
    credits = ["\n".join(library.text(line, game=name) for line in card if line) for card in cards]
    return "\n\n".join([name, *credits, *texts, f"{name} is made with the software below.", ""]).encode()
