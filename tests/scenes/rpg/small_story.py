"""Packs drawn as a few lines of text, so that no test depends on the game's own story."""

import io
import plistlib
from textwrap import dedent
from xml.sax.saxutils import quoteattr

import pygame

from game.content.library import Library
from game.content.packs import Pack, own_pack
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.host.headless import open_display
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim.commands import Answer, Approach
from game.scenes.rpg.start import simulation

YARD = (
    "############",
    "#..........#",
    "#.@...a..b.#",
    "#..........#",
    "#...c....d.#",
    "#..........#",
    "############",
)
OWN_STORY = ("maps/", "data/scripts/", "data/quests", "data/chart", "data/stops", "data/remembrance")


def tmx(rows=YARD, tile=48, properties=None, **people):
    """`#` is a wall, `@` the spawn `start`, and a letter the spawn `on_LETTER` and any NPC of that name."""
    objects = []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            at = f'x="{(x + 0.5) * tile}" y="{(y + 0.5) * tile}"'
            if mark not in "#.":
                objects.append(
                    f'name="{"start" if mark == "@" else f"on_{mark}"}" type="spawn" {at}><point/>'
                )
            if mark in people:
                objects.append(f'name="{mark}" type="npc" {at}>{_properties(people[mark])}<point/>')
    cells = ",".join("2" if mark == "#" else "1" for row in rows for mark in row)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f"""<map orientation="orthogonal" {size} tilewidth="{tile}" tileheight="{tile}">
        {_properties(properties or {})}
        <tileset firstgid="1" name="t" tilewidth="{tile}" tileheight="{tile}" tilecount="2" columns="2">
        <image source="tiles_{tile}.png"/><tile id="1">{_properties({"solid": "true"})}</tile></tileset>
        <layer name="ground" {size}><data encoding="csv">{cells}</data></layer>
        <objectgroup name="people">
        {"".join(f'<object id="{i}" {body}</object>' for i, body in enumerate(objects, 1))}
        </objectgroup></map>"""


def _properties(values):
    entries = (f'<property name="{key}" value={quoteattr(str(value))}/>' for key, value in values.items())
    return f"<properties>{''.join(entries)}</properties>"


def _tiles(tile):
    picture, file = pygame.Surface((2 * tile, tile)), io.BytesIO()
    picture.fill((70, 140, 80))
    picture.fill((60, 50, 90), (tile, 0, tile, tile))
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def pack(maps, scripts=None, quests=(), more=None, **story):
    """The game's cast, items and foes, with this story in place of its own. It starts on the first map."""
    open_display()
    (assets,) = own_pack().vfs.mounts
    files = {f"maps/{name}.tmx": text for name, text in maps.items()}
    files |= {f"maps/tiles_{tile}.png": _tiles(tile) for tile in (16, 48)}
    if isinstance(scripts, str):
        files["data/scripts/small.script"] = dedent(scripts).lstrip("\n")
    else:
        files["data/scripts/small.plist"] = plistlib.dumps(scripts or {})
    files |= {path: plistlib.dumps(value) for path, value in (more or {}).items()}
    if quests is not None:
        files["data/quests.plist"] = plistlib.dumps(list(quests))
    files["data/story.plist"] = plistlib.dumps(
        {"map": next(iter(maps)), "spawn": "start", "party": ["sky"], **story}
    )
    return Pack(Vfs(memory(files), _Without(assets)), "small", "Small")


class _Without:
    """The game's own files, less its story."""

    def __init__(self, mount):
        self._mount = mount

    def names(self, *folder):
        return (name for name in self._mount.names(*folder) if not name.startswith(OWN_STORY))

    def __getattr__(self, name):
        return getattr(self._mount, name)


def world_of(pack, progress=None):
    return simulation(Walk(progress), Library(pack.vfs))


def run(sim, *commands, option=0, until=lambda: False):
    """Step until all is quiet, or a shop or battle opens. Returns the lines that were read."""
    lines = []
    for _ in range(2000):
        sim.step(commands)
        commands, now = (), sim.runner
        if until() or (now and (now.shop or now.battle)):
            return lines
        if now and now.line:
            lines.append(now.line.text)
            commands = (Answer(option if now.line.options else 0),)
        elif not (now or sim.sought) and sim.loaded_map.walker.idle:
            return lines
    raise AssertionError("it never went quiet")


def visit(sim, name, **options):
    return run(sim, Approach(name), **options)


def task(map, goal, done):
    return {"objective": f"Go to {goal}", "hint": f"It is on {map}", "map": map, "goal": goal, "done": done}
