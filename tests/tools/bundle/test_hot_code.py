"""What the compiler is given. tests/browser/test_compiled_code.py runs what it makes."""

import ast
import re
from fnmatch import filter as matching
from importlib import import_module
from typing import get_type_hints

import pytest

from game.tools.bundle import game_compile, hot_code
from game.tools.bundle.archives import under
from game.tools.bundle.game_archive import game_files
from game.tools.bundle.stdlib import module_name
from game.tools.errors import ToolError

SOURCE = b'''"""A module."""
from dataclasses import dataclass
SPEED = 2.5  # why
NEAR, FAR = 1, 2
LEFT, RIGHT = SIDES = (0, 1)
TABLE = {
    "a": SPEED,
}
AGAIN = 1
AGAIN = 2
@dataclass
class Kind:
    stored_as = "kind"
    reach: float | None = None
def fail(): raise ValueError
'''


@pytest.fixture(scope="module")
def code():
    return game_files()


def test_preparing_a_module_changes_no_value_and_moves_no_line():
    before, after = {}, {}
    exec(SOURCE, before)
    exec(hot_code.prepared(SOURCE), after)
    assert all(after[name] == value for name, value in before.items() if name.isupper())
    final = {name.decode() for name in re.findall(rb"(\w+): _Final", hot_code.prepared(SOURCE))}
    assert final == {"SPEED", "NEAR", "FAR", "LEFT", "RIGHT", "SIDES", "TABLE"}
    assert after["fail"].__code__.co_firstlineno == before["fail"].__code__.co_firstlineno
    assert after["Kind"].stored_as == "kind"
    assert get_type_hints(after["Kind"]) == get_type_hints(before["Kind"])


def test_every_pattern_in_the_list_names_a_module(code):
    assert [pattern for pattern in hot_code.HOT if not matching(code, pattern)] == []


def test_the_compiler_sees_what_hot_modules_import_and_nothing_else(code):
    given = hot_code.compiler_input(code)
    assert {"game/__init__.py", "game/core/geometry.py"} <= given.keys()
    assert not [path for path in given if path.startswith(("game/scenes/rpg", "game/scenes/jump", "assets"))]


def test_no_tuple_or_number_is_compared_by_identity(code):
    """Compiled code makes such values anew, so `is` would be false there and true when interpreted."""
    found = []
    for path in matching(code, "game/scenes/rts/*.py"):
        values = vars(import_module(module_name(path)))
        for node in ast.walk(ast.parse(code[path])):
            if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
                sides = (values.get(ast.unparse(side)) for side in (node.left, *node.comparators))
                found += [f"{path}:{node.lineno}" for side in sides if type(side) in (tuple, float, int)]
    assert found == []


def test_without_a_toolchain_the_build_stops_and_says_how_to_ask_for_the_slow_site(
    code, tmp_path, monkeypatch
):
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LANTERN_FERRY_CHANNEL", tmp_path.as_uri())
    with pytest.raises(ToolError, match=r"(?s)Emscripten could not be installed.*--game-code interpret"):
        game_compile.with_compiled_code(under("assets", code))


def test_a_game_with_no_field_compiles_nothing(code, monkeypatch):
    monkeypatch.setattr(game_compile, "compiled_modules", lambda *_: pytest.fail("it compiled"))
    archive = under("assets", {path: data for path, data in code.items() if "/rts/" not in path})
    assert game_compile.with_compiled_code(archive) == archive


def test_the_compiler_reads_no_other_scene(code):
    """A game ships only the scenes that it has, and a release's compiled modules must serve them all."""
    assert {path.split("/")[2] for path in matching(hot_code.hot_sources(code), "game/scenes/*/*")} == {"rts"}


def test_code_that_assumes_an_attribute_is_still_none_is_refused_by_line():
    generated = b"""CPy_TypeError("None", cpy_r_r9); cpy_r_r10 = 2;
        CPy_AddTraceback("game/sim/side.py", "_kindle", 219, CPyStatic_globals);"""
    with pytest.raises(ToolError, match=r"side\.py:219"):
        game_compile.refuse_assumed_none(generated)
    game_compile.refuse_assumed_none(generated.replace(b'"None"', b'"int or None"'))
