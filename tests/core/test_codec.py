import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import pytest

from game.core.codec import DecodeError, decode, encode
from game.core.geometry import Point


@dataclass(frozen=True)
class Boat:
    name: str
    at: Point | None = None
    heading: Literal["up", "down"] = "up"
    crew: tuple[str, ...] = ()
    marks: frozenset[str] = frozenset()
    cargo: Mapping[str, int] = field(default_factory=dict)


def test_a_value_survives_json():
    boat = Boat("Egret", Point(0.1, -2.0), "down", ("a", "b"), frozenset("yx"), {"tea": 2})
    assert decode(Boat, json.loads(json.dumps(encode(boat))), "boat") == boat


def test_missing_fields_take_their_defaults():
    assert decode(Boat, {"name": "Egret"}, "boat") == Boat("Egret")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({}, "boat.name should be present"),
        ({"name": 3}, "boat.name should be text"),
        ({"name": "", "at": [1]}, "boat.at should be a list of 2"),
        ({"name": "", "at": [1, float("nan")]}, "boat.at should be a finite number"),
        ({"name": "", "heading": "left"}, "boat.heading should be one of up, down"),
        ({"name": "", "crew": ["a", 1]}, "boat.crew[1] should be text"),
        ({"name": "", "cargo": {"tea": True}}, "boat.cargo.tea should be a whole number"),
    ],
)
def test_a_fault_names_its_place(data, message):
    with pytest.raises(DecodeError) as caught:
        decode(Boat, data, "boat")
    assert str(caught.value) == message
