"""Whatever `check` passes survives a random tapper, and whatever it refuses it refuses in plain words."""

import re
import signal
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest

from game.campaign.requests import Ending, Field, Jump, Title, Walk
from game.content.entries import entries
from game.content.errors import ContentError, ContentWarning
from game.content.library import Library
from game.core.rng import Rng
from game.scenes.rts.load import mission_names
from game.tools.autoplay.village import Villager
from game.tools.check import faults
from game.tools.player import Player, StuckError
from game.tools.trial import trial_progress
from tests.making.mutants import mutated, pack_of, starter
from tests.tools.autoplay.test_random_tapper import SIZES, paw

PYTHON_WORDING = re.compile(
    r"[a-z]Error\b|Traceback|invalid literal|NoneType|\bNone\b|object (has|is)|could not convert|<class|"
    r"not enough values|too many values|unhashable|\bnan\b.*float|\de\+\d|errno|\sb'"
)
HANG_SECONDS = 60
"""Of CPU, for a game that takes about two."""
BATCH = 14
FLAGS = ("asked", "orchard.opening", "hollow.arrival")


@contextmanager
def no_hang():
    def hung(*_):
        raise TimeoutError("the game hangs")

    before = signal.signal(signal.SIGVTALRM, hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def refused(files):
    """The files that `check` blames."""
    try:
        found = faults(pack_of(files))
    except ContentError as fault:
        found = [fault]
    for fault in found:
        assert not PYTHON_WORDING.search(str(fault)), fault
    return {fault.file for fault in found if not isinstance(fault, ContentWarning)}


def openings(pack):
    """Each part of the game, with whom to walk up to in it and how many random inputs it gets."""
    library = Library(pack.vfs)
    story = trial_progress(pack)
    yield Title(), "", 3
    yield Walk(), "", 12
    for name, npcs in (("orchard", ("wasp", "fennel", "nan")), ("hollow", ("bear",))):
        progress = replace(trial_progress(pack, name), flags=frozenset(FLAGS))
        yield from ((Walk(progress), npc, 24 if npc == "wasp" else 10) for npc in npcs)
    yield from ((Jump(name), "", 10) for name in entries(library, "crossings"))
    yield from ((Field(name), "", 25) for name in mission_names(library))
    yield from ((Ending(story, name), "", 6) for name in library.manifest.endings)


def tap_everywhere(pack, seed):
    player = Player(size=SIZES[seed % len(SIZES)], fps=10, pack=pack, seed=seed, draw_every=7)
    library, told = player.app.director.services.library, []
    library.on_fault = told.append
    for request, npc, inputs in openings(pack):
        player.scene.exit = request
        player.frame()
        if npc and player.scene.name == "rpg" and npc in (live := player.scene.sim.loaded_map.live_npcs):
            with suppress(StuckError):
                Villager(player).visit(live[npc])
        for _ in range(inputs):
            assert not told, told[0]
            assert not any("Oh dear" in text for text in player.host.announced), player.host.announced[-1]
            paw(player)


def try_mutants(seed, rounds):
    """Each round changes several files, and takes back what `check` refuses. Returns the changes kept."""
    rng, files, kept = Rng(seed), dict(starter()), []
    trying = {}
    try:
        for _ in range(rounds):
            trying = {
                path: (data, change) for path, data, change in (mutated(files, rng) for _ in range(BATCH))
            }
            while trying:
                changed = files | {path: data for path, (data, _) in trying.items()}
                with no_hang():
                    blamed = refused(changed)
                if not blamed:
                    files, kept, trying = changed, kept + [change for _, change in trying.values()], {}
                # A change may be blamed on another file, which names what it took away.
                for path in blamed & set(trying) or list(trying)[: len(trying) // 2 + 1]:
                    del trying[path]
        with no_hang():
            tap_everywhere(pack_of(files), seed)
    except BaseException as error:
        error.add_note("\n".join(kept + [change for _, change in trying.values()]))
        raise
    return len(kept)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_what_check_passes_survives_a_random_tapper(seed):
    assert 0 < try_mutants(seed, 4) < 4 * BATCH


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 100))
def test_many_more_mutants(seed):
    assert try_mutants(seed, 5)
