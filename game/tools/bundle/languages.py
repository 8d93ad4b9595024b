"""A site's languages: each as one MO file and a font cut to it, in a folder that is fetched on demand."""

import json
from hashlib import sha256
from pathlib import Path

from polib import POFile

from game.content.languages import FOLDER, INDEX, NAME_KEY, SPARE_GLYPHS, catalogues_of, files_of, languages
from game.content.library import Library
from game.content.translation import compiled, read_po
from game.files.vfs import Vfs
from game.tools.bundle.archives import Files, under
from game.tools.bundle.cache import cached_bytes
from game.tools.bundle.fonts import cut_font
from game.tools.typefaces import FONT, LICENCE, PINNED, VERSION, typeface_folder
from game.ui.glyphs import OUTLINE_FONTS

EVERYDAY = {"zh-Hans": ("gb2312", 0xA1, 0xA3, 0xB0, 0xD7), "ja": ("euc_jp", 0xA1, 0xA5, 0xB0, 0xCF)}
"""The national standard, and its first and last rows of signs and then of common characters."""


def without_languages(files: Files) -> Files:
    return {name: data for name, data in files.items() if not name.lower().startswith(f"{FOLDER}/")}


def language_files(library: Library) -> Files:
    """To lie among our assets, whichever layer they came from. Empty for a game in one language."""
    vfs, names = library.vfs, {}
    files: Files = {}
    for tag in languages(vfs)[1:]:
        po = _merged(library, tag)
        fonts = _fonts(library, tag, set(_text(po)))
        if fonts or tag not in PINNED:
            files |= {f"{FOLDER}/{tag}/text.mo": compiled(po), **fonts}
            name = po.find(NAME_KEY, by="msgctxt")
            names[tag] = name.msgstr if name else tag
    return files | ({INDEX: json.dumps(names).encode()} if names else {})


def translated_text(library: Library) -> str:
    return "".join(_text(_merged(library, tag)) for tag in languages(library.vfs)[1:])


def _merged(library: Library, tag: str) -> POFile:
    """A pack's entries over ours, without those for strings that this game does not have."""
    merged, seen = POFile(), set()
    for layer in map(Vfs, library.vfs.mounts):
        for path in catalogues_of(layer, tag):
            po = read_po(layer.read(path), path)
            merged.metadata = merged.metadata or po.metadata
            for entry in po.translated_entries():
                is_used = not entry.msgctxt or entry.msgctxt in library.strings
                if is_used and entry.msgid_with_context not in seen:
                    seen.add(entry.msgid_with_context)
                    merged.append(entry)
    return merged


def _text(po: POFile) -> str:
    return "".join(entry.msgstr + "".join(entry.msgstr_plural.values()) for entry in po)


def _fonts(library: Library, tag: str, used: set[str]) -> Files:
    vfs = library.vfs
    own = {
        Path(path).name: cut_font(path, vfs.read(path), used) for path in files_of(vfs, tag, OUTLINE_FONTS)
    }
    folder = None if own else typeface_folder(tag)
    if folder is None:
        return under(f"{FOLDER}/{tag}", own)
    files = {f"{tag}/{FONT}": _cut(folder, used), f"{tag}/{LICENCE}": (folder / LICENCE).read_bytes()}
    if library.manifest.packs:
        files[f"{SPARE_GLYPHS}{tag}/{FONT}"] = _cut(folder, _everyday(tag) - used)
    return under(FOLDER, files)


def _cut(folder: Path, characters: set[str]) -> bytes:
    digest = sha256("".join([folder.name, *sorted(characters)]).encode()).hexdigest()[:12]
    return cached_bytes(
        f"glyphs-{VERSION}-{digest}", lambda: cut_font(FONT, (folder / FONT).read_bytes(), characters)
    )


def _everyday(tag: str) -> set[str]:
    encoding, first_sign, last_sign, first, last = EVERYDAY[tag]
    rows = [*range(first_sign, last_sign + 1), *range(first, last + 1)]
    codes = (bytes((row, cell)) for row in rows for cell in range(0xA1, 0xFF))
    return {character for code in codes for character in code.decode(encoding, "ignore")}
