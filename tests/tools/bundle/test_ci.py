"""The workflow, and the scripts that it runs."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
WORKFLOW = (ROOT / ".github/workflows/pages.yml").read_text()
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
    "actions/upload-artifact": 6,
    "actions/download-artifact": 7,
}
PROGRAMS = ("chromium", "firefox-esr", "WebKitWebDriver", "Xvfb", "tmxrasterizer")
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="these scripts run in the Linux job")


def test_no_action_needs_the_node_that_runners_have_dropped():
    used = re.findall(r"uses: ([\w/-]+)@v(\d+)", WORKFLOW)
    assert len(used) == WORKFLOW.count("uses:")
    assert [name for name, major in used if int(major) < FIRST_ON_NODE_24[name]] == []


def test_windows_and_macos_build_and_run_what_make_quick_does():
    recipes = re.findall(r"(?m)^(?:quick|lint):.*\n((?:\t.*\n)+)", (ROOT / "Makefile").read_text())
    commands = re.findall(r"\$\(BIN\)/(.*)", "".join(recipes))
    job = WORKFLOW.partition("\n  quick:")[2].partition("\n  from-source:")[0]
    assert any(command.startswith("pytest") for command in commands)
    wanted = [
        *commands,
        "dist/*.whl",
        "lantern-ferry build",
        "3.11",
        "3.14",
        "windows-latest",
        "macos-latest",
    ]
    assert [words for words in wanted if words not in job] == []


def test_users_get_ranges_and_the_tools_are_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert "<" not in project["requires-python"]
    assert [name for name in project["dependencies"] if "==" in name] == ["pygbag==0.9.3"]
    assert all("==" in name for name in project["optional-dependencies"]["dev"])


def run_with_only(programs, folder, *command, **settings):
    """On a machine that has those programs, and nothing to install others with."""
    for name in programs:
        (folder / name).touch(0o755)
    if not (folder / "id").exists():
        (folder / "id").symlink_to(shutil.which("id"))
    return subprocess.run(command, env={"PATH": str(folder), **settings}, capture_output=True).returncode


@needs_a_shell
@pytest.mark.parametrize("absent", PROGRAMS[1:])
def test_a_missing_program_fails_in_ci_and_nowhere_else(absent, tmp_path):
    script, others = ROOT / ".ci/install-programs", set(PROGRAMS) - {absent}
    assert run_with_only(others, tmp_path, script) == 0
    assert run_with_only(others, tmp_path, script, CI="true") == 1
    assert run_with_only(PROGRAMS, tmp_path, script, CI="true") == 0


@needs_a_shell
def test_an_unchecked_workflow_fails_in_ci(tmp_path):
    command = ROOT / ".ci/check-workflows", tmp_path
    assert run_with_only((), tmp_path, *command) == 0
    assert run_with_only((), tmp_path, *command, CI="true") == 1
