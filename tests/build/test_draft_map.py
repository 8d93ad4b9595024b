import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import draft_map
from game.content.library import Library
from game.content.packs import open_pack

ROOT = Path(__file__).parents[2]
MISSION_LAYER = (
    '<objectgroup name="mission"><object id="1000" name="camp" x="24" y="24"/></objectgroup></map>'
)


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    shutil.copytree(draft_map.TILESETS, folder / "tilesets")
    return folder


@pytest.fixture
def target(pack, monkeypatch):
    monkeypatch.setattr(draft_map, "TILESETS", pack / "tilesets")
    path = pack / "drafted.tmx"
    path.unlink(missing_ok=True)
    return path


def run(target, sketch):
    target.with_suffix(".toml").write_text(sketch)
    return draft_map.main([str(target.with_suffix(".toml")), str(target)])


def draft(target, grid, rest=""):
    assert run(target, f'grid = """{grid}"""\n{rest}') == 0
    return Library(open_pack(target.parent).vfs).map(target.name)


def walls(tilemap):
    return " ".join("".join("#."[cell] for cell in row) for row in tilemap.walkable)


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        ("..... ~~=~~ ~~=~~ .....", "..... ##.## ##.## ....."),
        ("..... ^^H^^ ^^H^^ .....", "..... ##.## ##.## ....."),
        (".::.. .++.. .%%.. ooooo ooooo", "..... ..... ..... ##### #####"),
    ],
)
def test_the_game_walks_where_the_sketch_says(target, grid, expected):
    assert walls(draft(target, grid)) == expected


def test_props_block_their_footprints(target):
    tilemap = draft(target, "......... " * 4, '[props]\nred_cottage = "1,1"\ngate = "6.5,3"\nirises = "5,0"')
    assert walls(tilemap) == "###...... ###...... ......... .....#..#"


def test_scattered_trees_block_only_their_own_cells_and_give_way_to_spawns(target):
    tilemap = draft(target, "T.T.T.T. .T.T.T.T " * 4, '[legend]\nT = "oak pine"\n[spawns]\nstart = "0,0"')
    assert walls(tilemap) == "..#.#.#. .#.#.#.#" + " #.#.#.#. .#.#.#.#" * 3


def test_a_flipped_lamp_shines_from_its_other_side(target):
    plain, flipped = draft(target, "... ... ...", '[props]\nlamp = "1,2 1,2f"').lights
    assert plain.x - 72 == 72 - flipped.x > 0


def test_mud_is_costly_and_water_is_marked(target):
    tilemap = draft(target, "%%.~~ %%.~~")
    assert tilemap.property_rows("cost", 1)[0] == [2, 2, 1, 1, 1]
    assert tilemap.property_rows("water", False)[0] == [False, False, False, True, True]


def test_redrafting_the_same_sketch_changes_nothing(target):
    sketch = 'grid = "T.~~ .T~~"\n[legend]\nT = "oak reeds"\n[spawns]\nstart = "1,0"'
    run(target, sketch)
    first = target.read_bytes()
    assert run(target, sketch) == 0
    assert target.read_bytes() == first


def test_a_redraft_keeps_people_and_other_object_layers(target):
    draft(target, "... ...", '[spawns]\nstart = "2,1"')
    target.write_text(target.read_text().replace("</map>", MISSION_LAYER))
    tilemap = draft(target, "... ...", '[props]\nwell = "0,1"\n[spawns]\nstart = "1,1"')
    assert [tilemap.cell_at(*spawn.centre) for spawn in tilemap.objects_in("people")] == [(2, 1)]
    assert [thing.name for thing in tilemap.objects_in("mission")] == ["camp"]
    assert len({thing.id for thing in tilemap.objects}) == 3


@pytest.mark.parametrize("old", ["not xml", "<map>" + MISSION_LAYER.replace('name="camp"', 'gid="7"')])
def test_a_file_that_a_redraft_would_damage_is_left_alone(target, capsys, old):
    target.write_text(old)
    assert run(target, 'grid = ".."') == 1
    assert "is left alone" in capsys.readouterr().err
    assert target.read_text() == old


@pytest.mark.parametrize(
    ("sketch", "cause"),
    [
        ("", "no grid"),
        ("grid = ", "Invalid value"),
        ("grid = 3", "grid must be text"),
        ('gird = ".."', "did you mean 'grid'"),
        ('grid = ".. ..."', "row 1 has 3 letters"),
        ('grid = ".?"', "'?' at 1,0"),
        ('grid = ".."\nbase = "river"', "no base 'river'"),
        ('grid = ".."\nprops = "oak"', "props must be a table"),
        ('grid = ".."\n[props]\nwilow = "0,0"', "did you mean 'willow'"),
        ('grid = ".."\n[props]\noak = "0;0"', "'0;0' is not a place"),
        ('grid = ".."\n[props]\noak = "nan,0"', "outside the 2 by 1 grid"),
        ('grid = ".."\n[spawns]\nstart = "2,0"', "outside the 2 by 1 grid"),
        ('grid = "xx"\n[legend]\nx = "fen"', "no prop 'fen'"),
    ],
)
def test_a_faulty_sketch_is_named_with_its_cause(target, capsys, sketch, cause):
    assert run(target, sketch) == 1
    message = capsys.readouterr().err
    assert "drafted.toml" in message
    assert cause in message
    assert not target.exists()


def test_the_example_in_the_manual_drafts(target):
    example = re.search(r"```toml\n(.*?)```", (ROOT / "docs" / "maps.md").read_text("utf-8"), re.DOTALL)[1]
    assert run(target, example) == 0
    tilemap = Library(open_pack(target.parent).vfs).map(target.name)
    assert tilemap.lights
    assert tilemap.is_open(*tilemap.start)


SKETCH = 'grid = ".:.. .:.."\n[props]\nwell = "3,1 0,1f"\n[properties]\nambient = "#6C70B8"\ndaylight = 1.0'


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (r"\n(\d+),", r"\n0,", "layer 'meadow'"),
        (r'(<object id="1000" gid="\d+") x="', r'\1 x="1', "layer 'props'"),
        ("</map>", '<imagelayer name="sky"/></map>', "layer 'sky'"),
        ("<properties>", '<properties><property name="music" value="fen"/>', "property 'music'"),
        ("(?s).*", "<plist><dict/></plist>", "not a map"),
    ],
)
def test_what_was_edited_by_hand_is_not_drafted_over(target, capsys, old, new, named):
    assert run(target, SKETCH) == 0
    target.write_text(by_hand := re.sub(old, new, target.read_text(), count=1))
    assert run(target, SKETCH) == 1
    assert named in capsys.readouterr().err
    assert target.read_text() == by_hand


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_saving_in_tiled_is_no_edit(target, tmp_path):
    assert run(target, SKETCH) == 0
    quiet = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(["tiled", "--export-map", "tmx", target, target], env=quiet, check=True, timeout=120)
    assert run(target, 'grid = "~~ ~~"') == 0
