"""Parses the title's largest files at build time, since a browser unpickles them many times faster."""

import io
import pickle
from array import array
from types import MappingProxyType
from typing import Any

from game.content.library import Library
from game.files.preparsed import FOLDER, frozen_cells, frozen_mapping
from game.formats.bmfont import read_bmfont
from game.maps.tmx.loader import load_map
from game.text.strings import FOLDER as STRINGS
from game.text.strings import read_strings
from game.tools.bundle.archives import Files
from game.tools.bundle.late_parts import ASSETS
from game.ui.boxes import ATLAS
from game.ui.glyphs import DESCRIPTION

PROTOCOL = 5


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, MappingProxyType):
            return frozen_mapping, (dict(value),)
        if isinstance(value, memoryview):
            return frozen_cells, (array(value.format, value),)
        return NotImplemented


def preparsed_files(library: Library) -> Files:
    """None for a site with a pack, whose files may stand in for any of these."""
    vfs, backdrop = library.vfs, library.manifest.title.map
    if len(vfs.mounts) > 1:
        return {}
    values = {
        STRINGS: read_strings(vfs),
        DESCRIPTION: read_bmfont(vfs.read(DESCRIPTION), DESCRIPTION),
        **{path: library.plist(path) for path in (ATLAS, library.manifest.title.atlas) if path},
        **({backdrop: load_map(vfs, backdrop)} if backdrop else {}),
    }
    return {f"{ASSETS}{FOLDER}/{path}": _pickled(value) for path, value in values.items()}


def _pickled(value: object) -> bytes:
    _Pickler(file := io.BytesIO(), PROTOCOL).dump(value)
    return file.getvalue()
