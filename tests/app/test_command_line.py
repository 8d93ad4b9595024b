import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.__main__ import main

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("command", [["replay"], ["show"], ["check"], ["play", "--pack"], ["play", "--map"]])
def test_a_missing_file_is_named_without_a_traceback(command, tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "game", *command, tmp_path / "lost.tmx"],
        cwd=ROOT,
        env={**os.environ, "LANTERN_FERRY_DATA": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 1
    assert "lost.tmx" in done.stderr + done.stdout
    assert "Traceback" not in done.stderr


def test_the_window_takes_a_touch_once_and_records_a_replay(tmp_path, monkeypatch):
    def mouse(kind, touch):
        return pygame.Event(kind, pos=(600, 400), button=1, touch=touch)

    def finger(kind):
        return pygame.Event(kind, x=0.5, y=0.5, finger_id=0)

    # SDL reports one touch as both a finger and a mouse.
    batches = iter(
        [
            [finger(pygame.FINGERDOWN), mouse(pygame.MOUSEBUTTONDOWN, True)],
            *[[]] * 100,
            [finger(pygame.FINGERUP), mouse(pygame.MOUSEBUTTONUP, True)],
            *[[]] * 100,
            [pygame.Event(pygame.QUIT)],
        ]
    )
    monkeypatch.setattr(pygame.event, "get", lambda: next(batches, []))
    monkeypatch.setenv("LANTERN_FERRY_DATA", str(tmp_path))
    assert main(["play", "--scene", "jump", "--record", str(tmp_path / "run.json")]) == 0
    assert len(json.loads((tmp_path / "run.json").read_text())["commands"]) == 2
    assert main(["replay", str(tmp_path / "run.json")]) == 0
