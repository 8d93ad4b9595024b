import pytest

from game.content.library import Library
from game.scenes.rpg.tools.check import faults
from tests.scenes.rpg.small_story import pack, task, tmx


def found(maps=None, *arguments, **story):
    return [str(fault) for fault in faults(Library(pack(maps or {"yard": tmx()}, *arguments, **story).vfs))]


def test_a_sound_story_has_no_faults():
    maps = {
        "yard": tmx(a={"character": "pip", "script": "talk"}, b={"door": "yard on_c"}, d={"chest": "tea"})
    }
    scripts = {"talk": [{"if": "yard.d", "then": ["move self on_c", "set met", "say pip glad: ui.ok"]}]}
    assert found(maps, scripts, [{"title": "Meet", "steps": [task("yard", "a", "met")]}]) == []


STEPS = [
    ("giv tea", "no verb 'giv'. Did you mean 'give'?"),
    ("give tee", "no item 'tee'. Did you mean 'tea'?"),
    ("give tea lots", "'lots' should be a whole number"),
    ("warp yard", "warp takes MAP SPAWN [FACING]"),
    ("warp moon start", "no map 'moon'"),
    ("say pip hello", "needs a colon"),
    ("say pipp: Hello", "no character 'pipp'"),
    ("say pip: ui.okk", "no string 'ui.okk'"),
    ("battle dragon", "no troop 'dragon'"),
    ("crossing landng", "no crossing 'landng'. Did you mean 'landing'?"),
    ("field heard", "no mission 'heard'"),
    ("wait nan", "should be a number of seconds"),
    ("call talk", "calls itself"),
    ({"if": "never_set"}, "no flag 'never_set'"),
    ({"if": "owns:tea"}, "no test 'owns'"),
    ({"if": "has:tea |"}, "a test on each side"),
    ({"if": "has:tea", "than": []}, "unknown key. Did you mean 'then'?"),
    (7, "not a dict"),
]


def test_every_faulty_step_is_reported_with_its_file_and_place():
    messages = found(None, {"talk": [step for step, _ in STEPS]})
    assert len(messages) == len(STEPS)
    for index, (message, (_, cause)) in enumerate(zip(messages, STEPS, strict=True)):
        assert message.startswith(f"data/scripts/small.plist, talk[{index}]")
        assert cause in message


@pytest.mark.parametrize(
    ("npc", "cause"),
    [
        ({"character": "pip", "sey": "Hi"}, "unknown key. Did you mean 'say'?"),
        ({"door": "yard nowhere"}, "the spawn 'nowhere', which is not on yard"),
        ({"script": "missing"}, "no script 'missing'"),
        ({"script": "walk"}, "'move' names 'on_z', which is not on yard"),
        ({"character": "pip", "at": "on_z"}, "no spawn 'on_z'"),
        ({"character": "pip", "offset": "left"}, "not two whole numbers"),
    ],
)
def test_a_faulty_npc_is_reported(npc, cause):
    (message,) = found({"yard": tmx(a=npc)}, {"walk": ["move self on_z"]})
    assert message.startswith("maps/yard.tmx")
    assert cause in message


def test_places_that_cannot_be_walked_to_or_from_are_reported():
    messages = found({"yard": tmx(["@a###b###c"], a={"door": "yard on_c"}, b={"chest": "tea"})})
    assert len(messages) == 2
    assert "cannot be reached" in messages[0]
    assert "spawn 'on_c': is walled off" in messages[1]


def test_a_quest_and_a_beginning_that_name_nothing_are_reported():
    quests = [{"title": "Lost", "steps": [task("yard", "zed", "money:5")]}]
    messages = found(None, {}, quests, spawn="nowhere", party=["sky", "zed"])
    assert [message.split(",")[0].split(":")[0] for message in messages] == [
        "data/quests.plist",
        *["data/story.plist"] * 2,
    ]


@pytest.mark.slow
def test_scripts_that_multiply_without_end_are_refused():
    scripts = {f"s{n}": [f"call s{n + 1}"] * 4 for n in range(15)} | {"s15": ["heal"]}
    assert any("steps long" in message for message in found(None, scripts))
