"""Plays a pygbag bundle under the rules that pygbag documents, since its own runtime cannot be installed.

Usage: python -I -S pygbag_runtime.py SITE SCRATCH PYGAME_FOLDER ROUTE...
It runs the page's inline Python, shows each route for some frames, and prints what the page was told.
"""

import asyncio
import json
import os
import platform
import random
import re
import runpy
import sys
import threading
import time
import types
from contextlib import asynccontextmanager
from pathlib import Path

SITE, SCRATCH, PYGAME_FOLDER = map(Path, sys.argv[1:4])
ROUTES = sys.argv[4:]
FRAMES_A_ROUTE = 20
available = runpy.run_path(Path(__file__).with_name("pygbag_library.py"))["available"]
PAGE = (SITE / "index.html").read_text(encoding="utf-8")


class Bridge:
    """Has the functions that the page's has, and passes only what pygbag can."""

    def __init__(self):
        self.calls, self.reports, self.time = [], [], 0.0
        self.answers = {
            "route": lambda: "",
            "title": lambda: "Lantern Ferry",
            "now": lambda: self.time,
            "reducedMotion": lambda: False,
            "measureWindow": lambda: "[390, 844, 1, [0, 0, 0, 0]]",
            "describeDevice": lambda: '["toggle", false, ""]',
            "readText": lambda: '{"text": null}',
            "writeText": lambda: '{"text": null}',
            "takeReports": lambda: json.dumps([self.reports.pop(0) for _ in list(self.reports)]),
        }

    def __getattr__(self, name):
        assert re.search(rf"window\.ferryBridge\b.*\b{name}\b", PAGE, re.DOTALL), f"the page has no {name}"

        def call(*values):
            assert all(isinstance(value, str | float | int) or callable(value) for value in values), values
            self.calls.append((name, *values))
            return self.answers.get(name, lambda: None)()

        return call


def forbidden(name):
    def refuse(*values, **options):
        raise RuntimeError(f"{name} does not work on pygbag")

    return refuse


def restrict_imports(real_import):
    def checked(name, scope=None, local=None, fromlist=(), level=0):
        ours = str((scope or {}).get("__file__")).startswith(str(SCRATCH))
        carried = any(Path(name.partition(".")[0] + end).exists() for end in (".py", "/__init__.py"))
        if ours and not level and not (available(name) or carried):
            raise ModuleNotFoundError(f"pygbag has no module {name}")
        return real_import(name, scope, local, fromlist, level)

    __builtins__.__import__ = checked


def restrict_pygame():
    sys.path.append(str(PYGAME_FOLDER))
    import pygame

    sys.path.pop()
    load = pygame.image.load

    def load_path(source):
        assert isinstance(source, str | os.PathLike), "can't access resource on platform"
        return load(source)

    pygame.image.load = load_path
    for name in ("wait", "delay", "set_timer", "Clock"):
        setattr(pygame.time, name, forbidden(f"pygame.time.{name}"))


@types.coroutine
def one_frame(seconds):
    assert seconds == 0
    yield


@asynccontextmanager
async def fopen(name, mode):
    with (SITE / name).open(mode) as file:
        yield file


def run_main(config, loaderhome, loadermain):
    os.chdir(loaderhome)
    sys.path.insert(0, str(loaderhome))


async def source(path):
    exec(compile(path.read_text(encoding="utf-8"), str(path), "exec"), {"__name__": "__main__"})


def main():
    bridge, tasks = Bridge(), []
    window = types.SimpleNamespace(ferryBridge=bridge, eval=lambda text: text == "'ferryBridge' in window")
    restrict_pygame()
    restrict_imports(__import__)
    vars(platform).update(window=window, fopen=fopen, run_main=run_main)
    asyncio.run, asyncio.sleep = tasks.append, one_frame
    time.sleep, threading.Thread.start = forbidden("time.sleep"), forbidden("a thread")
    sys.platform, sys.exit = "emscripten", lambda *status: None
    random.seed(1)

    inline = re.search(r'<script id="pygbag"[^>]*>(.*?)</script>', PAGE, re.DOTALL)[1]
    scope = {"platform": platform, "window": window, "PyConfig": {}, "shell": sys.modules[__name__]}
    exec(inline.replace("/data/data", SCRATCH.as_posix()), scope)
    for route in ["", *ROUTES]:
        bridge.reports += [["route", bridge.time, route]] if route else []
        for frame in range(FRAMES_A_ROUTE):
            bridge.time += 1000 / 60
            if phase := {5: "down", 9: "up"}.get(frame):
                bridge.reports.append(["pointer", bridge.time, phase, 100, 300, 0])
            for task in list(tasks):
                try:
                    task.send(None)
                except StopIteration:
                    tasks.remove(task)
    print(json.dumps([call for call in bridge.calls if call[0] in ("showScene", "showError")]))


main()
