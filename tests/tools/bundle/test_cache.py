"""The cache, the part of it that a release carries, and what a first build says."""

import io
import re
import sys
import time

import pytest

import release
from game.__main__ import main
from game.content.packs import own_pack
from game.tools.bundle import bytecode, cache, first_build, progress, pygame_compile
from game.tools.bundle.archives import read_folder, write_folder
from game.tools.bundle.cache import cached_bytes, cached_each
from game.tools.bundle.runtime import Choice

FAST, SLOW = Choice("compile", "compile"), Choice("download", "interpret")


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "CARRIED", tmp_path / "carried")
    return tmp_path / "cache"


def never(*_):
    pytest.fail("it was made again")


def shouted(files):
    return {name: data.upper() for name, data in files.items()}


def test_the_cache_keeps_only_what_was_finished():
    with pytest.raises(ZeroDivisionError):
        cached_bytes("thing", lambda: 1 / 0)
    assert cached_bytes("thing", lambda: b"made") == b"made"
    assert cached_bytes("thing", never) == b"made"


def test_only_the_files_that_changed_are_made_again():
    assert cached_each("loud", {"a": b"one", "b": b"two"}, shouted) == {"a": b"ONE", "b": b"TWO"}
    found = cached_each("loud", {"a": b"one", "b": b"new", "c": b"one"}, lambda files: files)
    assert found == {"a": b"ONE", "b": b"new", "c": b"one"}


def test_a_release_carries_what_was_read_and_needs_no_cache(root, tmp_path, monkeypatch):
    cached_bytes("tool", lambda: b"large")
    with cache.watching() as read:
        cached_bytes("result", lambda: b"made")
        cached_each("loud", {"a": b"one", "b": b"two"}, shouted)
    release.carry(read, cache.CARRIED)
    monkeypatch.setenv("LANTERN_FERRY_CACHE", str(tmp_path / "empty"))
    assert cached_bytes("result", never) == b"made"
    assert cached_each("loud", {"b": b"two"}, never) == {"b": b"TWO"}
    assert b"large" not in read_folder(cache.CARRIED).values()
    assert not (tmp_path / "empty").exists()


def test_a_release_ships_a_newer_library_as_source_and_installs_nothing(monkeypatch, capsys):
    cache.CARRIED.mkdir()
    monkeypatch.setattr(bytecode, "IS_PYODIDES_PYTHON", False)
    monkeypatch.setattr(bytecode, "installed_toolchain", never)
    assert bytecode.compiled({"polib.py": b"newer = 1"}) == {"polib.py": b"newer = 1"}
    assert "polib.py" in capsys.readouterr().err


def test_the_command_lists_by_kind_and_clears_only_what_builds_made(root, capsys):
    mine = {"thesis/draft.txt": b"mine", "thesis.lock": b"mine too"}
    write_folder(root, mine)
    for name in ("zlib-0123456789ab", "zlib-ba9876543210", "pyodide-1"):
        cached_bytes(name, lambda: bytes(10**6))
    with pytest.raises(ZeroDivisionError):
        cached_bytes("interrupted", lambda: 1 / 0)
    assert main(["cache"]) == 0
    assert re.search(
        r"2.0 MB  zlib\n +1.0 MB  pyodide-1\n.*interrupted\n +3.0 MB  in ", capsys.readouterr().out
    )
    assert main(["cache", "--clear"]) == 0
    assert "Freed 3.0 MB" in capsys.readouterr().out
    assert read_folder(root) == mine


def announcement(choice, capsys):
    with first_build.announced(own_pack().vfs, choice):
        return capsys.readouterr().err


def test_a_first_build_says_what_it_will_fetch_and_a_later_one_says_nothing(capsys):
    said = announcement(FAST, capsys)
    assert re.search(r"downloads 5\d\d MB .* about \d minutes", said)
    assert all(words in said for words in ("Emscripten", "font for ja", "Pyodide", "cache --clear"))
    for step in first_build.missing_steps(["ja", "zh-Hans"], FAST):
        cached_bytes(step.entry, bytes)
    assert announcement(FAST, capsys) == ""


def test_no_toolchain_is_announced_where_none_is_needed(capsys):
    assert "Emscripten" not in announcement(SLOW, capsys) + announcement(None, capsys)
    cached_bytes(pygame_compile.ENTRY, bytes)
    assert "Emscripten" not in announcement(Choice("compile", "interpret"), capsys)


def test_on_a_terminal_a_bar_shows_the_step_and_the_time_left(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def half_done():
        progress.report(0.5)
        progress.report(0.1)
        for _ in range(3000):
            if re.search(r" 25% \|.*\| \d\d:\d\d left: second", terminal.getvalue()):
                return b"shown"
            time.sleep(0.01)
        return b"never shown"

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(progress, "TICK_SECONDS", 0.01)
    with progress.showing(
        [progress.BuildStep("a", "first", 0, 10), progress.BuildStep("b", "second", 0, 10)]
    ):
        assert cached_bytes("b-1", half_done) == b"shown"
