"""Sheets that stand on the foot of the screen, so that their last row stays put whatever their height."""

from dataclasses import replace

from game.ui.sheet import Sheet
from game.ui.viewport import TARGET, Viewport
from game.ui.widgets import GAP


def dock(sheet: Sheet, viewport: Viewport, spare_right: float = 0) -> None:
    """Lay it out clear of the pause button, and of `spare_right` pixels at that edge."""
    left, top, right, bottom = viewport.insets

    def lay_out(lowered: int) -> int:
        """Returns the height left over."""
        room = replace(viewport, insets=(left, top + lowered, right + spare_right, bottom))
        sheet.resize(room)
        return room.safe.height - sheet.rect.height

    lowered = lay_out(0)
    if sheet.rect.right > viewport.pause_corner.left:
        lowered = max(lowered, TARGET + GAP)
    lay_out(lowered)
