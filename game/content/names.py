"""What players call the people, places and things that data knows by id."""

from game.content.library import Library


def named(library: Library, topic: str, name: str) -> str:
    """The string `TOPIC.NAME`; without one, the id itself is made presentable."""
    key = f"{topic}.{name}"
    return library.text(key if key in library.strings else presentable(name))


def presentable(name: str) -> str:
    return name.replace("_", " ").title()
