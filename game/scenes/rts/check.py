"""Every fault in the field's data."""

from collections.abc import Iterator

from game.content.errors import ContentError, quoted
from game.content.library import Library
from game.scenes.rts import load, mission_checks
from game.scenes.rts.start import written_setup
from game.scenes.rts.view.sprites import WALK_FRAMES, lunges


def faults(library: Library) -> Iterator[ContentError]:
    """Each once, though a fault in the kinds would be met by every mission."""
    yield from {str(fault): fault for fault in _all_faults(library)}.values()


def _all_faults(library: Library) -> Iterator[ContentError]:
    try:
        yield from _missing_pictures(library)
    except ContentError as fault:
        yield fault
    for name in load.mission_names(library):
        try:
            setup = written_setup(library, name)
            yield from mission_checks.faults(setup, name)
        except ContentError as fault:
            yield fault


def _missing_pictures(library: Library) -> Iterator[ContentError]:
    for name, kind in load.kinds(library).items():
        for frame in (f"{name}_{step}" for step in (*range(WALK_FRAMES), *["strike"] * lunges(kind))):
            try:
                library.icon(frame)
            except ContentError:
                cause = f"has no picture {quoted(frame)}"
                yield ContentError(load.UNITS, cause, name, "Add the frame to an atlas in images/")
                break
