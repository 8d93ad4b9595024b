"""What a build works out ahead, since a browser unpickles it many times faster than it parses."""

from contextlib import suppress

from game.content.library import Library
from game.files.editions import Edition
from game.files.errors import ContentError
from game.files.memo import BUILT_IN, OWN, memo_path
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.formats.bmfont import read_bmfont
from game.maps.map_files import map_file, map_files
from game.maps.tmx.loader import load_map
from game.text.strings import FOLDER as STRINGS
from game.text.strings import read_strings
from game.tools.bundle.archives import Files, read_zip
from game.tools.bundle.late_parts import ASSETS
from game.tools.memo import pickled
from game.ui.boxes import ATLAS
from game.ui.glyphs import DESCRIPTION


def memo_files(library: Library, site: Files) -> Files:
    """The title's largest files, and the outline of every map. A pack's are read as the site carries them."""
    pack = next((read_zip(data) for name, data in site.items() if name.startswith("assets/pack/")), None)
    shipped = library.vfs
    if pack is not None:
        *_, ours = library.vfs.mounts
        assert isinstance(ours, Edition)
        assets = {name.removeprefix(ASSETS): data for name, data in site.items() if name.startswith(ASSETS)}
        shipped = Vfs(memory(pack), type(ours)(memory(assets), ours.number))
        # A property that names a file is all that publishing changes in an outline.
        library = Library(shipped) if any(b'"file"' in data for data in pack.values()) else library
    vfs, title = shipped, library.manifest.title
    values: dict[str, object] = {
        f"strings/{STRINGS}": read_strings(vfs),
        f"font/{DESCRIPTION}": read_bmfont(vfs.read(DESCRIPTION), DESCRIPTION),
        **{f"plist/{path}": library.plist(path) for path in (ATLAS, title.atlas) if path.endswith(".plist")},
    }
    if backdrop := title.map and map_file(vfs, title.map):
        values[f"map/{backdrop}"] = load_map(vfs, backdrop)
    files = {key: pickled(value) for key, value in values.items()}
    for path in map_files(vfs):
        with suppress(ContentError):  # Entering it will say why.
            files[f"outline/{path}"] = pickled(library.outline(path), shared=False)
    return {ASSETS + memo_path(OWN if pack is None else BUILT_IN, key): data for key, data in files.items()}
