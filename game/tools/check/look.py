"""Text that would be hard to read on the box that it is written on."""

from collections.abc import Iterator

from game.content.library import Library
from game.core.palette import contrast
from game.files.editions import THEME
from game.files.errors import ContentError, ContentWarning
from game.ui.boxes import Frames

LEAST = 3.0
"""WCAG's least contrast for anything that must be made out."""
ANYWHERE: tuple[str, ...] = (
    "text",
    "faint",
    "strong",
    "accent",
    "heading",
    "good",
    "bad",
    "warning",
    "info",
)
WRITTEN_ON: dict[str, tuple[str, ...]] = {
    "panel": ANYWHERE,
    "plate": ANYWHERE,
    "well": ("text", "faint", "accent"),
    "quiet": ("text", "faint"),
    "plain": ("button_text", "button_note"),
    "primary": ("primary_text", "primary_note"),
    "chosen": ("chosen_text", "chosen_note"),
}


def faults(library: Library) -> Iterator[ContentError]:
    frames, colours = Frames(library), library.theme.colours
    grounds = {"the outline": (colours["outline"], ANYWHERE)}
    for style, roles in WRITTEN_ON.items():
        frame = frames[f"box_{style}"]
        red, green, blue, alpha = frame.get_at(frame.get_rect().center)
        if alpha > 127 and (red, green, blue, alpha) != frame.get_colorkey():
            grounds[f"box_{style}"] = ((red, green, blue), roles)
    for role in dict.fromkeys(role for _, roles in grounds.values() for role in roles):
        ratios = {
            name: contrast(colours[role], ground)
            for name, (ground, roles) in grounds.items()
            if role in roles
        }
        if poor := [f"{name} ({ratio:.1f} to 1)" for name, ratio in ratios.items() if ratio < LEAST]:
            remedy = f"Make one lighter or the other darker, for a contrast of {LEAST:g} or more"
            yield ContentWarning(
                THEME, f"is hard to read against {', '.join(poor)}", f"colours.{role}", remedy
            )
