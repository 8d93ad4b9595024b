from game.content.library import Library
from game.content.packs import own_pack
from game.host.headless import open_display


def test_only_bulky_things_that_went_unused_are_forgotten():
    open_display()
    library = Library(own_pack().vfs)
    used, unused = library.pixels("images/logo.png"), library.pixels("images/icon_192.png")
    small = library.plist("images/ferry.plist")
    library.forget_unused()
    library.pixels("images/logo.png")
    library.forget_unused()
    assert library.pixels("images/logo.png") is used
    assert library.pixels("images/icon_192.png") is not unused
    assert library.plist("images/ferry.plist") is small
