"""A mission's medals in words."""

from game.content.library import Library
from game.content.strings import filled
from game.scenes.rts import load


def describe(library: Library, name: str) -> dict[str, str]:
    """How to win each, by its feat."""
    medals = load.mission(library, name).medals
    return {
        medal.feat: filled(
            library.strings.get(f"field.medal.{medal.feat}", medal.feat), {"count": medal.count}
        )
        for medal in medals
    }
