"""`lantern-ferry translate`: a game's or a pack's text as a gettext PO file."""

import argparse
from pathlib import Path

from polib import POFile

from game.content.languages import ENGLISH, FOLDER, NAME_KEY, files_of, tag_of
from game.content.library import Library
from game.content.translation import read_po
from game.files.errors import ContentError
from game.files.mounts import Folder
from game.files.vfs import Vfs
from game.formats.manifest import declared, is_standalone
from game.host.headless import open_display
from game.paths import bundled
from game.text.strings import read_strings
from game.tools.api import tools_of
from game.tools.errors import ToolError
from game.tools.translate.messages import Message, Messages
from game.tools.translate.po_file import forms, updated
from game.tools.trust import open_game
from game.tools.writing import FileKind, left_alone, require_replaceable, write_all


def run(arguments: argparse.Namespace) -> int:
    tag = tag_of(arguments.language or "")
    if arguments.language and tag in ("", ENGLISH):
        raise ToolError(
            f"{arguments.language}: is not a language to translate into. Try ja, zh-Hans or pt-BR"
        )
    open_display()
    library = Library(open_game(arguments.pack, arguments.trust).vfs)
    out = arguments.out or _usual_place(library, tag, arguments.pack)
    old = _earlier(out, tag, library)
    top = Vfs(library.vfs.mounts[0])
    if old is None and (compiled := files_of(top, tag, (".mo",))):
        old = read_po(top.read(compiled[0]), compiled[0])  # Or the new PO would hide it.
    found = untranslated_beneath(library, tag, Messages(library).collect(tools_of(library).texts))
    begun = {entry.msgctxt for entry in old or () if any(forms(entry)) or entry.tcomment}
    left_out = set() if arguments.engine else engine_keys(library, found) - begun
    po = updated(old, [each for each in found if each.key not in left_out], tag, library.game_name)
    write_all({out: str(po).encode()})
    done, stale, left = map(len, (po.translated_entries(), po.fuzzy_entries(), po.untranslated_entries()))
    print(f"Wrote {out}: {done} translated, {stale} stale, {left} to translate")
    if left_out and tag:
        print(f"The engine's {len(left_out)} entries will stay in English. --engine adds them to the file")
    return 0


def engine_keys(library: Library, found: list[Message]) -> set[str]:
    """Those that a standalone game inherits, and did not write."""
    top = Vfs(library.vfs.mounts[0])
    return {each.key for each in found} - {"", NAME_KEY, *read_strings(top)} if is_standalone(top) else set()


def untranslated_beneath(library: Library, tag: str, found: list[Message]) -> list[Message]:
    """A pack need not translate again what the game under it has."""
    beneath = Vfs(*library.vfs.mounts[1:])
    known = set()
    for path in files_of(beneath, tag, (".po",)):
        entries = read_po(beneath.read(path), path).translated_entries()
        known |= {(entry.msgctxt or "", entry.msgid_plural or entry.msgid) for entry in entries}
    return [each for each in found if each.key == NAME_KEY or (each.key, each.english) not in known]


def _earlier(out: Path, tag: str, library: Library) -> POFile | None:
    """The translation to bring up to date. Any file at `out` must be that, or a template."""
    beneath = [mount.on_disk(name) for mount in library.vfs.mounts[1:] for name in mount.names(FOLDER)]
    require_replaceable(out, FileKind("a PO file that can be read", _is_po), filter(None, beneath))
    old = read_po(out.read_bytes(), str(out), may_guess=False) if out.is_file() else POFile()
    is_begun = any(any(forms(entry)) or entry.tcomment for entry in old)
    said, placed = tag_of(old.metadata.get("Language", "")), _language_by_place(out)
    # A header may leave out the region that the file's place gives.
    others = {placed, "" if placed == tag and tag.startswith(f"{said}-") else said} - {"", tag}
    if others:
        remedy = "Name another file with --out, or correct its Language header if that is wrong"
        raise left_alone(out, f"it is for the language {min(others)}", remedy)
    if is_begun and not (tag and tag in (said, placed, tag_of(out.name))):
        raise left_alone(out, "it holds a translation", "Give it a Language header, and name that language")
    for root in (folder.parent for folder in out.resolve().parents[:2] if folder.name.lower() == FOLDER):
        if is_begun and declared(Vfs(Folder(root)))[0] not in ("", library.manifest.id):
            raise left_alone(out, "it is another game's translation", f"Give --pack {root}")
    return old if is_begun or said else None


def _is_po(path: Path) -> bool:
    """One with a slip in it is refused at its line. polib would take a file of comments for an empty one."""
    try:
        po = read_po(path.read_bytes(), str(path), may_guess=False)
    except ContentError:
        if path.suffix.lower() in (".po", ".pot"):
            raise
        return False
    return path.suffix.lower() != ".mo" and bool(po.metadata or any(entry.msgid for entry in po))


def _language_by_place(path: Path) -> str:
    """As a game would take it."""
    path = path.resolve()
    inside = next((part for part in (path, path.parent) if part.parent.name.lower() == FOLDER), None)
    return tag_of(inside.name) if inside and path.suffix.lower() == ".po" else ""


def _usual_place(library: Library, tag: str, pack: Path | None) -> Path:
    if not tag:
        return Path(f"{library.manifest.id}.pot")
    if pack and not pack.is_dir():
        raise ToolError(f"{pack}: is not a folder, so cannot be written to. Name a file with --out")
    top = library.vfs.mounts[0]
    existing = filter(None, map(top.on_disk, files_of(Vfs(top), tag, (".po",))))
    return next(existing, (pack or bundled("assets")) / FOLDER / tag / "text.po")
