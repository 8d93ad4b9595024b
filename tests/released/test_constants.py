"""No set of replays reaches every rule, so the numbers of released simulations are pinned too.

A constant may be renamed or moved, and others added. To change one, make it a key in data whose default
is the old value. After a release, pin its numbers with `python tests/released/test_constants.py`.
"""

import ast
import json
from collections import Counter
from pathlib import Path

SCENES = Path(__file__).parents[2] / "game/scenes"
PINNED = Path(__file__).with_name("constants.json")


def numbers(scene):
    modules = (ast.parse(path.read_bytes()) for path in (SCENES / scene).glob("**/sim/**/*.py"))
    constants = (
        each for module in modules for each in module.body if isinstance(each, ast.Assign | ast.AnnAssign)
    )
    values = (node.value for each in constants for node in ast.walk(each) if isinstance(node, ast.Constant))
    return Counter(str(value) for value in values if type(value) in (int, float))


def test_no_number_of_a_released_simulation_has_changed():
    for scene, pinned in json.loads(PINNED.read_bytes()).items():
        assert not Counter(pinned) - numbers(scene), scene


if __name__ == "__main__":
    PINNED.write_text(json.dumps({scene: numbers(scene) for scene in ("jump", "night", "rpg", "rts")}) + "\n")
