import plistlib

import pytest

from game.content.checking import each_entry, entry_faults, missing_music, missing_string
from game.content.entries import entries, listed_entries, load_all, load_one, settings
from game.content.library import Library
from game.files.errors import ContentError
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.formats.record import Record


def library(*mounts):
    return Library(Vfs(*(memory({path: plistlib.dumps(v) for path, v in files.items()}) for files in mounts)))


def read_price(name, entry):
    return entry.integer("price", None, 0, 1_000_000)


def test_a_folder_adds_to_its_topic_and_a_packs_files_win():
    ours = {
        "data/wares.plist": {"a": {"price": 1}, "b": {"price": 2}},
        "data/wares/z.plist": {"c": {"price": 3}},
    }
    theirs = {"data/wares/mine.plist": {"b": {"price": 20}, "c": {"price": 30}}}
    both = library(theirs, ours)
    assert load_all(both, "wares", read_price) == {"a": 1, "b": 20, "c": 30}
    assert entries(both, "wares")["b"].file == "data/wares/mine.plist"


def test_arrays_follow_one_another_and_the_topics_own_file_is_optional():
    files = library({"data/errands/b.plist": [{"n": 2}], "data/errands/a.plist": [{"n": 1}]})
    assert [entry["n"] for entry in listed_entries(files, "errands")] == [1, 2]


def test_settings_merge_key_by_key_and_each_is_blamed_on_its_own_file():
    merged = settings(
        library({"data/tides.plist": {"a": -1, "b": 1}, "data/tides/x.plist": {"B": 2}}), "tides"
    )
    assert merged.integer("b") == 2
    with pytest.raises(ContentError, match=r"data/tides\.plist, a: -1 is out of range"):
        merged.integer("a", low=0)


def test_an_unknown_entry_suggests_a_known_one():
    with pytest.raises(ContentError, match=r"data/wares.plist: has no entry 'aple'. Did you mean 'apple'"):
        load_one(library({"data/wares.plist": {"apple": {}}}), "wares", "aple", read_price)


def test_one_bad_file_or_entry_hides_no_other():
    files = library({"data/wares.plist": [], "data/wares/x.plist": {"a": 1, "b": {"price": 2_000_000}}})
    assert list(map(str, entry_faults(files, "wares", read_price))) == [
        "data/wares.plist: is an array, not a dict. Write it as a <dict>",
        "data/wares/x.plist, a: is '1', not a dict. Write it as a <dict>",
        "data/wares/x.plist, b.price: 2000000 is out of range. Make it at most 1000000",
    ]


def test_missing_strings_and_music_are_blamed_on_the_entry():
    files = library({"data/wares.plist": {"a": {}}})

    def check(name, entry):
        yield from missing_string(files, entry, "title", "Written out.")
        yield from missing_string(files, entry, "hint", "ware.hint")
        yield from missing_music(files, entry, "music", "jig")

    assert [fault.place for fault in each_entry(files, "wares", check)] == ["a.hint", "a.music"]


@pytest.mark.parametrize(
    ("value", "read", "message"),
    [
        ([1, 99], lambda r: r.numbers("k", 2, 0, 9), r"k\[1\]: 99 is out of range"),
        ([1], lambda r: r.numbers("k", 2, 0, 9), "has 1 values"),
        (["ipm"], lambda r: r.names("k", ["imp"]), "Did you mean 'imp'"),
        ("Imp", lambda r: r.name("k", ["imp"]), "'Imp' is not known"),
    ],
)
def test_ranges_and_names(value, read, message):
    with pytest.raises(ContentError, match=message):
        read(Record({"k": value}, "file"))
