"""`lantern-ferry translate`: a game's or a pack's text as a gettext PO file."""

import argparse
from pathlib import Path

from game.content.languages import ENGLISH, FOLDER, NAME_KEY, files_of, tag_of
from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.content.translation import read_po
from game.content.vfs import Vfs
from game.host.headless import open_display
from game.paths import bundled
from game.tools.errors import ToolError
from game.tools.translate.messages import Message, messages
from game.tools.translate.po_file import updated


def run(arguments: argparse.Namespace) -> int:
    tag = tag_of(arguments.language or "")
    if arguments.language and tag in ("", ENGLISH):
        raise ToolError(
            f"{arguments.language}: is not a language to translate into. Try ja, zh-Hans or pt-BR"
        )
    open_display()
    library = Library((open_pack(arguments.pack) if arguments.pack else own_pack()).vfs)
    out = arguments.out or _usual_place(library, tag, arguments.pack)
    old = read_po(out.read_bytes(), str(out), may_guess=False) if tag and out.exists() else None
    top = Vfs(library.vfs.mounts[0])
    if old is None and (compiled := files_of(top, tag, (".mo",))):
        old = read_po(top.read(compiled[0]), compiled[0])  # Or the new PO would hide it.
    po = updated(old, untranslated_beneath(library, tag, messages(library)), tag, library.game_name)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(str(po), encoding="utf-8", newline="\n")
    done, stale, left = map(len, (po.translated_entries(), po.fuzzy_entries(), po.untranslated_entries()))
    print(f"Wrote {out}: {done} translated, {stale} stale, {left} to translate")
    return 0


def untranslated_beneath(library: Library, tag: str, found: list[Message]) -> list[Message]:
    """A pack need not translate again what the game under it has."""
    beneath = Vfs(*library.vfs.mounts[1:])
    known = set()
    for path in files_of(beneath, tag, (".po",)):
        entries = read_po(beneath.read(path), path).translated_entries()
        known |= {(entry.msgctxt or "", entry.msgid_plural or entry.msgid) for entry in entries}
    return [each for each in found if each.key == NAME_KEY or (each.key, each.english) not in known]


def _usual_place(library: Library, tag: str, pack: Path | None) -> Path:
    if not tag:
        return Path(f"{library.manifest.id}.pot")
    if pack and not pack.is_dir():
        raise ToolError(f"{pack}: is not a folder, so cannot be written to. Name a file with --out")
    top = library.vfs.mounts[0]
    existing = filter(None, map(top.on_disk, files_of(Vfs(top), tag, (".po",))))
    return next(existing, (pack or bundled("assets")) / FOLDER / tag / "text.po")
