"""Cutting the standard library down removed nothing that the game or the pack loader needs."""

import ast
import json
import plistlib
from zipfile import ZIP_DEFLATED

from game.tools.bundle.archives import zipped
from game.tools.bundle.game_archive import game_files
from game.tools.bundle.stdlib import module_name

TRY_EACH = """
import json
failed = []
for statement in {statements}:
    try:
        exec(statement, {{}})
    except ImportError:
        failed.append(statement)
json.dumps(failed)
"""
READ_PACK = """
import json
from game.content.library import Library
from game.content.packs import open_zip
library = Library(open_zip("pack.zip", bytes.fromhex("{pack}")).vfs)
json.dumps([library.text("old"), library.text("binary"), library.pictures.image("images/copy.png").width])
"""


def test_every_import_statement_of_the_game_works_even_those_inside_functions(open_game):
    statements = set()
    for name, source in game_files().items():
        if name.startswith("game/") and name.endswith(".py"):
            nodes = [
                node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Import | ast.ImportFrom)
            ]
            statements |= {f"import {module_name(name)}", *map(ast.unparse, nodes)}
    tab = open_game()
    tab.page.evaluate("['polib', 'chardet'].forEach((part) => ferryBridge.fetchLateNow(part))")
    failed = tab.python(TRY_EACH.format(statements=sorted({*statements, "import pydoc"})))
    for_the_desktop = ["from game.tools.play import play", "import zstandard"]
    assert sorted(json.loads(failed)) == sorted([*for_the_desktop, "import pydoc"])


def test_code_pages_come_whole_when_they_are_first_used_and_not_before(open_game):
    pages = [
        "gb2312",
        "gbk",
        "gb18030",
        "big5",
        "big5hkscs",
        "cp950",
        "cp932",
        "euc_jis_2004",
        "cp949",
        "johab",
    ]
    digests = f"""[
        __import__("zlib").crc32(coded + coded.decode(page).encode())
        for text in ["".join(map(chr, range(0x3000, 0xD7A4)))] for page in {pages}
        for coded in [text.encode(page, "ignore")]
    ]"""
    tab = open_game("scene=rpg")
    arrived = "import os; os.path.exists('assets/.parts/seldom.arrived')"
    assert not tab.python(arrived)
    assert tab.python(f"str({digests})") == str(eval(digests))
    assert tab.python(arrived)


def test_a_pack_can_use_what_the_library_imports_lazily(open_game):
    japanese = plistlib.dumps({"old": "提灯"}).decode().replace("UTF-8", "Shift_JIS").encode("shift_jis")
    files = {
        "data/strings/old.plist": japanese,
        "data/strings/binary.plist": plistlib.dumps({"binary": "Laternenfähre"}, fmt=plistlib.FMT_BINARY),
        "images/copy.png": game_files()["assets/images/icon_192.png"],
    }
    read = open_game().python(READ_PACK.format(pack=zipped(files, ZIP_DEFLATED).hex()))
    assert json.loads(read) == ["提灯", "Laternenfähre", 192]
