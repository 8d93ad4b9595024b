"""A mission's medals in words."""

from game.content.library import Library
from game.scenes.rts import load


def describe(library: Library, name: str) -> dict[str, str]:
    """How to win each, by its feat."""
    medals = load.mission(library, name).medals
    return {
        medal.feat: library.text_if_any(f"field.medal.{medal.feat}", count=medal.count) or medal.feat
        for medal in medals
    }
