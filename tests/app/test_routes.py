import pytest

from game.campaign.exits import Title
from game.campaign.route import RouteError
from game.content.library import Library
from game.content.packs import own_pack
from game.plugins import game_of
from game.scenes.jump.request import Jump
from game.scenes.rpg.request import Walk
from game.scenes.rts.request import Field


@pytest.mark.parametrize(
    ("route", "request_"),
    [
        ("", Title()),
        ("ref=happy_day", Title()),
        ("scene=rpg", Walk()),
        ("scene=jump&seed=7&utm=x", Jump(seed=7)),
        ("scene=jump&daily", Jump(daily=True)),
        ("scene=rts&units=1000&seed=1", Field(units=1000)),
        ("scene=chess", "scene"),
        ("scene=jump&seed=-1", "seed"),
        ("scene=jump&seed=²", "seed"),
        ("scene=jump&run=", "run"),
        ("scene=rts&units=99999999", "units"),
        pytest.param("scene=jump&run=" + "A" * 100_000, "length", id="oversized"),
    ],
)
def test_route(route, request_):
    try:
        assert game_of(Library(own_pack().vfs)).route_request(route) == request_
    except RouteError as error:
        assert str(error) == request_
