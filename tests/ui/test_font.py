from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.library import Library
from game.content.packs import own_pack
from game.files.errors import ContentError
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.ui.font import CACHE_SIZE, Font

RED, BLUE = (200, 30, 30), (20, 20, 160)
LIBRARY = Library(own_pack().vfs)
FONT = Font(LIBRARY)
TRUETYPE = Path(pygame.__file__).with_name(pygame.font.get_default_font())


def font_with(files):
    return Font(Library(Vfs(memory(files), *own_pack().vfs.mounts)))


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def colours(picture):
    seen = {tuple(picture.get_at((x, y))) for x in range(picture.width) for y in range(picture.height)}
    return {colour[:3] for colour in seen} - {picture.get_colorkey()[:3]}


def test_text_takes_its_colour_and_outline():
    assert colours(FONT.render("Wick", RED)) == {RED}
    assert colours(FONT.render("Wick", RED, 2, BLUE)) == {RED, BLUE}


def test_text_is_as_large_as_it_measures():
    assert FONT.render("Lantern", RED, 2).size == (FONT.width("Lantern", 2), 2 * FONT.line_height)


def test_every_string_in_the_game_has_its_glyphs():
    assert FONT.missing("".join(LIBRARY.strings.values())) == []


def test_european_letters_are_drawn_and_told_apart():
    letters = "IlO01aàáâãäåąăcçćčeèéêëęěsśšşzźżžlłoøőuůűßæœ"
    assert FONT.missing(letters) == []
    assert len({pixels(FONT.render(letter, RED)) for letter in letters}) == len(set(letters))


def test_a_combining_accent_joins_its_letter():
    assert pixels(FONT.render("e\u0301", RED)) == pixels(FONT.render("é", RED))


def test_a_missing_glyph_is_a_box_until_a_packs_font_supplies_it():
    assert FONT.missing("a Ж") == ["Ж"]
    assert pixels(FONT.render("Ж", RED)) == pixels(FONT.render("□", RED))
    assert font_with({"fonts/extra.ttf": TRUETYPE.read_bytes()}).missing("Ж灯") == ["灯"]


@given(st.text("ab W灯。\n", max_size=60), st.integers(20, 200))
def test_wrapping_fits_the_width_and_loses_only_white_space(text, width):
    lines = FONT.wrap(text, width)
    assert all(FONT.width(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_lines_break_at_spaces_and_never_before_a_full_stop():
    assert FONT.wrap("light the lamp", FONT.width("light the la")) == ["light the", "lamp"]
    assert FONT.wrap("灯灯灯。", FONT.width("灯灯灯")) == ["灯灯", "灯。"]


def test_text_in_use_stays_rendered_while_the_rest_is_dropped():
    font = Font(LIBRARY)
    kept, dropped = font.render("kept", RED), font.render("dropped", RED)
    for number in range(CACHE_SIZE):
        font.render(str(number), RED)
        assert font.render("kept", RED) is kept
    assert font.render("dropped", RED) is not dropped


@pytest.mark.parametrize(
    ("path", "data", "words"),
    [
        ("fonts/body.fnt", b"common lineHeight=tall", "line 1"),
        ("fonts/body.fnt", b"", "gives no line height"),
        ("fonts/extra.ttf", b"not a font", "is not a TrueType or OpenType font"),
    ],
)
def test_a_broken_font_names_its_file(path, data, words):
    with pytest.raises(ContentError, match=words) as raised:
        font_with({path: data}).width("Ж")
    assert raised.value.file == path
