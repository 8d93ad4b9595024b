import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from game.renamed import RENAMED

ROOT = Path(__file__).parents[2]
INTERFACE = ROOT.parent / "shared/released/interface.py"


def found(address):
    module, _, name = address.partition(":")
    module = import_module(f"game.{module}")
    return getattr(module, name) if name else module


def test_every_old_name_leads_to_the_new_thing():
    for old, new in RENAMED.items():
        if ":" in old:
            assert found(old) is found(new), old
        else:
            names = [name for name in vars(found(new)) if name[0] != "_" and f"{old}:{name}" not in RENAMED]
            assert all(getattr(found(old), name) is getattr(found(new), name) for name in names), old


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from game.campaign.flow import nothing  # noqa: F401


@pytest.mark.slow
def test_nothing_of_ours_uses_an_old_name():
    uses = []
    for path in (path for folder in ("game", "tests", "build") for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("game."):
                module = node.module.removeprefix("game.")
                named = [module, *(f"{module}{by}{alias.name}" for alias in node.names for by in ".:")]
                uses += [f"{path}: {name}" for name in named if name in RENAMED]
    assert not uses


@pytest.mark.slow
@pytest.mark.skipif(not INTERFACE.exists(), reason="../shared is absent")
def test_the_released_interface_holds():
    run = subprocess.run([sys.executable, INTERFACE], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
