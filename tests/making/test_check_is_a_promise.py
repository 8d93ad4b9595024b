"""Whatever `check` passes survives a random tapper, and whatever it refuses it refuses in plain words."""

import plistlib
import re
import signal
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest

from game.campaign.exits import Title
from game.content.checking import attempt, refusal
from game.content.entries import entries
from game.content.library import Library
from game.content.packs import own_pack
from game.core.edition import CURRENT_EDITION
from game.core.rng import Rng
from game.files.errors import ContentError, ContentWarning
from game.formats.manifest import PATH as MANIFEST
from game.scenes.jump.request import Jump
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.request import Walk
from game.scenes.rpg.tools import battle_check as battle_check
from game.scenes.rpg.tools import party_check as party_check
from game.scenes.rpg.tools.bot.village import Villager
from game.scenes.rpg.tools.trial import trial_progress
from game.scenes.rts.load import mission_names
from game.scenes.rts.request import Field
from game.scenes.rts.tools import check as field_check
from game.scenes.title.request import Ending
from game.tools.check import faults
from game.tools.player import Player, StuckError
from tests.content.samples import described, layer, objects, tmx
from tests.making.mutants import mutated, pack_of, starter
from tests.tools.autoplay.pawing import SIZES, paw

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


def refused(files, check):
    """The files that `check` blames."""
    try:
        found = list(check(pack_of(files)))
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


def tap_everywhere(pack, seed, openings):
    player = Player(size=SIZES[seed % len(SIZES)], fps=10, pack=pack, seed=seed, draw_every=7)
    library, told = player.services.library, []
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


def try_mutants(seed, rounds, files=None, check=faults, openings=openings):
    """Each round changes several files, and takes back what `check` refuses. Returns the changes kept."""
    rng, files, kept = Rng(seed), files or starter(), []
    trying, skipped = {}, () if files is starter() else (MANIFEST, "maps/arena.tmx")
    try:
        for _ in range(rounds):
            trying = {
                path: (data, change)
                for path, data, change in (mutated(files, rng, skipped) for _ in range(BATCH))
            }
            while trying:
                changed = files | {path: data for path, (data, _) in trying.items()}
                with no_hang():
                    blamed = refused(changed, check)
                if not blamed:
                    files, kept, trying = changed, kept + [change for _, change in trying.values()], {}
                # A change may be blamed on another file, which names what it took away.
                for path in blamed & set(trying) or list(trying)[: len(trying) // 2 + 1]:
                    del trying[path]
        with no_hang():
            tap_everywhere(pack_of(files), seed, openings)
    except BaseException as error:
        error.add_note("\n".join(kept + [change for _, change in trying.values()]))
        raise
    return len(kept)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0])
def test_what_check_passes_survives_a_random_tapper(seed):
    assert 0 < try_mutants(seed, 4) < 4 * BATCH


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(1, 100))
def test_many_more_mutants(seed):
    assert try_mutants(seed, 5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("maps/meadow.tmx", 'name="daylight" type="float" value="1"', 'name="daylight" value="975"'),
        ("maps/orchard.tmx", "<properties>", '<properties><property name="fireflies" value="99"/>'),
        (MANIFEST, "<key>icons</key>", "<key>address</key><string>here</string><key>icons</key>"),
    ],
    ids=["daylight", "fireflies", "page"],
)
def test_check_reads_what_only_a_view_or_the_page_uses(path, old, new):
    files = starter()
    text = files[path].decode()
    assert old in text
    assert path in refused(files | {path: text.replace(old, new, 1).encode()}, faults)


def ours(*prefixes):
    """Some of our own data as a pack, since it uses rules that the starter does not."""
    vfs = own_pack().vfs
    files = {path: vfs.read(path) for path in vfs.list("data", ".plist") if path.startswith(prefixes)}
    return files | {MANIFEST: plistlib.dumps({"edition": CURRENT_EDITION})}


def only(*checks):
    return lambda pack: [fault for check in checks for fault in attempt(check, Library(pack.vfs))]


def every_field(pack):
    party = tuple(Library(pack.vfs).characters)
    return ((Field(name, party=party), "", 25) for name in mission_names(Library(pack.vfs)))


def some_fights(pack):
    library = Library(pack.vfs)
    party = [name for name, character in library.characters.items() if character.level_up_filename]
    progress = trial_progress(pack, "arena", items=list(entries(library, "items")), party=party)
    veterans = tuple(replace(member, level=9) for member in progress.party)
    for troop in list(entries(library, "troops"))[::3]:
        yield Walk(replace(progress, party=veterans, flags=frozenset([f"meet_{troop}"]))), "", 60


def arena_faults(library):
    return refusal(StoryReader(library).area, "arena")


def arena():
    troops = entries(Library(own_pack().vfs), "troops")
    foes = (described(battle=troop, trigger="enter", **{"if": f"meet_{troop}"}) for troop in troops)
    people = objects(
        *(f'<object id="{n}" x="9" y="9">{foe}</object>' for n, foe in enumerate(foes)), name="people"
    )
    return tmx(
        layer("1,1") + people, tilesets='<tileset firstgid="1" source="../tilesets/meadow.tsx"/>', cell=48
    )


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(20))
def test_mutants_of_our_fields(seed):
    files = ours("data/units", "data/missions", "data/field_rules")
    assert try_mutants(seed, 6, files, only(field_check.faults), every_field)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(20))
def test_mutants_of_our_fights(seed):
    files = ours("data/skills", "data/items", "data/enemies", "data/troops", "data/battle")
    assert try_mutants(
        seed,
        12,
        files | {"maps/arena.tmx": arena()},
        only(party_check.faults, battle_check.faults, arena_faults),
        some_fights,
    )


def every_puzzle(pack):
    library = Library(pack.vfs)
    party = [name for name, character in library.characters.items() if character.level_up_filename]
    for path in pack.vfs.mounts[0].names("maps"):
        for puzzle in (item for item in library.map(path).objects if item.kind == "puzzle"):
            yield Walk(trial_progress(pack, path[5:-4], puzzle.properties["start"], party=party)), "", 40


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(10))
def test_mutants_of_our_puzzles(seed):
    vfs = own_pack().vfs
    path = Rng(seed).choice([path for path in vfs.list("maps") if b'"puzzle"' in vfs.read(path)])
    files = ours("data/pieces", "data/powers") | {path: vfs.read(path)}
    assert try_mutants(seed, 6, files, faults, every_puzzle)
