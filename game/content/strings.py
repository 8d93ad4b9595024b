"""Player-facing text: every plist in data/strings, merged key by key with a pack's on top."""

import re
from collections.abc import Mapping

from game.content.phrases import current
from game.content.plist import read_plist
from game.content.record import Record
from game.content.vfs import Vfs

FOLDER = "data/strings"
SINGULAR = ".one"
"""`KEY.one` is the form of `KEY` for a count of one, and gives `KEY` plurals in every language."""

_FIELD = re.compile(r"\{(\w+)\}")


def read_strings(vfs: Vfs) -> dict[str, str]:
    strings: dict[str, str] = {}
    for mount in reversed(vfs.mounts):
        for path in Vfs(mount).list(FOLDER, ".plist"):
            record = Record(read_plist(Vfs(mount).read(path), path), path)
            for key in record:
                strings.pop(key + SINGULAR, None)  # It was the singular of other words.
            strings.update({key: record.text(key) for key in record})
    return strings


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
