"""What players call the people, places and things that data knows by id."""

from game.content.library import Library


def named(library: Library, topic: str, name: str) -> str:
    """The string `TOPIC.NAME`; without one, the id itself is made presentable."""
    return library.strings.get(f"{topic}.{name}", name.replace("_", " ").title())
