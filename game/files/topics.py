"""Which files hold a topic of game data, such as `items`."""

from game.files.vfs import Vfs


def topic_path(topic: str) -> str:
    return f"data/{topic}.plist"


def topic_files(vfs: Vfs, topic: str) -> tuple[str, ...]:
    """In reading order, so that a later file wins: the topic's own plist, our folder, then a pack's."""
    main = [topic_path(topic)] if vfs.exists(topic_path(topic)) else []
    return (*main, *vfs.layered(f"data/{topic}", ".plist"))
