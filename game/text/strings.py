"""Player-facing text: every plist in data/strings, merged key by key with a pack's on top."""

import re
from collections.abc import Mapping
from functools import lru_cache

from game.files.memo import memoised
from game.files.vfs import Vfs
from game.formats.plist import read_plist
from game.formats.record import Record
from game.text.phrases import current

FOLDER = "data/strings"
SINGULAR = ".one"
"""`KEY.one` is the form of `KEY` for a count of one, and gives `KEY` plurals in every language."""
BY_KEYS, TWO_PRESSES = ".keys", ".twice"
"""`KEY.keys` replaces `KEY` for a player on keys or a pad, and `KEY.twice` for one who cannot hold."""
PLAIN = "plain."
"""`plain.KEY` is the engine's wording of `KEY`, for a game that has none."""
NOUN = re.compile(r"\{noun\.(\w+)\}")

_FIELD = re.compile(r"\{(\w+)\}")


def read_strings(vfs: Vfs) -> dict[str, str]:
    return memoised(vfs, "strings", FOLDER, _merged)


def _merged(vfs: Vfs) -> dict[str, str]:
    strings: dict[str, str] = {}
    for mount in reversed(vfs.mounts):
        files = Vfs(mount)
        for path in files.list(FOLDER, ".plist"):
            table = _table(files.read(path), path)
            for form in (SINGULAR, BY_KEYS, TWO_PRESSES):
                for key in [key for key in table if key + form in strings]:
                    del strings[key + form]  # It was a form of other words.
            strings.update(table)
    return strings


@lru_cache(maxsize=64)
def _table(data: bytes, path: str) -> Mapping[str, str]:
    """Kept, since a game's strings are read for its name and then again to play it."""
    record = Record(read_plist(data, path), path)
    return {key: record.text(key) for key in record}


def fields(text: str) -> list[str]:
    return _FIELD.findall(text)


def count_in(text: str, values: Mapping[str, object]) -> int:
    """The number that decides a plural: `{count}`, or else the text's first field that is a number."""
    written = (str(values.get(name)).lstrip("+-") for name in ("count", *fields(text)))
    return next((int(number) for number in written if number.isdecimal()), 0)


def filled(text: str, values: Mapping[str, object]) -> str:
    """Not `str.format`, which would let a pack reach into objects or ask for a huge padding."""
    return _FIELD.sub(lambda match: _written(values.get(match[1], match[0])), text) if values else text


def _written(value: object) -> str:
    return current(value) if isinstance(value, str) else str(value)
