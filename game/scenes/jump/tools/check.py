"""Faults in crossings, rivers, blocks and jumpers, and in the pictures that they need."""

from collections.abc import Iterator
from functools import partial

from game.content.checking import attempt, each_entry, entry_faults, missing_music, missing_string, refusal
from game.content.entries import entries, settings
from game.content.library import Library
from game.files.errors import ContentError, quoted
from game.formats.record import Record
from game.formats.schema import (
    read,
)
from game.scenes.jump.load import (
    DEFAULTS,
    PROP_LISTS,
    SINGLE_PROPS,
    load_scenery,
    read_crossing,
    read_jumper,
    read_river,
    river_reader,
)
from game.scenes.jump.sim import endless
from game.scenes.jump.sim.blocks import WIDTHS, Behaviour
from game.scenes.jump.view.pose import FACES
from game.scenes.jump.view.scenery import BlockStyle, Scenery
from game.scenes.jump.view.sprite_layout import BODY_CELL, HEADINGS, LEANS, SWAYS
from game.scenes.jump.view.sprites import Frames
from game.scenes.jump.view.themes import Prop

STAGE_FRAMES = ("moon", "lamp", "lamp_unlit", "fall", "wisp")
FOOTINGS = [f"{shape}_footing_{size}" for shape in ("round", "square") for size in range(len(WIDTHS))]


def faults(library: Library) -> Iterator[ContentError]:
    yield from entry_faults(library, "river_props", Prop)
    yield from attempt(_stage_faults, library)


def _stage_faults(library: Library) -> Iterator[ContentError]:
    frames = Frames(library)
    for topic, check in (("blocks", _block_faults), ("rivers", _river_faults), ("jumpers", _jumper_faults)):
        yield from each_entry(library, topic, partial(check, library, frames))
    scenery, defaults = load_scenery(library), settings(library, DEFAULTS)
    yield from missing_music(library, defaults, "music", scenery.music)
    yield from _missing(frames, defaults, "", *STAGE_FRAMES, *FOOTINGS)
    for name in endless.LOOKS.keys() - scenery.looks.keys():
        yield ContentError("data/blocks.plist", f"lacks {quoted(name)}", remedy="The endless river needs it")
    yield from each_entry(library, "crossings", partial(_crossing_faults, library, scenery))


def _missing(frames: Frames, entry: Record, key: str, *names: str) -> Iterator[ContentError]:
    """The first that is there neither as a still nor in every frame of its sway."""
    for name in names:
        if name not in frames and not all(f"{name}_{frame}" in frames for frame in range(SWAYS)):
            cause = f"needs the atlas frame {quoted(f'jump_{name}')}"
            yield entry.error(key, cause, "Put it in an atlas in images/ whose name begins with jump")
            return


def _block_faults(library: Library, frames: Frames, name: str, entry: Record) -> Iterator[ContentError]:
    style = read(BlockStyle, entry, name)
    yield from _missing(frames, entry, "frames", *(f"{style.frames}_{size}" for size in range(len(WIDTHS))))
    if style.tower:
        yield from _missing(frames, entry, "tower", style.tower, f"{style.tower}_unlit")


def _river_faults(library: Library, frames: Frames, name: str, entry: Record) -> Iterator[ContentError]:
    river = read_river(river_reader(library), name, entry)
    if river.backdrop:
        library.pictures.pixels(
            library.vfs.resolve(river.backdrop, entry.file, f"{name}.backdrop", folder="")
        )
    if river.dry:
        return
    for key in PROP_LISTS:
        yield from _missing(frames, entry, key, *entry.texts(key))
    for key in SINGLE_PROPS:
        yield from _missing(frames, entry, key, entry.text(key))


def _jumper_faults(library: Library, frames: Frames, name: str, entry: Record) -> Iterator[ContentError]:
    jumper = read_jumper(name, entry)
    if jumper.character:
        yield from refusal(library.cast.walk_sheet, jumper.character)
        return
    yield from _missing(frames, entry, "head", *(f"{jumper.head}_{face}" for face in FACES))
    width, height = LEANS * BODY_CELL, (HEADINGS + 1) * BODY_CELL
    if library.pictures.pixels(jumper.body).size != (width, height):
        yield entry.error("body", "is a sheet of the wrong size", f"Make it {width}x{height}")


def _crossing_faults(library: Library, scenery: Scenery, name: str, entry: Record) -> Iterator[ContentError]:
    crossing = read_crossing(name, entry, scenery)
    yield from missing_string(library, entry, "title", crossing.title)
    yield from missing_music(library, entry, "music", crossing.music)
    entry.name("follows", entries(library, "crossings"), "")
    if crossing.stones[-1].look.behaviour is Behaviour.SINKS:
        yield entry.error("stones", "end on a leaf that sinks", "End on a block that keeps still")
    for stone in (*crossing.stones, *(stone for fork in crossing.course.forks for stone in fork.stones)):
        yield from missing_string(library, entry, "stones", stone.hint)
    if crossing.beacon:
        yield from refusal(library.cast.walk_sheet, crossing.beacon)
