"""Translations: what is missing, stale or too long, has other fields than its English, or cannot be drawn."""

from collections.abc import Iterator, Mapping, Sequence

from polib import POEntry

from game.content.checking import attempt
from game.content.languages import CATALOGUES, ENGLISH, FOLDER, catalogues_of, files_of, language_of
from game.content.library import Library
from game.content.translation import Typeface, read_po, read_translation
from game.files.errors import ContentError, ContentWarning, quoted, suggestion
from game.files.vfs import Vfs
from game.text.strings import fields, filled
from game.tools.api import tools_of
from game.tools.check.text import glyph_faults, shaping_warnings
from game.tools.pseudo import LONGER
from game.tools.translate.command import engine_keys, untranslated_beneath
from game.tools.translate.messages import Message, Messages
from game.tools.translate.po_file import forms, identity, is_stale
from game.tools.typefaces import PINNED, find_typeface
from game.ui.font import Font
from game.ui.glyphs import OUTLINE_FONTS

NARROWEST_LINE = 200
"""In pixels, inside a panel in the smallest window."""
SLACK = 36
"""What even the shortest label has room for, beyond its share."""
NEVER_DRAWN = ("page.", "app.fault", "language.name")
EXAMPLES = 4


def faults(library: Library, paths: Sequence[str]) -> Iterator[ContentError]:
    by_language: dict[str, list[str]] = {}
    for path in (path for path in paths if path.lower().endswith(CATALOGUES)):
        if path.lower().startswith(f"{FOLDER}/") and (tag := language_of(path)) not in ("", ENGLISH):
            by_language[tag] = catalogues_of(Vfs(library.vfs.mounts[0]), tag)
        else:
            yield ContentWarning(path, "will be ignored", remedy=f"Name it as in {FOLDER}/pt-BR.po")
    found = Messages(library).collect(tools_of(library).texts) if by_language else []
    for tag, files in by_language.items():
        first, *others = dict.fromkeys(path.split("/")[1].partition(".")[0] for path in files)
        for other in others:
            cause = f"is the same language, {tag}, as {first}, so their entries are mixed"
            yield ContentWarning(f"{FOLDER}/{other}", cause, remedy="Keep one of them")
        yield from attempt(_language_faults, library, tag, files, found)


def _language_faults(
    library: Library, tag: str, files: list[str], found: list[Message]
) -> Iterator[ContentError]:
    entries = {
        identity(entry): (path, entry)
        for path in reversed(files)
        for entry in read_po(library.vfs.read(path), path)
        if not entry.obsolete and all(forms(entry))
    }
    font, has_font = _font(library, tag)
    if not has_font:
        yield ContentWarning(files[0], "was not checked for glyphs, because its font could not be fetched")
    stale, shaping = [], None
    for message in found:
        path, entry = entries.get(_name(message), ("", None))
        if entry is not None and is_stale(entry, message):
            stale.append(message)
        elif entry is not None:
            text, place = "".join(forms(entry)), _place(message)
            yield from _field_faults(path, entry, message)
            shaping = shaping or next(shaping_warnings(path, place, text), None)
            if has_font and not message.key.startswith("page."):
                yield from glyph_faults(font, path, place, text)
                yield from _overflow(font, path, entry, message)
    missing = [each for each in untranslated_beneath(library, tag, found) if _name(each) not in entries]
    remedy = f"Run `lantern-ferry translate {tag}` and translate them"
    if inherited := engine_keys(library, missing):
        missing = [each for each in missing if each.key not in inherited]
        cause = f"leaves {len(inherited)} of the engine's strings in English"
        yield ContentWarning(
            files[0], cause, remedy=f"Run `lantern-ferry translate {tag} --engine` and translate them"
        )
    for group, state in ((missing, "has no translation of"), (stale, "is stale or fuzzy for")):
        if group:
            yield ContentWarning(files[0], f"{state} {_listed(group)}, so English is shown", remedy=remedy)
    if shaping:
        yield shaping


def _font(library: Library, tag: str) -> tuple[Font, bool]:
    vfs, speaking = library.vfs, Library(library.vfs)
    speaking.words.translation = read_translation(vfs, tag)
    typefaces = [Typeface(name, vfs.real_path(name)) for name in files_of(vfs, tag, OUTLINE_FONTS)]
    fetched = "" if typefaces else find_typeface(tag)
    speaking.words.translation.typefaces = [Typeface(fetched, fetched)] if fetched else typefaces
    return Font(speaking), bool(speaking.words.translation.typefaces) or tag not in PINNED


def _field_faults(path: str, entry: POEntry, message: Message) -> Iterator[ContentError]:
    """One form of a plural may leave its number out."""
    wanted, used = fields(message.english), fields("".join(forms(entry)))
    for name in sorted(set(used) - set(wanted)):
        cause = f"has the field {{{name}}}, which the game does not fill"
        yield ContentError(path, cause, _place(message), suggestion(name, wanted) or "Remove it")
    for name in sorted(set(wanted) - set(used)):
        yield ContentWarning(path, f"leaves out the field {{{name}}}", _place(message), "Put it back")


def _overflow(font: Font, path: str, entry: POEntry, message: Message) -> Iterator[ContentError]:
    """Layouts are tested with text so much longer than English. Sentences wrap, but labels may not."""
    values: Mapping[str, object] = dict.fromkeys(fields(message.english), "00")
    english = font.width(filled(message.english, values))
    room = round(english * (1 + LONGER)) + SLACK
    is_label = english <= NARROWEST_LINE and not message.is_spoken and not message.key.startswith(NEVER_DRAWN)
    for text in (filled(form, values) for form in forms(entry)):
        if font.least_width(text) > NARROWEST_LINE:
            cause = "has a word too long for a small screen, where it will be broken"
            yield ContentWarning(path, cause, _place(message), "Use a shorter word, or put a space in it")
        elif is_label and font.width(text) > room:
            cause = f"is {font.width(text)} px wide, and may overflow its room of {room}"
            yield ContentWarning(path, cause, _place(message), "Shorten it")


def _name(message: Message) -> str:
    return message.key or message.english


def _place(message: Message) -> str:
    return message.key or quoted(message.english)


def _listed(group: Sequence[Message]) -> str:
    more = f" and {len(group) - EXAMPLES} more" if len(group) > EXAMPLES else ""
    return ", ".join(map(_place, group[:EXAMPLES])) + more
