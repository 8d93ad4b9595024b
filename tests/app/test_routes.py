import pytest

from game.app.routes import BadRoute, parse_route
from game.scenes.rts.request import Field
from game.scenes.jump.request import Jump
from game.campaign.exits import Title
from game.scenes.rpg.request import Walk


@pytest.mark.parametrize(
    ("route", "request_"),
    [
        ("", Title()),
        ("ref=happy_day", Title()),
        ("scene=rpg", Walk()),
        ("scene=jump&seed=7&utm=x", Jump(seed=7)),
        ("scene=jump&daily", Jump(daily=True)),
        ("scene=rts&units=1000&seed=1", Field(units=1000)),
        ("scene=chess", BadRoute("scene")),
        ("scene=jump&seed=-1", BadRoute("seed")),
        ("scene=jump&seed=²", BadRoute("seed")),
        ("scene=jump&run=", BadRoute("run")),
        ("scene=rts&units=99999999", BadRoute("units")),
        pytest.param("scene=jump&run=" + "A" * 100_000, BadRoute("length"), id="oversized"),
    ],
)
def test_route(route, request_):
    assert parse_route(route) == request_
