"""Shipped code names no person or place of the story."""

import re
from pathlib import Path

import pytest

from game.content.library import Library
from game.content.packs import own_pack

ROOT = Path(__file__).parents[1]
# Each is also an everyday word of the code: the sky, a landing, a source file, pools of light.
EVERYDAY = {"sky", "landing", "source", "pip", "spring", "shrine", "unlit", "pools"}


@pytest.mark.slow
def test_shipped_code_names_no_person_or_place():
    library = Library(own_pack().vfs)
    named = {key: text for key, text in library.strings.items() if re.fullmatch(r"(name|place)\.\w+", key)}
    people = {name for name, character in library.characters.items() if character.face}
    ids = {key.partition(".")[2] for key in named if key.startswith("place.")} | people
    titles = {
        text for key, text in named.items() if key.partition(".")[2] in ids and text.lower() not in EVERYDAY
    }
    assert {"orla", "marsh"} <= ids and "Reed Market" in titles
    words = re.compile(
        "|".join(
            [
                rf"\b({'|'.join(ids - EVERYDAY)})\b",
                rf"[\"']({'|'.join(EVERYDAY)})[\"'.]\b",
                *(rf"\b{title}\b" for title in titles),
            ]
        )
    )
    files = [*(ROOT / "game").rglob("*.py"), *(path for path in (ROOT / "web").rglob("*") if path.is_file())]
    shipped = [path for path in files if "tools" not in path.relative_to(ROOT).parts]
    found = {
        f"{path.relative_to(ROOT)}: {match[0]}"
        for path in shipped
        for match in words.finditer(path.read_text("utf-8"))
    }
    assert not found
