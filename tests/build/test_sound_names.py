"""A missing sound is silent, so only this notices a misspelt name."""

import ast
import re
from functools import cache

from bake import ROOT

SOUND_NAME = re.compile(r"(ui|rpg|battle|party|jump|field)(_[a-z]+)+")


def baked(folder):
    return {file.stem for file in (ROOT / "assets" / folder).glob("*.ogg")}


@cache
def modules():
    """Those that deal in sound."""
    sources = (file.read_text("utf-8") for file in (ROOT / "game").rglob("*.py") if "tools" not in file.parts)
    return [ast.parse(source) for source in sources if re.search("audio|sound", source)]


def literals(node):
    """Strings that are whole values, and not the pieces of an f-string or a comparison."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.Dict):
        for value in node.values:
            yield from literals(value)
    elif not isinstance(node, ast.JoinedStr | ast.Compare):
        for child in ast.iter_child_nodes(node):
            yield from literals(child)


def first_arguments(method):
    for tree in modules():
        for node in ast.walk(tree):
            if (
                isinstance(node, ast.Call)
                and node.args
                and ast.unparse(node.func).endswith(f"audio.{method}")
            ):
                yield from literals(node.args[0])


def prefixed_names():
    return {name for tree in modules() for name in literals(tree) if SOUND_NAME.fullmatch(name)}


def in_assets(pattern, suffix):
    return {
        name
        for file in (ROOT / "assets").rglob(suffix)
        for name in re.findall(pattern, file.read_text("utf-8"))
    }


def test_every_effect_the_game_names_is_baked():
    # Atlas frames share the sounds' prefixes.
    frames = in_assets(r"<key>(\w+)</key>\s*<dict>\s*<key>frame</key>", "*.plist")
    assert {*first_arguments("play"), *(prefixed_names() - frames)} - baked("sounds") == set()


def test_every_baked_effect_is_named_by_the_game():
    in_data = in_assets(r"<key>sound</key>\s*<string>(\w+)", "*.plist")
    assert baked("sounds") - prefixed_names() - in_data == set()


def test_every_piece_the_game_names_is_baked():
    named = {
        *filter(None, first_arguments("music")),
        *in_assets(r"<key>music</key>\s*<string>(\w+)", "*.plist"),
        *in_assets(r'name="music" value="(\w+)', "*.tmx"),
    }
    assert {"title", "dawn"} <= named
    assert named - baked("music") == set()
