"""What `web/bridge/site.js` is told of the game, by the build or, under plain pygbag, by the game itself."""

import json

from game.content.cover import read_cover
from game.content.library import Library


def page_settings(library: Library) -> dict[str, object]:
    cover = read_cover(library)
    return {
        "id": library.manifest.id,
        "name": library.game_name,
        "text": cover.words,
        "address": cover.address,
    }


def script_json(value: object) -> str:
    """Safe inside a script element, whatever text a pack put in it."""
    return json.dumps(value, sort_keys=True, ensure_ascii=False).replace("<", "\\u003c")
