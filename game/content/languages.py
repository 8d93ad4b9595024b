"""Which languages a game has, and which of them a player would want.

A language is `languages/TAG.po`, or any PO or MO files and fonts in `languages/TAG/`. A site has MO only.
"""

import json
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import PurePosixPath

from game.files.decoding import decoded
from game.files.errors import ContentError
from game.files.vfs import Vfs
from game.formats.manifest import declared

FOLDER = "languages"
ENGLISH = "en"
NAME_KEY = "language.name"
INDEX = f"{FOLDER}/index.json"
"""A site's languages by name, so that listing them downloads none."""
SPARE_GLYPHS = "spare-"
"""On a site, `languages/spare-TAG/` has the common glyphs that only a pack's text may need."""
CATALOGUES = (".po", ".mo")

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", re.IGNORECASE)
_NAME = re.compile(rf'msgctxt "{NAME_KEY}"\s+msgid "[^"]*"\s+msgstr "([^"\n]+)"')
_CHARSET = re.compile(rb"Content-Type:[^\n]*charset=([\w-]+)", re.IGNORECASE)
_SCRIPTS = {"latin": "Latn", "cyrillic": "Cyrl", "devanagari": "Deva", "arabic": "Arab"}
"""As gettext names them, in `sr@latin`."""
_TRADITIONAL = {"Hant", "TW", "HK", "MO"}


def tag_of(written: str) -> str:
    """`pt-BR` for `pt_br.UTF-8`, or nothing if it is no language tag. Chinese goes by its script."""
    variant = re.search(r"@([a-z]+)", written.lower())
    written = re.split(r"[.@]", written)[0].replace("_", "-")
    if not _TAG.fullmatch(written):
        return ""
    language, *rest = written.lower().split("-")
    if variant and variant[1] in _SCRIPTS:
        rest.insert(0, _SCRIPTS[variant[1]])
    elif variant and variant[1] != "euro":
        rest.append(variant[1][:8])
    rest = [part.title() if len(part) == 4 else part.upper() for part in rest]
    if language == "zh":
        rest = ["Hant" if "Hans" not in rest and _TRADITIONAL.intersection(rest) else "Hans"]
    return "-".join([language, *rest])


def language_of(path: str) -> str:
    """The tag that a file under `languages/` belongs to."""
    return tag_of(path.split("/")[1])


def declared_language(po: bytes) -> str:
    match = re.search(rb'["\n\0]Language: *([\w@-]+)', po)
    return tag_of(match[1].decode()) if match else ""


def catalogue_text(po: bytes, path: str, may_guess: bool = True) -> str:
    charset = _CHARSET.search(po)
    return decoded(po, path, charset[1].decode() if charset else "", may_guess)


def catalogues_of(layer: Vfs, tag: str) -> list[str]:
    """PO files first. An MO named like one of them was compiled from it, perhaps before its last edit."""
    sources = files_of(layer, tag, (".po",))
    stems = {PurePosixPath(path.lower()).stem for path in sources}
    compiled = files_of(layer, tag, (".mo",))
    return [*sources, *(path for path in compiled if PurePosixPath(path.lower()).stem not in stems)]


def files_of(vfs: Vfs, tag: str, suffixes: tuple[str, ...]) -> list[str]:
    return [path for path in vfs.list(FOLDER) if path.lower().endswith(suffixes) and language_of(path) == tag]


def languages(vfs: Vfs) -> list[str]:
    """English first. A game of its own has only those that it brings, or ours would translate half of it."""
    top = Vfs(vfs.mounts[0])
    offering = top if len(vfs.mounts) > 1 and declared(top)[0] else vfs
    tags = {language_of(path) for path in offering.list(FOLDER) if path.lower().endswith(CATALOGUES)}
    return [ENGLISH, *sorted(tags.union(_indexed(offering)) - {"", ENGLISH})]


def own_name(vfs: Vfs, tag: str) -> str:
    """What a language calls itself, found without parsing its files."""
    if tag == ENGLISH:
        return "English"
    for path in files_of(vfs, tag, (".po",)):
        for data in reversed(vfs.versions(path)):
            with suppress(ContentError):  # It is reported when the language is chosen.
                if match := _NAME.search(catalogue_text(data, path)):
                    return match[1]
    return _indexed(vfs).get(tag, tag)


def _indexed(vfs: Vfs) -> dict[str, str]:
    names: dict[str, str] = {}
    for data in vfs.versions(INDEX):
        with suppress(ValueError, AttributeError, RecursionError):  # Only the build should write one.
            names |= {tag_of(tag): str(name) for tag, name in json.loads(data).items()}
    return names


def best_language(wanted: Iterable[str], offered: Collection[str]) -> str:
    """The first that is wanted and offered, in its own form or another. `web/language.js` does the same."""
    for tag in map(tag_of, wanted):
        kin = [each for each in offered if each.partition("-")[0] == tag.partition("-")[0]]
        if kin:
            return tag if tag in kin else kin[0]
    return ENGLISH
