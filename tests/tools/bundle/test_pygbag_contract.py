import ast
import json
import re
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pygame
import pytest

from game.tools.bundle import build
from game.tools.bundle.archives import read_folder, read_zip, write_folder, zipped
from game.tools.new import write_game
from game.tools.trust import open_game
from tests.making.guide import replace_in

HERE = Path(__file__).parent
ROOT = HERE.parents[2]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    out = tmp_path_factory.mktemp("pygbag") / "web"
    build(out, runtime="pygbag")
    return out


@pytest.fixture(scope="module")
def archive(site):
    return read_zip(next(site.glob("*.apk")).read_bytes())


def play(site, scratch, *routes):
    command = [HERE / "pygbag_runtime.py", site, scratch, Path(pygame.__file__).parent.parent, *routes]
    result = subprocess.run([sys.executable, "-I", "-S", *command], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])


@pytest.mark.slow
def test_every_scene_plays_under_pygbags_rules(site, tmp_path):
    shown = play(site, tmp_path, "scene=rpg", "scene=jump&seed=7", "scene=rts&units=40")
    assert shown == [["showScene", name] for name in ("title", "rpg", "jump", "rts")]


@pytest.mark.slow
def test_a_games_own_python_plays_there_and_a_mistake_names_its_line(tmp_path):
    write_game(game := tmp_path / "halcyon", "station")
    replace_in(game / "station/scene.py", "import pygame\n", "import pygame\nimport graphlib\n")
    replace_in(
        game / "station/scene.py", "        self._sky =", "        [0, 0][request.seed]\n        self._sky ="
    )
    build(tmp_path / "site", open_game(game), runtime="pygbag")
    *scenes, (_, message, _) = play(
        tmp_path / "site", tmp_path / "run", "scene=rpg", "scene=relay", "scene=relay&seed=2"
    )
    assert [name for _, name in scenes] == ["title", "rpg", "relay"]
    assert re.match(r"station/scene.py, line \d+: IndexError", message)


@pytest.mark.parametrize(
    ("breach", "complaint"),
    [(b"import statistics", "no module statistics"), (b"import time; time.sleep(1)", "time.sleep")],
)
def test_the_rules_are_enforced(site, archive, tmp_path, breach, complaint):
    broken = zipped({**archive, "assets/game/launch.py": breach})
    write_folder(tmp_path / "site", {**read_folder(site), next(site.glob("*.apk")).name: broken})
    [(call, message, _)] = play(tmp_path / "site", tmp_path / "scratch")
    assert call == "showError"
    assert complaint in message


def test_no_module_imports_what_pygbag_lacks_even_inside_a_function(archive):
    available = runpy.run_path(HERE / "pygbag_library.py")["available"]
    for_pyodide_only = "assets/game/host/pyodide.py"
    missing = set()
    for name, source in archive.items():
        if name.startswith("assets/game/") and name.endswith(".py") and name != for_pyodide_only:
            for node in ast.walk(ast.parse(source)):
                modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
                modules += [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []
                missing |= {(name, module) for module in modules if not available(module)}
    caught = {
        ("assets/game/maps/tmx/cells.py", "zstandard"),
        ("assets/game/files/memo.py", "_pickle"),
        ("assets/game/content/translation.py", "polib"),
        ("assets/game/files/decoding.py", "chardet"),
    }
    assert missing == caught, "each of these catches the ImportError"


def test_the_archive_holds_only_the_game(archive):
    assert {"/".join(name.split("/")[:2]) for name in archive} == {
        f"assets/{name}" for name in ("main.py", "game", "assets", "pytmx", "polib.py")
    }
    assert not [name for name in archive if "/game/tools/" in name or name.endswith((".ogg", ".pyc"))]
    assert b"LESSER GENERAL PUBLIC" in archive["assets/pytmx/LICENSE"]


def test_main_is_what_pygbag_scans_for(archive):
    source = archive["assets/main.py"].decode()
    block = re.search(r"# /// script\n(.*?)# ///", source, re.DOTALL)[1]
    assert tomllib.loads(re.sub(r"(?m)^# ?", "", block))["dependencies"] == ["pygame-ce", "pytmx"]
    statements = [ast.unparse(statement) for statement in ast.parse(source).body]
    assert "import pygame" in statements
    assert statements[-1].startswith("asyncio.run(")


def test_the_page_is_what_pygbags_loader_expects(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    [loader] = re.findall(r'<script[^>]*type="module"[^>]*>', page)
    assert 'src="https://pygame-web.github.io/cdn/0.9.3/pythons.js"' in loader
    assert 'data-python="python3.12" data-os="gui"' in loader
    assert page.index("window.config =") < page.index(loader)
    assert all(part in page for part in ('charset="utf-8"', 'id="canvas" tabindex', 'id="canvas3d" hidden'))
    assert "browserfs" not in page


@pytest.mark.slow
def test_plain_pygbag_packs_what_the_game_needs_and_no_more(archive, tmp_path):
    checkout = tmp_path / "checkout"
    files = {name.removeprefix("assets/"): data for name, data in archive.items() if "/pytmx/" not in name}
    files |= {f"web/{name}": data for name, data in read_folder(ROOT / "web").items()}
    clutter = dict.fromkeys((".venv/lib/site.py", "tests/test_it.py", "game/tools/serve.py", "Makefile"), b"")
    write_folder(checkout, {**files, **clutter, "pygbag.ini": (ROOT / "pygbag.ini").read_bytes()})
    write_folder(tmp_path, {"page": b"", "icon": b""})
    flags = "--build --no_opt --template ../page --icon ../icon ."
    subprocess.run(
        [sys.executable, "-m", "pygbag", *flags.split()], cwd=checkout, check=True, capture_output=True
    )
    packed = read_zip((checkout / "build/web/checkout.apk").read_bytes())
    assert set(packed) == {f"assets/{name}" for name in files}
