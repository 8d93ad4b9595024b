"""The tags of an Aseprite export, as animations, and a walker that is made of them."""

import re
from bisect import bisect_right
from itertools import accumulate

import pygame

from game.files import limits
from game.files.errors import ContentError, quoted, suggestion
from game.formats.atlas import Atlas
from game.formats.characters import WalkEntry
from game.formats.images import ready, scaled
from game.formats.record import Record
from game.formats.sheets import CHARACTER_LIFT, STANDING, WalkSheet, name_marks

DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
LONGEST = 65_535
"""The most milliseconds of a frame, and repeats of a tag, that Aseprite can store."""
OPPOSITE = {"left": "right", "right": "left"}
FIRST_FRAME = 4
"""Steps below it are those of any sheet. From it, each frame has two: as drawn, and mirrored."""


class Animation:
    def __init__(self, tag: Record, durations: list[int]) -> None:
        first = tag.integer("from", None, 0, len(durations) - 1)
        self._frames = list(range(first, tag.integer("to", None, first, len(durations) - 1) + 1))
        if (direction := tag.text("direction", "forward")) not in DIRECTIONS:
            raise tag.error("direction", f"{quoted(direction)} is not one of {', '.join(DIRECTIONS)}")
        if direction.endswith("reverse"):
            self._frames.reverse()
        repeats, there = tag.integer("repeat", 0, 0, LONGEST), sum(durations[each] for each in self._frames)
        self._played_ms = there * (repeats or 1)
        if direction.startswith("pingpong") and len(self._frames) > 1:
            # Each way counts as a repeat, and the frame at a turn is shown once.
            ways, at_start, at_end = repeats or 2, durations[self._frames[0]], durations[self._frames[-1]]
            self._played_ms = there * ways - at_end * (ways // 2) - at_start * ((ways - 1) // 2)
            self._frames += self._frames[-2:0:-1]
        self._ends = list(accumulate(durations[each] for each in self._frames))

    @property
    def seconds(self) -> float:
        """Of playing it through, with its repeats."""
        return self._played_ms / 1000

    def frame_at(self, seconds: float) -> int:
        """It loops."""
        return self._frames[bisect_right(self._ends, round(round(seconds, 3) * 1000) % self._ends[-1])]


def tag_name(written: str) -> str:
    """`Walk Down`, `walk-down` and `WalkDown` are all `walk_down`."""
    return re.sub(r"[\s_-]+|(?<=[a-z])(?=[A-Z])", "_", written.strip()).lower()


class TaggedSheet(WalkSheet):
    """It has no grid: its pictures are an atlas's frames."""

    def __init__(self, atlas: Atlas, export: Record, walk: WalkEntry) -> None:
        frames = export["frames"]
        entries = (
            export.records("frames")
            if isinstance(frames, list)
            else export.record("frames").children().values()
        )
        durations = [entry.integer("duration", 100, 1, LONGEST) for entry in entries]
        tags = export.record("meta", {}).records("frameTags", ())
        if not tags:
            remedy = "Tag its frames, as in walk_down, and export it with Meta: Tags ticked"
            raise ContentError(export.file, "has no tags", remedy=remedy)
        if len(tags) * len(durations) > limits.TAGGED_FRAMES:
            raise ContentError(export.file, f"has over {limits.TAGGED_FRAMES:,} frames times tags")
        self.tags = {tag_name(tag.text("name")): Animation(tag, durations) for tag in reversed(tags)}
        self._atlas, self._file, self.walk, self.count = atlas, export.file, walk, 1
        self.size = atlas.frame(atlas.frame_names[0]).size
        self.lift = 0 if "!" in name_marks(export.file) else CHARACTER_LIFT
        self._ready: dict[tuple[int, float], pygame.Surface] = {}

    def frame(self, facing: str, step: int = STANDING, scale: float = 1) -> pygame.Surface:
        if (key := (self._own_step(facing, step), scale)) not in self._ready:
            pixels = self.pixels(facing, step)
            size = max(1, round(pixels.width * scale)), max(1, round(pixels.height * scale))
            self._ready[key] = ready(scaled(pixels, size))
        return self._ready[key]

    def pixels(self, facing: str, step: int = STANDING) -> pygame.Surface:
        index, mirrored = divmod(self._own_step(facing, step) - FIRST_FRAME, 2)
        return pygame.transform.flip(
            self._atlas.pixels(self._atlas.frame_names[index]), bool(mirrored), False
        )

    def step_at(self, seconds: float, facing: str = "down") -> int:
        return self._step("walk", facing, seconds) or self.idle_step(seconds, facing) or FIRST_FRAME

    def looped_step(self, seconds: float, facing: str, ahead: int = 0) -> int:
        return self.step_at(seconds, facing)

    def idle_step(self, seconds: float, facing: str) -> int | None:
        return self._step("idle", facing, seconds)

    def played_step(self, tag: str, seconds: float, facing: str) -> int | None:
        if not (found := self._find(tag_name(tag), facing)):
            raise ContentError(self._file, f"has no tag {quoted(tag)}", remedy=suggestion(tag, self.tags))
        return self._step(tag_name(tag), facing, seconds) if round(seconds, 3) < found[0].seconds else None

    def _own_step(self, facing: str, step: int) -> int:
        if step >= FIRST_FRAME:
            return step
        if step == STANDING:
            return self.idle_step(0, facing) or self.step_at(0, facing)
        found = self._find("walk", facing)
        return self.step_at(found[0].seconds * (step + 1) / 4 if found else 0, facing)

    def _step(self, tag: str, facing: str, seconds: float) -> int | None:
        found = self._find(tag, facing)
        return found and FIRST_FRAME + 2 * found[0].frame_at(seconds) + found[1]

    def _find(self, tag: str, facing: str) -> tuple[Animation, bool] | None:
        """With whether to mirror it."""
        names = f"{tag}_{facing}", f"{tag}_{OPPOSITE.get(facing, facing)}", tag, f"{tag}_down"
        return next(((self.tags[name], at == 1) for at, name in enumerate(names) if name in self.tags), None)
