import json

import pytest

from game.__main__ import main
from tests.content.samples import SHEET, described, layer, objects, plist, tmx, written


@pytest.fixture
def show(tmp_path, capsys):
    def shown(name, data):
        assert main(["show", str(written(tmp_path, {name: data, "t.png": SHEET}) / name)]) == 0
        return json.loads(capsys.readouterr().out)

    return shown


def test_a_plist_is_its_plain_value(show):
    value = {"é": [1, 0.5], "b": {"c": [True, "x", [], {}]}}
    assert show("a.plist", plist(value)) == show("a.xml", plist(value)) == value


def test_a_table_is_a_list_of_rows(show):
    assert show("l.CSV", "LV;Max HP;skill\n1;20;\n") == [{"lv": 1, "max hp": 20, "skill": ""}]


def test_a_map_gives_layers_objects_and_walls(show):
    found = show(
        "m.tmx", tmx(layer("2,0") + objects(f'<object id="4" x="1.5">{described(id="chest")}</object>'))
    )
    item = found["layers"][1]["objects"][0]
    assert (found["layers"][0]["rows"], found["walkable"]) == ([[2, 0]], [".#"])
    assert (item["id"], item["x"], item["properties"]) == (4, 1.5, {"id": "chest"})
