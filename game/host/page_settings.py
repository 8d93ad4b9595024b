"""What `web/bridge/site.js` is told of the game, by the build or, under plain pygbag, by the game itself."""

import json

from game.content.library import Library

PREFIX = "page."


def page_settings(library: Library) -> dict[str, object]:
    return {"id": "lantern-ferry", "name": "Lantern Ferry", "text": page_words(library)}


def page_words(library: Library) -> dict[str, str]:
    return {key.removeprefix(PREFIX): text for key, text in library.strings.items() if key.startswith(PREFIX)}


def script_json(value: object) -> str:
    """Safe inside a script element, whatever text a pack put in it."""
    return json.dumps(value, sort_keys=True).replace("<", "\\u003c")
