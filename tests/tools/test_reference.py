import re

from game.content.library import Library
from game.content.packs import own_pack
from game.tools.reference import PAGE, reference


def test_the_page_is_current():
    expected = reference(Library(own_pack().vfs))
    assert PAGE.read_text("utf-8") == expected, "Run python -m game.tools.reference"


def test_every_link_to_a_table_finds_it():
    titles = re.findall(r"(?m)^#+ (.+)", PAGE.read_text("utf-8"))
    anchors = {title.lower().replace(":", "").replace(" ", "-") for title in titles}
    assert len(anchors) == len(titles)
    for page in PAGE.parent.glob("*.md"):
        opening = r"\(#" if page == PAGE else r"reference\.md#"
        assert set(re.findall(opening + r"([\w-]+)", page.read_text("utf-8"))) <= anchors, page.name
