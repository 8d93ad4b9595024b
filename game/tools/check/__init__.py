"""`check`: every fault in a pack at once, each with its file, place and remedy."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from warnings import catch_warnings

from game.content.checking import attempt, refusal
from game.content.packs import Pack, refuse_other_than_a_pack
from game.files import editions
from game.files.errors import ContentError, ContentWarning
from game.files.mounts import Listed
from game.files.vfs import Vfs
from game.maps.map_files import map_files
from game.tools import own_code
from game.tools.api import tools_of
from game.tools.check import cast, files, languages, look, maps, start, text
from game.tools.check.checked_library import CheckedLibrary
from game.tools.trust import open_game


def run(arguments: argparse.Namespace) -> int:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with _guesses() as guessed:
        pack = open_game(arguments.path, arguments.trust)
    found = _sorted([*guessed, *faults(pack)])
    warnings = sum(isinstance(fault, ContentWarning) for fault in found)
    for fault in found:
        print(f"{'warning' if isinstance(fault, ContentWarning) else 'error'}: {fault}", file=sys.stderr)
    errors = len(found) - warnings
    print(f"{pack.name}: {_count(errors, 'error')}, {_count(warnings, 'warning')}")
    return 1 if errors else 0


def faults(pack: Pack) -> list[ContentError]:
    """In order of file, each once, although several checks may run into the same one."""
    found = _sorted(_faults(pack, with_scenes=True))
    if all(isinstance(fault, ContentWarning) for fault in found):
        return _sorted(chain(found, attempt(start.faults, pack)))
    return found


def file_faults(pack: Pack) -> list[ContentError]:
    """Those that need no scene to find: in files, maps, the cast and text."""
    return _sorted(_faults(pack, with_scenes=False))


@contextmanager
def _guesses() -> Iterator[list[ContentError]]:
    """The list is filled, at the end, with what the readers warned of."""
    guessed: list[ContentError] = []
    with catch_warnings(record=True, action="always", category=ContentWarning) as heard:
        yield guessed
    guessed += [each.message for each in heard if isinstance(each.message, ContentWarning)]


def _sorted(faults: Iterable[ContentError]) -> list[ContentError]:
    with _guesses() as guessed:
        listed = list(faults)
    found = {(fault.file, fault.place, fault.cause): fault for fault in (*guessed, *listed)}
    placed = {(file, cause) for file, place, cause in found if place}
    kept = (fault for fault in found.values() if fault.place or (fault.file, fault.cause) not in placed)
    return sorted(kept, key=lambda fault: fault.file)


def _faults(pack: Pack, with_scenes: bool) -> Iterator[ContentError]:
    library = CheckedLibrary(pack.vfs)
    # Earlier editions' files lie apart from those that they name, and are tested by their replays.
    paths = [path for path in Vfs(pack.vfs.mounts[0]).list() if not path.startswith(f"{editions.FOLDER}/")]
    yield from refusal(refuse_other_than_a_pack, pack.name, pack.vfs.mounts[0])
    places = set(map_files(Vfs(pack.vfs.mounts[0])))
    for path in paths:
        yield from attempt(maps.faults if path in places else files.faults, library, path)
    library = _without_unreadable_plists(library, paths)
    yield from attempt(own_code.faults, library)
    yield from attempt(look.faults, library)
    yield from attempt(cast.faults, library)
    yield from attempt(text.faults, library, paths)
    yield from attempt(languages.faults, library, paths)
    library.asked_for.clear()
    checks = list(tools_of(library).checks.values()) if with_scenes else []
    found = [fault for check in checks for fault in attempt(check, library)]
    yield from found
    # After an error a scene may have stopped short of files that it would have read.
    if checks and all(isinstance(fault, ContentWarning) for fault in found):
        yield from files.ignored(library, paths, library.asked_for)
    yield from files.misspellings(pack.vfs)
    yield from files.misspellings(library.vfs)


def _without_unreadable_plists(library: CheckedLibrary, paths: Sequence[str]) -> CheckedLibrary:
    """They have been reported, and left in place each would hide the faults of all that is read after it."""
    unreadable = {path for path in paths if path.lower().endswith(".plist") and refusal(library.plist, path)}
    if not unreadable:
        return library
    pack, *others = library.vfs.mounts
    return CheckedLibrary(Vfs(Listed(set(paths) - unreadable, pack.read), *others))


def _count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"
