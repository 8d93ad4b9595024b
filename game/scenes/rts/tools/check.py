"""Every fault in the field's data."""

from collections.abc import Collection, Iterator
from functools import partial

from game.content.checking import (
    attempt,
    each_entry,
    entry_faults,
    missing_icon,
    missing_music,
    missing_string,
)
from game.content.entries import entries
from game.content.library import Library
from game.files.errors import ContentError
from game.formats.record import Record
from game.scenes.rts import load, mission_checks
from game.scenes.rts.load import read_kind, read_rules
from game.scenes.rts.start import written_setup
from game.scenes.rts.view.sprites import WALK_FRAMES, lunges


def faults(library: Library) -> Iterator[ContentError]:
    yield from attempt(_kind_and_rule_faults, library)
    for name in load.mission_names(library):
        yield from attempt(_mission_faults, library, name)


def _kind_and_rule_faults(library: Library) -> Iterator[ContentError]:
    kinds = entries(library, load.UNITS)
    yield from each_entry(library, load.UNITS, partial(_missing_pictures, library, kinds))
    yield from entry_faults(library, load.RULES, partial(read_rules, library, kinds=kinds))


def _missing_pictures(
    library: Library, kinds: Collection[str], name: str, entry: Record
) -> Iterator[ContentError]:
    """Only the first, since a kind that lacks one frame usually lacks them all."""
    poses = [*range(WALK_FRAMES), *["strike"] * lunges(read_kind(library, name, entry, kinds))]
    yield from [fault for pose in poses for fault in missing_icon(library, entry, "", f"{name}_{pose}")][:1]


def _mission_faults(library: Library, name: str) -> Iterator[ContentError]:
    setup, entry = written_setup(library, name), library.record(load.mission_path(name))
    yield from mission_checks.faults(setup, name)
    yield from missing_music(library, entry, "music", setup.mission.music)
    yield from missing_string(library, entry, "title", setup.mission.title)
    for stage in entry.records("stages"):
        for key in ("text", "hint"):
            yield from missing_string(library, stage, key, stage.text(key, ""))
