import datetime
import plistlib

import pytest

from game.files.errors import ContentError
from game.formats.plist import read_plist
from game.formats.record import Record

DECLARATION = '<?xml version="1.0" encoding="{}"?>\n'


def read(text):
    return read_plist(text.encode(), "a.plist")


@pytest.mark.parametrize(
    ("element", "value"),
    [
        ("<real>0.15f</real>", 0.15),
        ("<real> 0,15 </real>", 0.15),
        ("<real>1.500</real>", 1.5),
        ("<real>1.234,5</real>", 1234.5),
        ("<real>-2E3F</real>", -2000.0),
        ("<integer>1.0</integer>", 1),
        ("<integer>1,200</integer>", 1200),
        ("<integer>0x1f</integer>", 31),
        ("<TRUE/>", True),
        ("<string> a &amp; b </string>", " a & b "),
        ("<string/>", ""),
    ],
)
def test_values_as_people_write_them(element, value):
    found = read(f"<plist>{element}</plist>")
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize("declared", ["UTF-8", "true", None])
@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8-sig", "灯笼"),
        ("utf-16", "灯笼"),
        ("utf-16-be", "灯笼"),
        ("utf-32", "灯笼"),
        ("gbk", "角色行走图"),
        ("shift_jis", "ランタンの渡し守"),
        ("cp1252", "Crème brûlée, Größe"),
        ("cp1251", "Огненный шар"),
    ],
)
def test_any_encoding_whether_declared_rightly_wrongly_or_not_at_all(encoding, text, declared):
    head = DECLARATION.format(encoding if declared == "true" else declared) if declared else ""
    source = f"\r\n{head}<plist><dict><!-- {text} --><key>k</key><string>{text}</string></dict></plist>"
    assert read_plist(source.encode(encoding), "a.plist") == {"k": text}


def test_a_comment_in_an_unknown_encoding_does_no_harm():
    assert read_plist(b"<plist><!-- \x81\xff\x90\x81\xfe\x8d --><true/></plist>", "a.plist") is True


@pytest.mark.parametrize("form", [plistlib.FMT_XML, plistlib.FMT_BINARY])
def test_xml_and_binary_read_alike(form):
    value = {"a": [1, 2.5, False, "é"], "when": datetime.datetime(2020, 1, 2), "data": b"abc"}
    plain = {**value, "when": "2020-01-02T00:00:00Z", "data": "YWJj"}
    assert read_plist(plistlib.dumps(value, fmt=form), "a.plist") == plain


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("\n\n<plist><dict></plist>", "line 3: is not well-formed"),
        ("<dict><key>a</key><array><real>1,500</real></array></dict>", r"a\[0\]: '1,500' is ambiguous"),
        ("<dict><key>a</key><integer>1.5</integer></dict>", "a: '1.5' is not a whole number"),
        ("<real>nan</real>", "is not a number"),
        ("<dict><key>a</key><key>b</key><true/></dict>", "a: has a key with no value"),
        ("<html/>", "<html> where a plist value belongs"),
        ('<!DOCTYPE p [<!ENTITY a "aa">]><string>&a;</string>', "entities"),
        ("<array>" * 5000 + "</array>" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_name_the_file_and_place(text, message):
    with pytest.raises(ContentError, match=rf"^a\.plist.*{message}"):
        read(text)


def test_a_binary_plist_that_loops_or_unfolds_hugely_is_refused(monkeypatch):
    monkeypatch.setattr("game.files.limits.PLIST_VALUES", 10_000)
    loop, doubling = [], [0]
    loop.append(loop)
    for _ in range(40):
        doubling = [doubling, doubling]
    for value, message in ((loop, "nested too deeply"), (doubling, "unfolds too far")):
        with pytest.raises(ContentError, match=message):
            read_plist(plistlib.dumps(value, fmt=plistlib.FMT_BINARY), "a.plist")


def test_a_record_forgives_letter_case_and_strings_for_numbers():
    record = Record({"Delay": "0,5", "on": "Yes", "tint": "#80FFcc00", "way": "LEFT"}, "a.plist")
    assert (record.number("delay"), record.flag("on"), record.colour("tint")) == (0.5, True, (255, 204, 0))
    assert (record.choice("way", ["left"]), record.integer("absent", 7)) == ("left", 7)


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda walk: walk.text("filename"), "a.plist, sky.filename: is missing. Add the key 'filename'"),
        (
            lambda walk: walk.integer("indx", low=0),
            "a.plist, sky.indx: -1 is out of range. Make it at least 0",
        ),
        (lambda walk: walk.only("index"), "a.plist, sky.indx: is an unknown key. Did you mean 'index'?"),
        (lambda walk: walk.records("indx"), "a.plist, sky.indx: is '-1'. Make it an array"),
    ],
)
def test_a_record_names_the_key_and_a_remedy(use, message):
    with pytest.raises(ContentError) as raised:
        use(Record({"sky": {"indx": -1}}, "a.plist").record("sky"))
    assert str(raised.value) == message
