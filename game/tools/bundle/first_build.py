"""Says what a build is about to fetch and compile, and how large that is, before it begins."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from game.content.languages import languages
from game.files.vfs import Vfs
from game.tools import typefaces
from game.tools.bundle import game_compile, interpreter, pygame_compile, pygame_sources, toolchain, vorbis
from game.tools.bundle.cache import has_entry
from game.tools.bundle.external import say
from game.tools.bundle.progress import BuildStep, filling, showing
from game.tools.bundle.runtime import Choice
from game.tools.cache import cache_root

NO_TOOLCHAIN = "A release's wheel needs none of this: see docs/hosting.md"


@contextmanager
def announced(game: Vfs, choice: Choice | None) -> Iterator[None]:
    """`choice` is nothing for a site that carries no runtime."""
    steps = missing_steps(languages(game), choice)
    if not steps:
        yield
        return
    megabytes, minutes = sum(step.megabytes for step in steps), sum(step.seconds for step in steps) / 60
    time = f"about {minutes:.0f} minutes" if minutes >= 1.5 else "about a minute"
    say(f"This build first downloads {megabytes:.0f} MB into {cache_root()}, and takes {time}:")
    for step in steps:
        say(f"  {step.what}" + (f" ({step.megabytes:g} MB)" if step.megabytes else ""))
    if any(step.entry == toolchain.ENTRY for step in steps):
        say(f"It keeps 2.2 GB there, which `lantern-ferry cache --clear` frees. {NO_TOOLCHAIN}")
    # The rest of the build has a share of the bar too, so that it ends when the build does.
    with showing([*steps, BuildStep("site", "building the site", 0, 20)]), filling("site"):
        yield


def missing_steps(tags: Collection[str], choice: Choice | None) -> list[BuildStep]:
    steps = [
        BuildStep(typefaces.entry(tag), f"the font for {tag}", 1.5, 3)
        for tag in tags
        if tag in typefaces.PINNED
    ]
    if choice:
        steps.append(BuildStep(interpreter.ENTRY, f"Pyodide {interpreter.VERSION}", 5.6, 2))
        steps += _compiling(choice)
        if choice.pygame == "download":
            steps.append(BuildStep(interpreter.WHEEL_ENTRY, "Pyodide's build of pygame-ce", 0, 5))
        steps.append(BuildStep(vorbis.ENTRY, "the Vorbis decoder", 0.2, 1))
    return [step for step in steps if not has_entry(step.entry)]


def _compiling(choice: Choice) -> list[BuildStep]:
    steps = []
    if choice.pygame == "compile" and not has_entry(pygame_compile.ENTRY):
        steps.append(BuildStep(pygame_sources.ENTRY, "the source of SDL and its libraries", 13, 3))
        steps.append(BuildStep(pygame_sources.PYGAME_ENTRY, "the source of pygame-ce", 6, 5))
        steps.append(BuildStep(pygame_compile.ENTRY, "compiling pygame-ce", 0, 80))
    if choice.game_code == "compile" and not has_entry(game_compile.ENTRY):
        steps.append(BuildStep(game_compile.COMPILER_ENTRY, "mypyc", 16, 8))
        steps.append(BuildStep(game_compile.ENTRY, "compiling the game's hot modules", 0, 60))
    if steps:
        steps.insert(
            0, BuildStep(toolchain.ENTRY, f"Emscripten {toolchain.EMSCRIPTEN} and Python 3.13", 473, 30)
        )
    return steps
