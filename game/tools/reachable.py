"""The files that a game reads, so that its site need carry no others.

Each scene reads all that it can come to, through a filesystem that takes notes: by its reader,
or else by its check. To those are added the files that code asks for by name, and those found by listing.
"""

from contextlib import suppress

from game.content.checking import attempt
from game.content.library import Library
from game.content.packs import Pack
from game.content.pictures import FOLDER as IMAGES
from game.content.pictures import ICON_FOLDER
from game.files.editions import THEME
from game.files.errors import ContentError
from game.files.mounts import folded
from game.files.sounds import FOLDERS as SOUND_FOLDERS
from game.files.sounds import sound_files, sound_path
from game.files.vfs import Vfs
from game.formats.bmfont import read_bmfont
from game.formats.manifest import declared_code
from game.maps.map_files import map_files
from game.text.strings import FOLDER as STRINGS
from game.tools.api import tools_of
from game.tools.check import cast
from game.tools.memo import NotingVfs
from game.ui.boxes import ATLAS
from game.ui.glyphs import DESCRIPTION, LANGUAGE_NAMES, OUTLINE_FONTS, page_path

ENGINE_ATLASES = (
    *("chart_marks", "field", "hit_effects", "icons", "interface"),
    *("jump_blocks", "jump_river", "marks", "night", "puzzle_marks"),
)
"""Those of ours whose frames the code names."""
READABLE = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".json", ".plist", ".csv")
OUR_FRAMES = (ATLAS, "images/interface.png")
"""They stand in for any that a game's own atlas lacks."""


def reachable(pack: Pack) -> set[str]:
    """Paths in `pack.vfs`, from the pack and from beneath it. The pack should have passed `check`."""
    library = Library(vfs := NotingVfs(pack.vfs))
    beneath = Vfs(*vfs.mounts[1:])
    _read_scenes(library, vfs, pack.lone_map)
    unused = _unused_descriptions(library, vfs)
    font = read_bmfont(vfs.read(DESCRIPTION), DESCRIPTION)
    for number in font.pages or [0]:
        with suppress(ContentError):  # A page is missed only when a glyph on it is drawn.
            vfs.note(page_path(vfs, font, number))
    declared = [
        *(LANGUAGE_NAMES, THEME, *OUR_FRAMES, *beneath.list("data"), *_for_its_code(vfs)),
        *(sound_path(vfs, "sounds", name) for name in sound_files(beneath, "sounds")),
        *(*vfs.list(STRINGS, ".plist"), *vfs.list(ICON_FOLDER, ".png")),
        *(path for path in vfs.list("fonts") if path.lower().endswith(OUTLINE_FONTS)),
    ]
    wanted = (vfs.noted - unused) | set(map(folded, declared))
    return {path for path in vfs.list() if folded(path) in wanted}


def _for_its_code(vfs: Vfs) -> list[str]:
    """Nothing can tell what a game's own Python will ask for, so it gets all that it has a reader for."""
    if not declared_code(vfs)[0]:
        return []
    own = Vfs(vfs.mounts[0])
    heard = (path for folder in SOUND_FOLDERS for path in sound_files(own, folder).values())
    return [
        *heard,
        *(path for path in (*own.list(IMAGES), *own.list("data")) if path.lower().endswith(READABLE)),
    ]


def _unused_descriptions(library: Library, vfs: NotingVfs) -> set[str]:
    """Looking for one frame reads every description, so one counts only with its texture."""
    unused = set()
    for path in (*vfs.list(IMAGES, ".plist"), *vfs.list(IMAGES, ".json")):
        texture = ""
        with suppress(ContentError):
            texture = library.pictures.atlas(path).texture_path()
            if vfs.mounts[0].matches(path) or path in [f"{IMAGES}/{name}.plist" for name in ENGINE_ATLASES]:
                vfs.note(texture)
        if not texture or folded(texture) not in vfs.noted:
            unused.add(folded(path))
    return unused


def _read_scenes(library: Library, vfs: NotingVfs, lone_map: str) -> None:
    tools = tools_of(library)
    for check in (cast.faults, *(check for name, check in tools.checks.items() if name not in tools.readers)):
        list(attempt(check, library))
    maps = [path for path in map_files(vfs) if path == lone_map or folded(path) in vfs.noted]
    for read in tools.readers.values():
        read(library, maps)
