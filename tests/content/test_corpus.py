"""Public files kept beside the repository, where there are any."""

from pathlib import Path

import pygame
import pytest

from game.formats.atlas import is_atlas
from game.formats.images import as_rgba
from game.tools.lone_file import open_file
from tests.content.samples import map_picture

CORPUS = Path(__file__).resolve().parents[3] / "shared/corpus"
pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason="../shared/corpus is absent")


def flat(picture):
    backdrop = pygame.Surface(picture.size)
    backdrop.fill("magenta")
    backdrop.blit(picture)
    return picture.size, pygame.image.tobytes(backdrop, "RGB")


def test_each_case_looks_like_its_reference():
    compared = 0
    for reference in CORPUS.glob("cases/*/reference.png"):
        library, path, _ = open_file(reference.with_name("map.tmx"))
        tilemap = library.map(path)
        # The references outline shapes, and show markers for templates, which their Tiled could not load.
        if all(item.gid for item in tilemap.objects) and not any(reference.parent.glob("*.tx")):
            assert flat(map_picture(library, tilemap)) == flat(as_rgba(pygame.image.load(reference))), (
                reference
            )
            compared += 1
    assert compared


def test_every_frame_of_every_atlas_is_cut():
    opened = [open_file(file)[:2] for file in CORPUS.glob("plist/**/*.plist")]
    atlases = [library.pictures.atlas(path) for library, path in opened if is_atlas(library.plist(path))]
    assert atlases
    for atlas in atlases:
        assert all(atlas.pixels(name).get_bounding_rect() for name in atlas.frame_names)
