"""Which of the game's modules are compiled, and the copy of their source that the compiler is given."""

import ast
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase

from game.tools.bundle.archives import Files
from game.tools.bundle.stdlib import imports, lineage, module_name

FIELD_VIEWS = """baked_map blows crowd effects figure guidance leaders lighting minimap numerals sprites
    view wave_marks"""
HOT = ("game/scenes/rts/sim/*.py", *(f"game/scenes/rts/view/{name}.py" for name in FIELD_VIEWS.split()))
"""The one list of what is compiled. docs/performance.md has the rules that such code keeps to."""

FINAL_IMPORT = "from typing import Final as _Final"


def hot_paths(code: Files) -> list[str]:
    modules = (path for path in sorted(code) if not path.endswith("__init__.py"))
    return [path for path in modules if any(fnmatchcase(path, pattern) for pattern in HOT)]


def compiler_input(code: Files) -> Files:
    return hot_sources(code) | {path: prepared(code[path]) for path in hot_paths(code)}


def hot_sources(code: Files) -> Files:
    """The hot modules and all that they import, whose types and constants shape the compiled code."""
    paths = {module_name(path): path for path in code if path.startswith("game/") and path.endswith(".py")}
    waiting = [module_name(path) for path in hot_paths(code)]
    needed: Files = {}
    while waiting:
        for name in lineage(waiting.pop()):
            if (path := paths.get(name)) and path not in needed:
                needed[path] = code[path]
                waiting += imports(path, code[path])
    return needed


def prepared(source: bytes) -> bytes:
    """Spares the source what only mypyc needs. Every line keeps its number, for tracebacks.

    Constants are marked `Final`, or each use would be a look-up. mypyc erases a dataclass's annotations,
    which `core.codec` reads, and takes its class attributes for fields, so both are set afterwards.
    """
    module, lines = ast.parse(source), source.splitlines()
    edits, afterwards = list(_constants(module)), []
    if edits:
        edits[0] = edits[0][0], f"{FINAL_IMPORT}; {edits[0][1]}"
    for record in _dataclasses(module):
        annotations = {}
        for statement in record.body:
            match statement:
                case ast.AnnAssign(ast.Name(name), kind) if "ClassVar" not in ast.unparse(kind):
                    annotations[name] = ast.unparse(kind)
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if value:
                    edits.append((statement, "pass"))
                    afterwards.append(f"setattr({record.name}, {name!r}, {ast.unparse(value)})")
        afterwards.append(f"setattr({record.name}, '__annotations__', {annotations!r})")
    for statement, text in edits:
        first, last = statement.lineno - 1, (statement.end_lineno or statement.lineno) - 1
        before, after = lines[first][: statement.col_offset], lines[last][statement.end_col_offset :]
        lines[first : last + 1] = [before + text.encode() + after, *[b""] * (last - first)]
    return b"\n".join([*lines, *map(str.encode, afterwards), b""])


def _constants(module: ast.Module) -> Iterator[tuple[ast.stmt, str]]:
    """Each statement that sets numbers or text once and for all, and the same with `Final`."""
    names = (node for node in ast.walk(module) if isinstance(node, ast.Name))
    times_set = Counter(node.id for node in names if isinstance(node.ctx, ast.Store))
    for statement in module.body:
        pairs = list(_assigned(statement))
        if pairs and all(name.isupper() and times_set[name] == 1 for name, _ in pairs):
            yield statement, "; ".join(f"{name}: _Final = {ast.unparse(value)}" for name, value in pairs)


def _assigned(statement: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    """Nothing, unless the whole statement can be written as one plain assignment for each name."""
    match statement:
        case ast.Assign([ast.Name(name)], value) if not isinstance(value, ast.Call):
            yield name, value
        case ast.Assign([*wholes, ast.Tuple(names)], ast.Tuple(values) as whole) | ast.Assign(
            [ast.Tuple(names), *wholes], ast.Tuple(values) as whole
        ) if len(names) == len(values) and all(isinstance(name, ast.Name) for name in (*names, *wholes)):
            yield from zip(map(ast.unparse, names), values, strict=True)
            yield from ((ast.unparse(name), whole) for name in wholes)


def _dataclasses(module: ast.Module) -> Iterator[ast.ClassDef]:
    for node in module.body:
        if isinstance(node, ast.ClassDef) and any("dataclass" in ast.unparse(d) for d in node.decorator_list):
            yield node
