import plistlib

import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.scenes.rpg.tools import battle_check as battle_check
from game.scenes.rpg.tools import party_check as party_check
from tests.scenes.rpg.battle.fights import CATALOGUE, ENEMIES, LIBRARY


def faults(files):
    library = Library(Vfs(memory(files), *own_pack().vfs.mounts))
    return sorted({str(fault) for check in (party_check, battle_check) for fault in check.faults(library)})


def test_the_games_own_data_has_no_faults():
    assert faults({}) == []


@pytest.mark.parametrize(
    ("topic", "entry", "words"),
    [
        ("items", {"kind": "hat"}, "new.kind: 'hat' is not known"),
        ("items", {"kind": "supply"}, "new.use: is missing"),
        ("items", {"kind": "key"}, "new.icon: needs the picture 'new'"),
        ("items", {"kind": "coat", "icon": "tea", "price": -1}, "new.price: -1 is out of range"),
        ("items", {"kind": "tool", "icon": "tea", "wearer": "wick"}, "'wick' is not a fighter"),
        ("skills", {"powr": 3}, "Did you mean 'power'?"),
        ("skills", {"icon": "flare", "effect": "fizz"}, "new.effect: needs the picture 'fx_fizz_0'"),
        ("shops", {"stock": ["tee"]}, "Did you mean 'tea'?"),
        ("shops", {"stock": ["letter"]}, "'letter' has no price"),
        ("enemies", {"hp": 5}, "new.pattern: is missing"),
        ("enemies", {"pattern": ["dab"]}, "new.hp: is missing"),
        ("troops", {"enemies": ["moth"] * 4}, "has 4 enemies. List from 1 to 3"),
        ("troops", {"enemies": ["moth"], "loot": ["gold"]}, "new.loot: 'gold' is not known"),
        (
            "troops",
            {"enemies": ["moth"], "backdrop": "moon"},
            "'images/backdrops/moon.png', which is missing",
        ),
    ],
)
def test_a_fault_names_its_file_its_place_and_its_cause(topic, entry, words):
    (fault,) = faults({f"data/{topic}/mine.plist": plistlib.dumps({"new": entry})})
    assert fault.startswith(f"data/{topic}/mine.plist")
    assert words in fault


def test_one_bad_entry_does_not_hide_another():
    assert len(faults({"data/items/mine.plist": plistlib.dumps({"a": {}, "b": {"kind": 3}})})) == 2


def test_an_enemy_needs_a_battler():
    (fault,) = faults({"data/enemies/mine.plist": plistlib.dumps({"pip": {"hp": 5, "pattern": ["dab"]}})})
    assert "pip: has no 'sv' entry" in fault


def test_an_unknown_skill_in_a_level_table_is_reported():
    table = LIBRARY.vfs.read("data/levels/sky.csv").replace(b"mend", b"mned")
    (fault,) = faults({"data/levels/sky.csv": table})
    assert fault == "data/levels/sky.csv, level 2: the skill 'mned' is not known. Did you mean 'mend'?"


def test_everything_has_its_name_and_every_skill_and_supply_its_description():
    skills = {level.skill for table in CATALOGUE.growth.values() for level in table} - {""}
    named = {"item": CATALOGUE.items, "move": CATALOGUE.moves, "shop": CATALOGUE.shops, "enemy": ENEMIES}
    keys = {f"{topic}.{name}" for topic, names in named.items() for name in names}
    keys |= {f"move.{name}.about" for name in skills}
    keys |= {f"item.{item.id}.about" for item in CATALOGUE.items.values() if item.use}
    assert keys - set(LIBRARY.strings) == set()


def test_no_other_atlas_hides_an_icon():
    icons = LIBRARY.pictures.atlas("images/icons.plist")
    assert [name for name in icons if LIBRARY.pictures._find(name) != (icons, name)] == []
