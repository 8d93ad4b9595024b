from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

import pytest

from game.content.checking import refusal
from game.core.geometry import Point
from game.core.palette import Colour
from game.formats.record import Record
from game.formats.schema import INLINE, ITS_NAME, REQUIRED, Data, Name, Reader


class Size(NamedTuple):
    width: Annotated[int, Data("Across", 1, 9)] = 1


@dataclass(frozen=True)
class Sail:
    name: Name
    area: Annotated[float, Data("How large", 0, 50)]


@dataclass(frozen=True)
class Boat:
    name: Name
    size: Annotated[Size, INLINE]
    kind: Annotated[Literal["punt", "junk"], Data("What it is")]
    title: Annotated[str, Data("On its bow", otherwise=ITS_NAME)]
    crew: Annotated[tuple[str, ...], Data("Who sails it", of="people", filled=True)]
    masts: Annotated[int, Data("How many", 1, 3, needed=("kind", ("junk",)))] = 0
    sails: Annotated[tuple[Sail, ...], Data("On those")] = ()
    cargo: Annotated[Mapping[str, int], Data("Aboard", 1, 5, of="goods")] = field(default_factory=dict)
    paint: Annotated[Colour | None, Data("Of its hull")] = None
    berth: Annotated[Point | None, Data("Where it lies", 0, 9, key="at")] = None
    afloat: bool = True


READER = Reader({"people": ["ann", "bo"], "goods": ["tea"]})
PUNT = {"kind": "punt", "crew": ["ann"]}


def faults(written, **options):
    return list(map(str, refusal(READER.read, Boat, Record(written, "f", "gull"), "gull", **options)))


def test_every_type_is_read_as_people_write_it():
    written = {
        "Kind": " JUNK",
        "crew": ["bo"],
        "width": "3",
        "masts": 2.0,
        "sails": {"main": {"area": "1,5"}},
    }
    written |= {"cargo": {"tea": 2}, "paint": "#ff0000", "at": [1, 2]}
    sails = (Sail("main", 1.5),)
    boat = Boat("gull", Size(3), "junk", "gull", ("bo",), 2, sails, {"tea": 2}, (255, 0, 0), Point(1, 2))
    assert READER.read(Boat, Record(written, "f"), "gull") == boat


def test_all_that_is_missing_or_wrong_is_listed_at_once():
    assert faults({"kind": "junk", "width": 10, "sails": {"main": {}, "jib": {}}}) == [
        "f, gull.width: 10 is out of range. Make it at most 9",
        *(
            f"f, gull.{place}: is missing. Add the key '{place.rpartition('.')[2]}'"
            for place in ("crew", "masts", "sails.main.area", "sails.jib.area")
        ),
    ]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({"kind": "punt", "crwe": ["ann"]}, "gull.crwe: is an unknown key. Did you mean 'crew'?"),
        (PUNT | {"afloat": False}, "gull.afloat: is an unknown key"),
        (PUNT | {"crew": ["anne"]}, "gull.crew: 'anne' is not known. Did you mean 'ann'?"),
        (PUNT | {"crew": []}, "gull.crew: is empty"),
        (PUNT | {"cargo": {"tee": 1}}, "gull.cargo: 'tee' is not known. Did you mean 'tea'?"),
        (PUNT | {"cargo": {"tea": 6}}, "gull.cargo.tea: 6 is out of range"),
        (PUNT | {"kind": "junk", "masts": 0}, "gull.masts: 0 is out of range"),
        (PUNT | {"masts": False}, "gull.masts: is 'False'. Make it a number"),
    ],
)
def test_one_slip_is_one_message(written, message):
    (fault,) = faults(written)
    assert message in fault


def test_a_default_may_be_written_out_and_a_loader_may_change_or_remove_it():
    assert faults(PUNT | {"masts": 0, "paint": ""}) == []
    assert READER.read(Boat, Record(PUNT, "f"), defaults={"width": 4}).size == Size(4)
    assert faults(PUNT, defaults={"width": REQUIRED}) == ["f, gull.width: is missing. Add the key 'width'"]
