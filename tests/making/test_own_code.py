"""A game's own Python: every command honours it, and nothing runs it unasked."""

import asyncio
import json
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.__main__ import main
from game.app import run
from game.campaign.exits import Link
from game.campaign.progress import Member, Place, Progress
from game.campaign.saves import Save, read_save, write_save
from game.content.checking import attempt
from game.content.library import Library
from game.host.headless import HeadlessHost
from game.plugins import game_of
from game.tools import own_code, trust
from game.tools.api import Player, open_game
from game.tools.bundle import stdlib
from game.tools.bundle.archives import read_folder, write_folder, zipped
from game.tools.bundle.game_archive import game_files
from game.ui.input import Quit
from tests.app.test_story_saves import drop

PACKAGE = """\
from dataclasses import dataclass, replace
from fractions import Fraction

from game.api import Outcome, Request, Scene, ScenePlugin, Verb

WORD = "one"  # A private remark.


@dataclass(frozen=True)
class Wait(Request):
    from_route = classmethod(lambda cls, route: cls())


class WaitScene(Scene):
    name, tick_rate = "wait", 10
    resize = handle = draw = lambda *given: None
    targets = lambda self: []
    state = lambda self: {"word": WORD}

    def tick(self):
        Fraction(1, 1)


class WaitPlugin(ScenePlugin):
    name, request = "wait", Wait
    open = lambda self, request, services: WaitScene()


class Note(Verb):
    name, takes = "note", "word"

    def change(self, progress):
        return replace(progress, custom={**progress.custom, "notes": [self.words[0]]})


def register(game):
    game.add_scene(WaitPlugin())
    game.add_words(Note)
    game.add_tools("den.tools")
"""


@pytest.fixture
def den(tmp_path):
    manifest = {"edition": 3, "code": "den"}
    script = b"remember:\n    note plums\n"
    files = {"data/game.plist": plistlib.dumps(manifest), "data/scripts/den.script": script}
    files |= {
        "den/__init__.py": PACKAGE.encode(),
        "den/tools.py": b"import subprocess\nregister_tools = id\n",
    }
    write_folder(tmp_path / "den-game", files)
    return tmp_path / "den-game"


def edit(den, old, new, file="den/__init__.py"):
    (den / file).write_text((den / file).read_text().replace(old, new, 1))


def require(den, *libraries):
    manifest = {"edition": 3, "code": "den", "requires": list(libraries)}
    (den / "data/game.plist").write_bytes(plistlib.dumps(manifest))


def code_faults(den):
    return [str(fault) for fault in attempt(own_code.faults, Library(open_game(den, trust=True).vfs))]


@pytest.fixture
def trap(den):
    edit(den, "WORD =", f"open({str(den / 'ran')!r}, 'w').close()\nWORD =")
    return den / "ran"


@pytest.mark.parametrize(
    "words",
    ["check", "tiled", "play --pack", "build --pack", "serve --pack", "translate --pack", "autoplay --pack"],
)
def test_no_command_runs_a_strangers_code_unasked(den, trap, words, capsys):
    assert main([*words.split(), str(den)]) == 1
    assert "--trust" in capsys.readouterr().err and not trap.exists()


@pytest.mark.parametrize(("answer", "asked"), [("y", 1), ("", 2)])
def test_the_question_is_asked_until_it_is_answered_yes(den, trap, monkeypatch, answer, asked):
    questions = []
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
    monkeypatch.setattr("builtins.input", lambda question: questions.append(question) or answer)
    for _ in range(2):
        main(["tiled", str(den)])
    assert (len(questions), trap.exists()) == (asked, answer == "y")


def test_a_copy_of_a_trusted_folder_is_not_trusted(den, trap):
    trust.remember(den)
    assert main(["tiled", str(shutil.copytree(den, den.with_name("copy")))]) == 1 and not trap.exists()
    assert main(["tiled", str(den)]) == 0 and trap.exists()


def test_a_dropped_pack_with_code_is_refused_in_plain_words(den, trap):
    player = Player(draw_every=10)
    drop(player, "den.zip", zipped(read_folder(den)))
    assert player.text("app.pack_has_code") in player.app.ui.notices[0]
    assert player.state()["pack"] == "" and not trap.exists()


def test_an_edit_is_played_at_once_and_a_mistake_names_its_line(den):
    player = Player("scene=wait", pack=open_game(den, trust=True))
    edit(den, '"one"', '"two"')
    player.app.reload()
    assert player.state()["word"] == "two"
    edit(den, '"two"', '"three')
    player.app.reload()
    assert "den/__init__.py, line 6: SyntaxError" in player.app.ui.notices[0]
    assert player.state()["word"] == "two" and not list(den.rglob("__pycache__"))


def test_a_mistake_in_play_names_the_makers_line_and_not_the_librarys(den):
    edit(den, "Fraction(1, 1)", "Fraction(1, 0)")
    host = HeadlessHost()
    host.post(Quit(1000))
    asyncio.run(run(host, open_game(den, trust=True), Link("scene=wait")))
    assert host.error[0].startswith("den/__init__.py, line 21: ZeroDivisionError")


def test_a_mistake_in_a_command_names_the_makers_line(den, capsys):
    edit(den, "register_tools = id", "register_tools = lambda tools: tools.bot", "den/tools.py")
    assert main(["tiled", str(den), "--trust"]) == 1
    assert "den/tools.py, line 2: AttributeError" in capsys.readouterr().err


def test_a_package_may_not_take_the_name_of_a_module(den, capsys):
    (den / "den").rename(den / "json")
    (den / "data/game.plist").write_bytes(plistlib.dumps({"edition": 3, "code": "json"}))
    assert main(["check", str(den), "--trust"]) == 1
    assert "already a module" in capsys.readouterr().err and json.loads("1")


def test_its_state_is_saved_with_the_story(den):
    verb = game_of(Library(open_game(den, trust=True).vfs)).verbs["note"]
    progress = verb(("plums",)).change(Progress((Member("sky"),), Place("landing")))
    assert read_save(write_save(Save(progress))).progress.custom == {"notes": ["plums"]}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("import sqlite3", "line 2: imports 'sqlite3', which cannot run in a page"),
        ("from . import tools", "imports 'den.tools', which cannot run"),
        ("import iniconfig", "imports 'iniconfig', which the site would not have"),
    ],
)
def test_check_names_an_import_that_cannot_run_in_a_page(den, line, cause):
    assert code_faults(den) == []
    edit(den, "from fractions", f"{line}\nfrom fractions")
    assert cause in code_faults(den)[0]


@pytest.mark.parametrize(("library", "cause"), [("numpy", "not pure Python"), ("no-such", "not installed")])
def test_check_names_a_library_that_a_site_cannot_carry(den, library, cause):
    require(den, library)
    assert cause in code_faults(den)[0]


@pytest.mark.slow
def test_a_site_carries_its_code_and_libraries_but_no_comments_or_tools(den, tmp_path):
    require(den, "iniconfig")
    edit(den, "from fractions", "import iniconfig\nfrom fractions")
    files = game_files(pack := open_game(den, trust=True))
    assert b"private" not in files["den/__init__.py"] and "den/tools.py" not in files
    assert "iniconfig" in own_code.notices(Library(pack.vfs))[0]
    write_folder(tmp_path / "site", {name: data for name, data in files.items() if "iniconfig" in name})
    subprocess.run([sys.executable, "-S", "-c", "import iniconfig"], cwd=tmp_path / "site", check=True)


def test_either_runtime_gets_the_standard_modules_that_it_imports():
    library = {
        name: Path(json.__file__).parents[1].joinpath(name).read_bytes()
        for name in ("graphlib.py", "sched.py", "heapq.py")
    }
    users = {"den/__init__.py": b"import sched"}
    assert set(stdlib.trimmed(library, users)) == {"sched.py", "heapq.py"}
    assert set(stdlib.beyond_pygbag(library, users)) == {"sched.py"}
