"""Player-facing text: every plist in data/strings, merged key by key with a pack's on top."""

import re
from collections.abc import Mapping

from game.content.plist import read_plist
from game.content.record import Record
from game.content.vfs import Vfs

FOLDER = "data/strings"

_FIELD = re.compile(r"\{(\w+)\}")


def read_strings(vfs: Vfs) -> dict[str, str]:
    strings = {}
    for mount in reversed(vfs.mounts):
        for path in Vfs(mount).list(FOLDER, ".plist"):
            record = Record(read_plist(Vfs(mount).read(path), path), path)
            strings.update({key: record.text(key) for key in record})
    return strings


def fields(text: str) -> list[str]:
    return _FIELD.findall(text)


def filled(text: str, values: Mapping[str, object]) -> str:
    """Not `str.format`, which would let a pack reach into objects or ask for a huge padding."""
    return _FIELD.sub(lambda match: str(values.get(match[1], match[0])), text) if values else text
