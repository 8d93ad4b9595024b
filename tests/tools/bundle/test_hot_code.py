"""What the compiler is given. tests/browser/test_compiled_code.py runs what it makes."""

import ast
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
    assert set(after["__annotations__"]) == {"SPEED", "NEAR", "FAR", "LEFT", "RIGHT", "SIDES", "TABLE"}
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


@pytest.fixture
def archive(code, monkeypatch):
    monkeypatch.delenv(game_compile.SETTING, raising=False)
    return under("assets", code)


def test_without_a_toolchain_the_code_ships_interpreted_and_the_build_says_so(archive, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert game_compile.with_compiled_code(archive) == archive
    assert "stays interpreted" in capsys.readouterr().err
    with pytest.raises(ToolError, match="needs micromamba"):
        game_compile.with_compiled_code(archive, "compile")


def test_the_setting_skips_compiling_and_the_flag_overrules_it(archive, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv(game_compile.SETTING, "interpret")
    assert game_compile.with_compiled_code(archive) == archive
    assert capsys.readouterr().err == ""
    assert game_compile.game_code_choice("compile") == "compile"
    monkeypatch.setenv(game_compile.SETTING, "yes")
    with pytest.raises(ToolError, match="should be compile or interpret"):
        game_compile.with_compiled_code(archive)


def test_code_that_assumes_an_attribute_is_still_none_is_refused_by_line():
    generated = b"""CPy_TypeError("None", cpy_r_r9); cpy_r_r10 = 2;
        CPy_AddTraceback("game/sim/side.py", "_kindle", 219, CPyStatic_globals);"""
    with pytest.raises(ToolError, match=r"side\.py:219"):
        game_compile.refuse_assumed_none(generated)
    game_compile.refuse_assumed_none(generated.replace(b'"None"', b'"int or None"'))
