"""Which languages a game has, and which of them a player would want.

A language is `languages/TAG.po`, or any PO files and fonts in `languages/TAG/`. A site holds them as MO.
"""

import json
import re
from collections.abc import Collection, Iterable
from contextlib import suppress

from game.content.manifest import declared
from game.content.vfs import Vfs

FOLDER = "languages"
ENGLISH = "en"
NAME_KEY = "language.name"
INDEX = f"{FOLDER}/index.json"
"""A site's languages by name, so that listing them downloads none."""
SPARE_GLYPHS = "spare-"
"""On a site, `languages/spare-TAG/` has the common glyphs that only a pack's text may need."""
CATALOGUES = (".po", ".mo")

_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8})*", re.IGNORECASE)
_NAME = re.compile(rf'msgctxt "{NAME_KEY}"\s+msgid "[^"]*"\s+msgstr "([^"\n]+)"'.encode())
_TRADITIONAL = {"Hant", "TW", "HK", "MO"}


def tag_of(written: str) -> str:
    """`pt-BR` for `pt_br.UTF-8`, or nothing if it is no language tag. Chinese goes by its script."""
    written = re.split(r"[.@]", written)[0].replace("_", "-")
    if not _TAG.fullmatch(written):
        return ""
    language, *rest = written.lower().split("-")
    rest = [part.title() if len(part) == 4 else part.upper() for part in rest]
    if language == "zh":
        rest = ["Hant" if "Hans" not in rest and _TRADITIONAL.intersection(rest) else "Hans"]
    return "-".join([language, *rest])


def language_of(path: str) -> str:
    """The tag that a file under `languages/` belongs to."""
    return tag_of(path.split("/")[1])


def declared_language(po: bytes) -> str:
    match = re.search(rb'"Language: *([\w@-]+)', po)
    return tag_of(match[1].decode()) if match else ""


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
            if match := _NAME.search(data):
                return match[1].decode(errors="replace")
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
