"""Whether each file can be read as what its name says it is."""

import posixpath
import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from game.content.checking import attempt, refusal
from game.content.library import Library
from game.files.errors import ContentError, ContentWarning, quoted, suggestion
from game.files.mounts import folded
from game.files.sounds import is_sound
from game.files.vfs import Vfs
from game.formats.images import load_pixels
from game.formats.json_atlas import read_json_atlas
from game.formats.levels import level_rows
from game.formats.manifest import declared_code
from game.tools.check import portability
from game.tools.transcoding import opened
from game.ui.glyphs import DESCRIPTION, OUTLINE_FONTS, open_font

IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
OTHER_AUDIO = (".m4a", ".aac", ".opus", ".aif", ".aiff", ".mid")
OTHER_FONTS = (".woff", ".woff2", ".eot", ".fnt", ".fon", ".bdf", ".pcf", ".pfb", ".dfont", ".xml", ".json")
DATA_FORMS = (".plist", ".json", ".xml", ".yaml", ".yml", ".toml", ".plist.txt")
READ_APART = re.compile(r"data/(strings/|characters?/|character\.plist|(game|theme)\.plist)")
"""By the library itself, and not by a scene."""
PROGRAMS = (".py", ".pyc", ".js", ".html", ".wasm", ".exe", ".dll", ".so", ".sh", ".bat")


def faults(library: Library, path: str) -> Iterator[ContentError]:
    suffix = posixpath.splitext(path.lower())[1]
    if suffix in IMAGES:
        load_pixels(library.vfs, path)
        yield from portability.image_faults(library.vfs.read(path), path)
    elif suffix == ".csv" and path.lower().startswith("data/"):
        # One that a character names is read again with the cast, where a fault is an error.
        yield from _as_warnings(refusal(level_rows, library.vfs.read(path), path))
    elif suffix == ".json" and path.lower().startswith("images/"):
        # A packer's JSON often lies beside a sheet unused. A frame that is used is checked where it is named.
        unread = refusal(read_json_atlas, library.vfs.read(path), path)
        yield from _as_warnings(unread or attempt(_atlas_faults, library, path))
    elif suffix == ".plist" and library.pictures.is_atlas(path):
        yield from _atlas_faults(library, path)
    elif suffix == ".plist" and path.lower().startswith("images/"):
        cause = "is not a cocos2d atlas, so will be ignored"
        yield ContentWarning(path, cause, remedy="Export it for cocos2d, with a dict called frames")
    elif path.lower().startswith("fonts/"):
        yield from _font_faults(library, path, suffix)
    elif suffix == ".ogg":
        yield from portability.sound_faults(library.vfs.read(path), path)
    elif is_sound(path):
        with opened(library.vfs.read(path), path) as sound:
            sound.read(1)
    elif suffix in OTHER_AUDIO:
        yield ContentWarning(path, "will not be played", remedy="Export it as Ogg Vorbis, WAV, FLAC or MP3")
    elif suffix in PROGRAMS and not (suffix == ".py" and declared_code(library.vfs)[0]):
        remedy = "Name its package as 'code' in data/game.plist" if suffix == ".py" else "Remove it"
        yield ContentWarning(path, "is a program, and will not be run", remedy=remedy)


def _atlas_faults(library: Library, path: str) -> Iterator[ContentError]:
    for name in library.pictures.atlas(path).frame_names if library.pictures.is_atlas(path) else ():
        yield from refusal(library.pictures.atlas(path).frame, name)


def _as_warnings(found: Iterable[ContentError]) -> Iterator[ContentError]:
    return (ContentWarning(fault.file, fault.cause, fault.place, fault.remedy) for fault in found)


def _font_faults(library: Library, path: str, suffix: str) -> Iterator[ContentError]:
    if suffix in OUTLINE_FONTS:
        open_font(library, path)
        yield from portability.font_faults(library.vfs.read(path), path)
    elif suffix in OTHER_FONTS and path.lower() != DESCRIPTION:
        remedy = f"Use a .ttf, .otf or .ttc file, or name a BMFont description {DESCRIPTION}"
        yield ContentWarning(path, "is a font that will not be used", remedy=remedy)


def ignored(library: Library, paths: Sequence[str], read: Collection[str]) -> Iterator[ContentError]:
    """Data that no scene asked for, as when a file or its folder is misnamed."""
    used = set(map(folded, read))
    for path in paths:
        name = folded(path)
        if name.endswith((".script", ".script.txt")) and not re.fullmatch(r"data/scripts/.*\.script", name):
            yield ContentWarning(path, "will be ignored", remedy="Scripts are data/scripts/NAME.script")
        elif name not in used and _is_data_for_a_scene(library, path):
            remedy = suggestion(name, used | {"data/character.plist", "data/game.plist"})
            yield ContentWarning(path, "is not a file that the game reads, so will be ignored", "", remedy)


def _is_data_for_a_scene(library: Library, path: str) -> bool:
    name = folded(path)
    if name.endswith(".plist") and (READ_APART.match(name) or refusal(library.plist, path)):
        return False
    return name.startswith("data/") and name.endswith(DATA_FORMS)


def misspellings(vfs: Vfs) -> Iterator[ContentError]:
    """Paths that were found only by forgiving backslashes or letter case. Ask once all has been read."""
    for (source, written), found in vfs.misspelt.items():
        cause = f"names {quoted(written)} for {found}, with backslashes or in another letter case"
        yield ContentWarning(source, cause, remedy="Use forward slashes and the file's own case")
