"""No set of replays reaches every rule, so the numbers of the simulations are pinned too.

To change one, make it a key in data whose default is the old value. A new or moved constant is pinned by
running this file: `python tests/released/test_constants.py`.
"""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[2]
PINNED = Path(__file__).with_name("constants.txt")


def is_number(node):
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def constants():
    return [
        f"{path.relative_to(ROOT / 'game/scenes').as_posix()}: {ast.unparse(statement)}"
        for path in sorted((ROOT / "game/scenes").glob("**/sim/**/*.py"), key=Path.as_posix)
        for statement in ast.parse(path.read_text("utf-8")).body
        if isinstance(statement, ast.Assign | ast.AnnAssign) and any(map(is_number, ast.walk(statement)))
    ]


def test_no_constant_of_a_simulation_has_changed():
    assert constants() == PINNED.read_text("utf-8").splitlines()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line}\n" for line in constants()), "utf-8")
