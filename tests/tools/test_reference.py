import re

from game.content.library import Library
from game.content.packs import own_pack
from game.tools.reference import PAGE, reference


def test_the_page_is_current():
    expected = reference(Library(own_pack().vfs))
    assert PAGE.read_text("utf-8") == expected, "Run python -m game.tools.reference"


def test_no_two_tables_share_an_anchor():
    titles = re.findall(r"(?m)^#+ (.+)", PAGE.read_text("utf-8"))
    anchors = {title.lower().replace(":", "").replace(" ", "-") for title in titles}
    assert len(anchors) == len(titles)
