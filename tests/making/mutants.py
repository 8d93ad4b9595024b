"""The starter game with single values changed, as a maker's slips and experiments would change them."""

import plistlib
import re
from copy import deepcopy
from functools import cache

from game.content.packs import _pack
from game.files.mounts import memory
from game.paths import bundled

NUMBERS = (0, 0, 1, -1, 2, 3, 0.5, 0.001, 60, 100, 500, 999, 5000, 9999, 10**6, 10**9, 10**18, -(10**9))
TEXTS = (
    "",
    " ",
    "x",
    "0",
    "-1",
    "a.b",
    "{x}",
    "{",
    "../x",
    "two words",
    "w" * 300,
    "long words " * 80,
    "a\nb\n" * 9,
)
OTHERS = (True, False, [], {}, [""], [1], {"x": 1})
DELETE = object()


@cache
def starter():
    root = bundled("starters/honey")
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in sorted(root.rglob("*.*"))}


def pack_of(files):
    return _pack("mutant", memory(files))


def mutated(files, rng, skipped=()):
    """The path of the file that was changed, its new contents, and an account of the change."""
    kinds = {".plist": _plist, ".script": _words, ".csv": _words, ".tmx": _map}
    paths = [path for path in files if path.startswith(("data/", "maps/")) and path not in skipped]
    # Strings are many and alike; maps and the field's data have the most that can go wrong.
    weights = {"maps/": 3, "data/units": 4, "data/missions": 4, "data/scripts": 3, "data/game": 2}
    path = rng.choice(
        [p for p in paths for _ in range(next((n for k, n in weights.items() if p.startswith(k)), 1))]
    )
    data, change = kinds[path[path.rindex(".") :]](files[path], rng)
    return path, data, f"{path}: {change}"[:200]


def _places(value, trail=()):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield (*trail, key), item
        if isinstance(item, dict | list):
            yield from _places(item, (*trail, key))


def _plist(data, rng):
    root = plistlib.loads(data)
    places = list(_places(root))
    if not places:
        return data, "nothing"
    trail, old = rng.choice(places)
    alike = [item for other, item in places if other[-1] == trail[-1] or type(item) is type(old)]
    roll = rng.below(10)
    if roll < 2:
        new = DELETE
    elif roll < 3:
        new = rng.choice((*OTHERS, *NUMBERS, *TEXTS))
    elif roll < 5 or isinstance(old, dict):
        new = deepcopy(rng.choice(alike))
    elif isinstance(old, list):
        new = deepcopy(rng.choice(([], old[:1], old[::-1], old * 2, old[:3] * 9)))
    elif isinstance(old, str):
        new = rng.choice(TEXTS) if rng.chance(0.6) else _words(old.encode(), rng)[0].decode()
    else:
        new = not old if isinstance(old, bool) else rng.choice(NUMBERS)
    holder = root
    for key in trail[:-1]:
        holder = holder[key]
    if new is DELETE:
        del holder[trail[-1]]
    else:
        holder[trail[-1]] = new
    return plistlib.dumps(root, sort_keys=False), f"{trail} {'deleted' if new is DELETE else repr(new)}"


def _words(data, rng):
    text = data.decode()
    lines, words = text.splitlines(keepends=True), list(re.finditer(r"[\w.]+", text))
    if len(lines) > 2 and rng.chance(0.4):
        index = rng.below(len(lines))
        indent = re.match(" *", lines[index])[0]
        lines[index] = rng.choice(("", lines[index] * 2, indent + rng.choice(lines).lstrip()))
        return "".join(lines).encode(), f"line {index + 1} {lines[index]!r}"
    if not words:
        return data, "nothing"
    numbers = [word for word in words if word[0][0].isdigit()]
    old = rng.choice(numbers if numbers and rng.chance(0.5) else words)
    new = str(rng.choice(NUMBERS)) if old in numbers else rng.choice(words)[0]
    line = text.count("\n", 0, old.start()) + 1
    return (text[: old.start()] + new + text[old.end() :]).encode(), f"line {line} {old[0]} to {new}"


def _map(data, rng):
    """The map's own attributes and properties, and its people and places, but not its scenery."""
    text = data.decode()
    people = text.index("</objectgroup>")  # The first holds the props.
    values = [
        match
        for match in re.finditer(r'\b(name|type|x|y|value|tilewidth|tileheight|width|height)="([^"]*)"', text)
        if match.start() > people or match.start() < text.index("<tileset")
    ]
    old = rng.choice(values)
    if re.fullmatch(r"-?\d+", old[2]):
        new = rng.choice((*NUMBERS, 16, 24, rng.below(1400), rng.below(1400), rng.below(1400)))
    else:
        new = rng.choice(
            TEXTS[:10] if rng.chance(0.3) else [match[2] for match in values if match[1] == old[1]]
        )
    line = text.count("\n", 0, old.start()) + 1
    return f"{text[: old.start(2)]}{new}{text[old.end(2) :]}".encode(), f"line {line} {old[0]} to {new!r}"
