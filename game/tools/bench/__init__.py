"""`lantern-ferry bench`. An area is a module whose `measure` yields figures; given a rig, in Chromium."""

import argparse
import json
import pkgutil
from collections.abc import Iterator
from dataclasses import asdict
from importlib import import_module
from importlib.util import find_spec
from inspect import signature
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from game.content.library import Library
from game.content.packs import own_pack
from game.tools.bench.measurement import Measurement
from game.tools.errors import ToolError


def run(arguments: argparse.Namespace) -> int:
    """A missed goal is reported and is not a failure, since a busy machine can cause one."""
    measure = _in_browser if arguments.browser else _on_desktop
    results: dict[str, list[dict[str, object]]] = {}
    for area, figure in measure(arguments):
        if not arguments.json:
            print(("" if area in results else f"\n{area}\n") + _row(figure), flush=True)
        results.setdefault(area, []).append({**asdict(figure), "met": figure.met})
    if arguments.json:
        print(json.dumps(results, indent=2))
    return 0


def _on_desktop(arguments: argparse.Namespace) -> Iterator[tuple[str, Measurement]]:
    if arguments.seeds is not None and arguments.seeds < 1:
        raise ToolError("--seeds should be at least 1")
    if arguments.game_code == "compile":
        from game.tools.bundle.native import use_native_code

        use_native_code()
    for name, area in _areas(arguments.areas, in_browser=False).items():
        seeded = arguments.seeds and "seeds" in signature(area.measure).parameters
        yield from ((name, figure) for figure in area.measure(*[arguments.seeds] if seeded else []))


def _in_browser(arguments: argparse.Namespace) -> Iterator[tuple[str, Measurement]]:
    if find_spec("playwright") is None:
        raise ToolError('bench --browser needs Playwright: pip install ".[dev]" in a checkout')
    if arguments.runs < 1:
        raise ToolError("--runs should be at least 1")
    from game.tools.bench.rig import Rig
    from game.tools.browser.session import chromium
    from game.tools.bundle import build_if_stale
    from game.tools.serve import serving

    areas = _areas(arguments.areas, in_browser=True)
    hot = {f"{name}, interpreted": area for name, area in areas.items() if hasattr(area, "USES_HOT_CODE")}
    rounds = {arguments.game_code: areas} if arguments.game_code else {"compile": areas, "interpret": hot}
    with TemporaryDirectory() as folder, chromium() as browser:
        for game_code, chosen in filter(itemgetter(1), rounds.items()):
            with serving(build_if_stale(Path(folder, game_code), game_code)) as url:
                rig = Rig(browser, url, arguments.runs)
                for name, area in chosen.items():
                    yield from ((name, figure) for figure in area.measure(rig))


def _areas(wanted: list[str], in_browser: bool) -> dict[str, ModuleType]:
    from game.tools.api import tools_of

    modules = {
        found.name: import_module(f"{package}.{found.name}")
        for package in (__name__, *tools_of(Library(own_pack().vfs)).benchmarks)
        for found in pkgutil.iter_modules(import_module(package).__path__)
    }
    measuring = {name: module for name, module in modules.items() if hasattr(module, "measure")}
    areas = {
        name: each
        for name, each in measuring.items()
        if ("rig" in signature(each.measure).parameters) == in_browser
    }
    if unknown := sorted(set(wanted) - set(areas)):
        raise ToolError(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(areas)}")
    return {name: areas[name] for name in wanted or areas}


def _row(figure: Measurement) -> str:
    limits = (("at least", figure.at_least), ("at most", figure.at_most))
    goal = " and ".join(f"{words} {limit:g}" for words, limit in limits if limit is not None)
    verdict = f"{'met' if figure.met else 'MISSED'}: {goal}" if goal else ""
    return f"  {figure.name:<58}{figure.value:>12,.2f} {figure.unit:<8} {verdict}".rstrip()
