from game.campaign.progress import Leg, Member, Place, Progress
from game.content.library import Library
from game.content.packs import own_pack
from game.scenes.jump.request import Crossed, Jump
from game.scenes.rpg.journey import Story, apply_outcome
from game.scenes.rpg.request import Walk
from game.scenes.rts.request import Field, FieldWon
from game.scenes.title.request import Ended, Ending

LIBRARY = Library(own_pack().vfs)
JOURNEY = Progress(
    (Member("sky"), Member("orla")),
    Place("maps/field_market.tmx", "arrival"),
    itinerary=(Leg("crossing", "market"), Leg("field", "hold"), Leg("ending")),
)


def test_each_scene_feeds_the_next():
    assert Story(JOURNEY).request(LIBRARY) == Jump(crossing="market")
    crossed = apply_outcome(JOURNEY, Crossed(wisps=9, bonus=0.2, centres=3, falls=1), seconds=60)
    assert Story(crossed).request(LIBRARY) == Field("hold", story=True, party=("sky", "orla"), bonus=0.2)
    won = apply_outcome(crossed, FieldWon(survivors=10, lamps=2), seconds=200)
    assert (won.money, won.survivors, won.bonus) == (40, {"hold": 10}, 0)
    assert (won.tally.seconds, won.tally.wisps, won.tally.beacons) == (260, 9, 1)
    assert Story(won).request(LIBRARY) == Ending(won)
    assert isinstance(Story(apply_outcome(won, Ended())).request(LIBRARY), Walk)


def test_the_jump_bonus_stops_at_forty_per_cent():
    assert apply_outcome(JOURNEY, Crossed(wisps=99, bonus=3.0, centres=0, falls=0)).bonus == 0.4
