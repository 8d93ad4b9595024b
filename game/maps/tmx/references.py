"""The files that a map needs, found without loading it."""

import posixpath
from collections.abc import Iterator
from typing import NamedTuple

from game.files import limits
from game.files.errors import ContentError
from game.files.mounts import Listed, Mount
from game.files.vfs import Vfs, normalised
from game.maps import tiled_project
from game.maps.tmx.documents import Documents, Node

BUILT_IN = (":/", "qrc:")
"""Tiled's own tiles for automapping rules, which no game draws."""
NAMING = {"tileset": ("source", "tileset"), "object": ("template", "template"), "image": ("source", "")}


class Reference(NamedTuple):
    written: str
    source: str
    place: str


def references(vfs: Vfs, path: str) -> Iterator[Reference]:
    """Each file that the map, its tilesets or its templates name. Unreadable ones lead no further."""
    documents = Documents(vfs)
    queue, seen = [(path, "map")], {path}
    for name, tag in queue:
        try:
            named = _named_in(documents.open(name, tag))
        except ContentError:
            continue
        for written, (kind, place) in named.items():
            yield Reference(written, name, place)
            target = normalised(written, posixpath.dirname(name))
            if target and target not in seen:
                seen.add(target)
                queue += [(target, kind)] if kind else []
            if len(seen) > limits.PACK_FILES:
                raise ContentError(path, f"names too many files; the limit is {limits.PACK_FILES:,}")


def gathered(everything: Mount, path: str, project: str = "") -> tuple[Mount, str, list[str]]:
    """A map and the files it names, as a mount of their own, rooted at the least folder that holds all.

    Also returns the map's path in that mount, and every file's path in `everything`.
    """
    targets = {path}
    for written, source, _ in references(Vfs(everything), path):
        target = normalised(written, posixpath.dirname(source))
        targets.update(everything.matches(target) or [target] if target else ())
    root = posixpath.commonpath([posixpath.dirname(target) for target in targets])
    inside = {target[len(root) :].lstrip("/"): target for target in targets if everything.matches(target)}
    for target in tiled_project.files(Vfs(everything), project) if project else ():
        # It may lie further out than any of those, and keeps only its place beside its object types.
        inside[posixpath.relpath(target, posixpath.dirname(project) or ".")] = target
        targets.add(target)
    mount = Listed(inside, lambda name: everything.read(inside[name]))
    return mount, path[len(root) :].lstrip("/"), sorted(targets)


def _named_in(document: Node) -> dict[str, tuple[str, str]]:
    """Each path as written, with the kind of file it should be and where it is first named."""
    named: dict[str, tuple[str, str]] = {}
    for tag, (attribute, kind) in NAMING.items():
        for element in document.element.iter(tag):
            written = element.get(attribute)
            if written and not written.startswith(BUILT_IN):
                named.setdefault(written, (kind, f"<{tag} {attribute}>"))
    return named
