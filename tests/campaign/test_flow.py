from game.campaign.flow import apply_outcome, next_request
from game.campaign.progress import Leg, Member, Place, Progress
from game.campaign.requests import Crossed, Ended, Ending, Field, FieldWon, Jump, Walk

JOURNEY = Progress(
    (Member("sky"), Member("orla")),
    Place("maps/field_market.tmx", "arrival"),
    itinerary=(Leg("crossing", "market"), Leg("field", "hold"), Leg("ending")),
)


def test_each_scene_feeds_the_next():
    assert next_request(JOURNEY, assist=True) == Jump(crossing="market", assist=True)
    crossed = apply_outcome(JOURNEY, Crossed(wisps=9, bonus=0.2, centres=3, falls=1), seconds=60)
    assert next_request(crossed, False) == Field("hold", story=True, party=("sky", "orla"), bonus=0.2)
    won = apply_outcome(crossed, FieldWon(survivors=10, lamps=2), seconds=200)
    assert (won.money, won.survivors, won.bonus) == (20, {"hold": 10}, 0)
    assert (won.tally.seconds, won.tally.wisps, won.tally.beacons) == (260, 9, 1)
    assert next_request(won, False) == Ending(won)
    assert isinstance(next_request(apply_outcome(won, Ended()), False), Walk)


def test_the_jump_bonus_stops_at_forty_per_cent():
    assert apply_outcome(JOURNEY, Crossed(wisps=99, bonus=3.0, centres=0, falls=0)).bonus == 0.4
