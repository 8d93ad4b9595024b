"""A puzzle drawn as a few lines of text, and read from a real map."""

from game.campaign.progress import Member, Place, Progress
from game.scenes.rpg.sim.commands import UsePiece, WalkTo
from game.scenes.rpg.sim.terrain import cell_of
from tests.scenes.rpg.small_story import _properties, pack, world_of

PIECES = {
    **{"O": "stone", "L": "lamp", "E": "bell", "b": "brazier", "B": "brazier", "P": "post", "V": "vane"},
    **{"D": "drum", "X": "gate", "x": "gate", "*": "light_path", "d": "dark_path"},
}
EVERYONE = ("sky", "wick", "orla", "finch", "tam")


def tmx(picture, npcs=None, flags=None, **puzzle):
    """`~` is water, `#` a wall, `S` the start and `G` the goal. `B` is lit and `x` is open."""
    rows, objects, puzzle = picture.split(), [], {"start": "start", "goal": "goal", **puzzle}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            at = f'x="{x * 48 + 24}" y="{y * 48 + 24}"'
            if mark in "SG":
                objects.append(f'name="{"start" if mark == "S" else "goal"}" type="spawn" {at}>')
            elif mark in PIECES:
                flag = {"flag": flags[mark]} if mark in (flags or {}) else {}
                values = {"kind": PIECES[mark], "on": mark in "Bx", **flag}
                objects.append(f'type="piece" {at}>{_properties(values)}')
            elif mark in (npcs or {}):
                objects.append(f'name="{mark}" type="npc" {at}>{_properties(npcs[mark])}')
    size, area = (
        f'width="{len(rows[0])}" height="{len(rows)}"',
        f'width="{len(rows[0]) * 48}" height="{len(rows) * 48}"',
    )
    objects.append(f'name="room" type="puzzle" x="0" y="0" {area}>{_properties(puzzle)}')
    cells = ",".join("3" if mark in "~*d" else "2" if mark == "#" else "1" for row in rows for mark in row)
    tileset = 'tilewidth="48" tileheight="48" tilecount="2" columns="2"><image source="tiles_48.png"/>'
    return f"""<map orientation="orthogonal" {size} tilewidth="48" tileheight="48">
        <tileset firstgid="1" name="t" {tileset}<tile id="1">{_properties({"solid": "true"})}</tile></tileset>
        <tileset firstgid="3" name="w" {tileset}
        <tile id="0">{_properties({"solid": "true", "water": "true"})}</tile></tileset>
        <layer name="ground" {size}><data encoding="csv">{cells}</data></layer><objectgroup name="things">
        {"".join(f'<object id="{i}" {body}</object>' for i, body in enumerate(objects, 1))}
        </objectgroup></map>"""


def beginning(party=EVERYONE):
    return Progress(tuple(map(Member, party)), Place("yard", "start"))


def world(picture, party=EVERYONE, **options):
    return world_of(pack({"yard": tmx(picture, **options)}), beginning(party))


def do(sim, *commands):
    """Each in turn, until all is still. Returns the cues."""
    cues = []
    for command in commands:
        cues += sim.step([command])
        while sim.puzzle_play.busy or not sim.loaded_map.walker.idle:
            cues += sim.step([])
    return cues


def use(sim, *cells):
    """Returns why any was refused."""
    return [cue.words[0] for cue in do(sim, *(UsePiece(*cell) for cell in cells)) if cue.kind == "refused"]


def walk(sim, x, y):
    """Whether the leader got there."""
    do(sim, WalkTo(x + 0.5, y + 0.5))
    return cell_of(sim.loaded_map.leader.position) == (x, y)


def open_cells(sim):
    """The map as routes see it, with `.` where one can stand."""
    terrain, rows = sim.loaded_map.terrain, sim.loaded_map.area.rows
    return " ".join(
        "".join(".#"[not terrain.is_open((x, y))] for x in range(len(row))) for y, row in enumerate(rows)
    )
