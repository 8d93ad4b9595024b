"""Text that is not UTF-8 is read as declared, or else by a guess that every command owns up to."""

import json
import warnings
import zipfile

import polib
import pytest

from game.__main__ import main
from game.content.languages import languages, own_name, tag_of
from game.content.library import Library
from game.content.packs import open_pack, open_zip
from game.content.translation import read_translation
from game.files.decoding import decoded
from game.files.errors import ContentWarning
from game.formats.plist import read_plist
from game.maps.tmx.portable import portable
from game.tools.bundle.languages import language_files
from game.tools.check import file_faults
from tests.content.samples import HEADER, SHEET, written, zipped

WORDS = {
    **{"cp1250": "Błyskawica Ogień", "cp1251": "Огонь", "cp1252": "Nan’s Épée", "cp1253": "Κεραυνός"},
    **{"cp1254": "Yıldırım Ateş", "cp932": "ファイア", "gbk": "火球", "big5": "火球術攻擊"},
    **{"cp949": "불꽃 마법", "mac_roman": "Crème brûlée"},
}


def po(text, charset="UTF-8", key="item.tea"):
    head = f'msgid ""\nmsgstr "Content-Type: text/plain; charset={charset}\\n"\n'
    return f'{head}\nmsgctxt "{key}"\nmsgid "Tea"\nmsgstr "{text}"\n'


def mo(text):
    return polib.pofile(po(text)).to_binary()


def pack_of(folder, files):
    tea = "<plist><dict><key>item.tea</key><string>Tea</string></dict></plist>"
    return open_pack(written(folder, {"data/strings/tea.plist": tea, **files}))


@pytest.mark.parametrize("encoding", WORDS)
def test_a_table_in_a_code_page_is_read_and_the_command_says_how(encoding, tmp_path, capfd):
    written(tmp_path, {"l.csv": f"{HEADER}\n1,1,1,1,1,1,1,1,0,{WORDS[encoding]}\n".encode(encoding)})
    assert main(["show", str(tmp_path / "l.csv")]) == 0
    out, said = capfd.readouterr()
    assert json.loads(out)[0]["skill"] == WORDS[encoding]
    assert said.startswith("warning: l.csv: is not UTF-8, and was read as ")
    assert said.endswith(". Save it as UTF-8\n") and said.count("\n") == 1


def test_the_only_foreign_word_may_come_late_in_a_long_file():
    with pytest.warns(ContentWarning, match="1251"):
        assert decoded(b"1,2,3\n" * 100_000 + "Огненный шар".encode("cp1251"), "f").endswith("шар")


@pytest.mark.parametrize("encoding", ["ISO-8859-2", "utf-16", "utf-32"])
def test_what_is_declared_or_marked_is_no_guess(encoding):
    source = f'<?xml version="1.0" encoding="{encoding}"?><plist><string>ąś</string></plist>'
    with warnings.catch_warnings(action="error"):
        assert read_plist(source.encode(encoding), "a.plist") == "ąś"


def test_check_lists_each_guess_and_a_site_needs_none(tmp_path):
    script = "a:\n    say: Dobrý večer, kde jsou včely?"
    pack = pack_of(tmp_path, {"data/scripts/a.script": script.encode("cp1250")})
    assert "data/scripts/a.script: is not UTF-8, and was read as Windows-1250. Save it as UTF-8" in map(
        str, file_faults(pack)
    )
    with pytest.warns(ContentWarning):
        assert portable("a.script", script.encode("cp1250")) == script.encode()


@pytest.mark.parametrize(("encoding", "name"), [("cp866", "трава"), ("gbk", "草地"), ("cp437", "forêt")])
def test_names_in_a_zip_from_windows(encoding, name):
    raw = f"tilesets/{name}.png".encode(encoding)
    data = zipped({"x" * len(raw): SHEET}, zipfile.ZIP_STORED).replace(b"x" * len(raw), raw)
    with pytest.warns(ContentWarning, match="p.zip: has file names that are not UTF-8"):
        assert open_zip("p.zip", data).vfs.read(f"tilesets/{name}.png") == SHEET


@pytest.mark.parametrize(("charset", "text"), [("ISO-8859-2", "Łyżka dębowa"), ("KOI8-R", "Чай")])
def test_a_po_file_is_read_in_its_declared_charset(charset, text, tmp_path):
    named = po(text, charset) + '\nmsgctxt "language.name"\nmsgid "English"\nmsgstr "' + text + '"\n'
    vfs = pack_of(tmp_path, {"languages/pl.po": named.encode(charset)}).vfs
    with warnings.catch_warnings(action="error"):
        assert read_translation(vfs, "pl").of("item.tea", "Tea") == own_name(vfs, "pl") == text


@pytest.mark.slow
def test_translate_writes_no_guess_back(tmp_path, capsys):
    before = po("Łyżka dębowa").encode("cp1250")
    pack_of(tmp_path, {"languages/pl.po": before})
    assert main(["translate", "pl", "--pack", str(tmp_path)]) == 1
    assert "UTF-8" in capsys.readouterr().err and (tmp_path / "languages/pl.po").read_bytes() == before


@pytest.mark.parametrize(
    "files",
    [
        {"languages/fr/text.mo": mo("Thé")},
        {"languages/fr/text.mo": mo("Te"), "languages/fr/text.po": po("Thé")},
        {"languages/fr/LC_MESSAGES/a.mo": mo("Te"), "languages/fr/text.po": po("Thé")},
    ],
    ids=["alone", "stale", "apart"],
)
def test_an_mo_file_counts_unless_a_po_says_otherwise_on_the_desktop_and_in_a_site(files, tmp_path):
    own = "<plist><dict><key>id</key><string>g</string><key>name</key><string>G</string></dict></plist>"
    vfs = pack_of(tmp_path, {**files, "data/game.plist": own}).vfs
    assert read_translation(vfs, "fr").of("item.tea", "Tea") == "Thé"
    assert [entry.msgstr for entry in polib.mofile(language_files(Library(vfs))["languages/fr/text.mo"])] == [
        "Thé"
    ]


@pytest.mark.slow
def test_translate_starts_from_an_mo_file(tmp_path):
    pack_of(tmp_path, {"languages/fr/text.mo": mo("Thé")})
    assert main(["translate", "fr", "--pack", str(tmp_path)]) == 0
    assert read_translation(open_pack(tmp_path).vfs, "fr").of("item.tea", "Tea") == "Thé"


def test_check_reads_an_mo_file(tmp_path):
    found = file_faults(pack_of(tmp_path, {"languages/fr.mo": mo("Thé")[:30]}))
    assert [fault.file for fault in found if not isinstance(fault, ContentWarning)] == ["languages/fr.mo"]


def test_a_variant_is_a_language_of_its_own(tmp_path):
    written_as = ("sr@latin.po", "sr_RS.UTF-8@latin", "ca@valencia", "de_DE@euro")
    assert list(map(tag_of, written_as)) == ["sr-Latn", "sr-Latn-RS", "ca-VALENCIA", "de-DE"]
    vfs = pack_of(tmp_path, {"languages/sr.po": po("Чај"), "languages/sr@latin.po": po("Čaj")}).vfs
    assert {"sr", "sr-Latn"} <= set(languages(vfs))
    assert [read_translation(vfs, tag).of("item.tea", "Tea") for tag in ("sr", "sr-Latn")] == ["Чај", "Čaj"]
