"""What the build parses ahead is what the game would have parsed."""

import pygame

from game.content.library import Library
from game.content.packs import open_pack, own_pack
from game.files.preparsed import preparsed_in
from game.tools.bundle.archives import write_folder
from game.tools.bundle.late_parts import ASSETS
from game.tools.bundle.preparsed import preparsed_files
from game.ui.font import Font
from game.ui.map_view import MapView


def seen(library):
    view = MapView(library, library.map(library.manifest.title.map))
    pictures = view.overview(400), Font(library).render("The quick ferry, 12.", (255, 255, 255))
    return dict(library.strings), view.lights, [pygame.image.tobytes(each, "RGB") for each in pictures]


def test_the_title_is_the_same_and_its_sources_are_not_read(tmp_path, monkeypatch):
    write_folder(tmp_path, preparsed_files(Library(own_pack().vfs)))
    vfs, read = own_pack().vfs, []
    vfs.preparsed = preparsed_in(tmp_path / ASSETS)
    monkeypatch.setattr(vfs, "read", lambda path, real=vfs.read: read.append(path) or real(path))
    assert seen(Library(vfs)) == seen(Library(own_pack().vfs))
    assert len(vfs.preparsed) == 5
    assert not [path for path in read if path.endswith((".tmx", ".tsx", ".fnt"))]


def test_a_pack_neither_gets_nor_brings_any(tmp_path):
    write_folder(tmp_path, {".preparsed/data/strings": b"not to be unpickled", "data/notes.txt": b""})
    library = Library(open_pack(tmp_path).vfs)
    assert not preparsed_files(library)
    assert not library.vfs.preparsed
    assert library.strings
