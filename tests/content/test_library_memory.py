from game.content.cache import PASSING
from game.content.library import Library
from game.content.packs import own_pack
from game.host.headless import open_display


def test_only_bulky_things_that_went_unused_are_forgotten():
    open_display()
    library = Library(own_pack().vfs)
    used, unused = library.pictures.pixels("images/logo.png"), library.pictures.pixels("images/icon_192.png")
    small = library.plist("images/ferry.plist")
    library.cache.forget_unused()
    library.pictures.pixels("images/logo.png")
    library.cache.forget_unused()
    assert library.pictures.pixels("images/logo.png") is used
    assert library.pictures.pixels("images/icon_192.png") is not unused
    assert library.plist("images/ferry.plist") is small


def test_a_fights_pictures_can_be_let_go_without_the_maps():
    library = Library(own_pack().vfs)
    battler, sheet = library.cast.battler("sky"), library.cast.walk_sheet("sky")
    for _ in range(2):
        library.cache.forget_unused(PASSING)
    assert library.cast.battler("sky") is not battler
    assert library.cast.walk_sheet("sky") is sheet


def test_a_small_texture_is_kept_and_a_large_one_is_read_again(monkeypatch):
    open_display()
    library, read = Library(own_pack().vfs), []
    atlases = [library.pictures.atlas(f"images/{name}.plist") for name in ("interface", "field")]
    for atlas in atlases:
        atlas.pixels(atlas.frame_names[0])
    for _ in range(2):
        library.cache.forget_unused()
    monkeypatch.setattr(
        library.vfs, "read", lambda path, real=library.vfs.read: read.append(path) or real(path)
    )
    for atlas in atlases:
        atlas.pixels(atlas.frame_names[1])
    assert read == ["images/field.png"]
