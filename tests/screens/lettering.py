"""Finds text that a frame cut, hid or spilled, by watching the font and the screen, not each widget."""

from contextlib import contextmanager
from dataclasses import dataclass
from itertools import combinations
from unittest.mock import patch

from pygame import Rect, Surface

from game.ui.font import Font
from game.ui.skin import Skin

BOXES_THAT_HOLD_NO_TEXT = ("focus", "track")
OVERLAYS = ("", "panel", "plate")
LEADING = 4
"""Blank pixels above and below the letters of a line."""


@dataclass
class Line:
    text: str
    rect: Rect
    clip: Rect
    box: Rect | None
    """The innermost panel, plate or button that it was written on."""
    covered_by: str = ""
    """The style of the first box that was drawn over it."""


class WatchedScreen(Surface):
    def __init__(self, size):
        super().__init__(size)
        self.rendered, self.boxes, self.lines = {}, [], []

    def blit(self, source, dest=(0, 0), *arguments, **options):
        if id(source) in self.rendered:
            text, scale, _ = self.rendered[id(source)]
            rect = source.get_rect(topleft=tuple(dest)[:2]).inflate(-2 * scale, -2 * LEADING * scale)
            # A large heading may stand over the scene, and so over the tags that are part of it.
            boxes = (each for each in reversed(self.boxes) if scale == 1 or each[0] != "plate")
            under = (box for _, box, shown in boxes if shown.collidepoint(rect.center))
            if (clip := self.get_clip()) == self.get_rect() or clip.colliderect(rect):
                self.lines.append(Line(text, rect, clip, next(under, None)))
        return super().blit(source, dest, *arguments, **options)

    def fblits(self, blits, *flags):
        for source, dest in (blits := list(blits)):
            if id(source) in self.rendered:
                self.blit(source, dest)
        super().fblits(blits, *flags)

    def note_box(self, style, rect):
        shown = rect.clip(self.get_clip())
        self.boxes.append((style, rect.copy(), shown))
        for line in self.lines:
            if not line.covered_by and shown.colliderect(line.rect.clip(line.clip)):
                line.covered_by = style


@contextmanager
def watching(screen, ui):
    """Yields the texts that were shortened, and those that were wrapped, with what became of each."""
    render, box, shorten, lines = Font.render, Skin.box, ui.shorten, ui.lines
    shortened, wrapped = {}, []

    def spy_render(font, text, colour, scale=1, outline=None):
        picture = render(font, text, colour, scale, outline)
        if text.strip():
            screen.rendered[id(picture)] = text, scale, picture
        return picture

    def spy_box(skin, surface, style, rect):
        box(skin, surface, style, rect)
        if surface is screen and style not in BOXES_THAT_HOLD_NO_TEXT:
            screen.note_box(style, rect)

    def spy_shorten(text, *room):
        if (short := shorten(text, *room)) != text:
            shortened[short] = text
        return short

    def spy_lines(text, width, scale=1):
        wrapped.append((text, lines(text, width, scale), ui.least_width(text) * scale > width))
        return wrapped[-1][1]

    with (
        patch.object(Font, "render", spy_render),
        patch.object(Skin, "box", spy_box),
        patch.multiple(ui, shorten=spy_shorten, lines=spy_lines),
    ):
        yield shortened, wrapped


def lettering_faults(player, paged=False):
    """Draws a frame. With `paged`, a text may be shown in part."""
    screen = player.host._screen = WatchedScreen(player.host.viewport().size)
    with watching(screen, player.app.ui.large) as (shortened, wrapped):
        player.app.draw()
    drawn = {text for text, _, _ in screen.rendered.values()}
    faults = [f"{whole!r} is cut to {short!r}" for short, whole in shortened.items() if short in drawn]
    for text, lines, broken in wrapped:
        shown = [line in drawn for line in lines if line]
        if broken and len(lines) > 1 and all(shown) and text not in drawn:
            faults.append(f"a word of {text!r} is broken")
        whole = any(
            all(line in drawn for line in other if line) for same, other, _ in wrapped if same == text
        )
        if len(shown) > 2 and all(shown[:2]) and not whole and not paged:
            faults.append(f"the end of {text!r} is left out")
    faults += [f"{line.text!r} is under a button" for line in screen.lines if line.covered_by not in OVERLAYS]
    lines = [line for line in screen.lines if not line.covered_by]
    return sorted({*faults, *_misplaced(lines, screen.get_rect(), player)})


def _misplaced(lines, window, player):
    scrolling = player.target(player.text("ui.list"))
    for line in lines:
        rect = line.rect
        if scrolling and line.clip.contains(scrolling.rect) and line.clip != window:
            if not line.clip.left <= rect.left <= rect.right <= line.clip.right:
                yield f"{line.text!r} is wider than its list"
            if not line.clip.contains(rect):
                continue
        elif not line.clip.contains(rect):
            yield f"{line.text!r} is clipped or off the screen"
        if line.box and not line.box.contains(rect):
            yield f"{line.text!r} spills out of its box"
    for first, second in combinations(lines, 2):
        if first.rect.clip(first.clip).colliderect(second.rect.clip(second.clip)):
            yield f"{first.text!r} runs into {second.text!r}"
