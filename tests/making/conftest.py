import pytest

from game.files.editions import Edition
from game.maps.tmx import loader

MOST_KEPT = 60


@pytest.fixture(scope="module")
def kept_maps():
    return {}


@pytest.fixture(autouse=True)
def maps_read_once(monkeypatch, kept_maps):
    """Reading maps is most of the cost of a check, and these packs share nearly all of theirs."""
    load = loader.load_map

    def cached(vfs, path):
        has_own_tiles = any(vfs.mounts[0].names("tilesets")) or not isinstance(vfs.mounts[-1], Edition)
        if has_own_tiles:
            return load(vfs, path)
        if (key := (path, vfs.read(path))) not in kept_maps:
            if len(kept_maps) > MOST_KEPT:
                kept_maps.clear()
            kept_maps[key] = load(vfs, path)
        return kept_maps[key]

    monkeypatch.setattr(loader, "load_map", cached)
