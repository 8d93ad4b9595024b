from dataclasses import replace

import pytest

from game.campaign.progress import Leg, Member, Place
from game.campaign.saves import Save, read_save, write_save
from game.core.geometry import Point
from game.files.errors import ContentError
from game.scenes.rpg.battle.sim.commands import Act, LeaveBattle
from game.scenes.rpg.party.sim.commands import Buy
from game.scenes.rpg.sim.actor import OTHERS_STEP, PARTY_STEP
from game.scenes.rpg.sim.commands import Answer, Approach, LeaveShop, Steer, WalkTo
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.quests import next_stop, open_tasks
from game.scenes.rpg.sim.terrain import REACH, cell_of, cells_under
from tests.scenes.rpg.small_story import pack, run, task, tmx, visit, world_of

TALKER = {"character": "pip", "script": "talk"}


def talking(*steps, **story):
    return pack({"yard": tmx(a=TALKER), "shed": tmx()}, {"talk": list(steps)}, **story)


def fight(sim):
    """The commands of someone who only attacks."""
    battle = sim.runner.battle
    return (
        [LeaveBattle()]
        if battle.phase == "won"
        else [Act("attack", battle.fighters.index(battle.enemies[0]))]
    )


def test_tapping_someone_walks_up_faces_them_and_talks():
    sim = world_of(pack({"yard": tmx(a={"character": "pip", "say": "Hello\nAgain"})}))
    assert visit(sim, "a") == ["Hello", "Again"]
    assert cell_of(sim.loaded_map.leader.position) == (5, 2)
    assert (sim.loaded_map.leader.facing, sim.loaded_map.live_npcs["a"].facing) == ("right", "left")


def test_one_can_talk_across_a_counter_but_not_across_a_room():
    person = {"character": "pip", "say": "Hello"}
    sim = world_of(pack({"yard": tmx(["@.#a#..b"], a=person, b=person)}))
    assert visit(sim, "a") == ["Hello"]
    assert Cue("balked") in sim.step([Approach("b")])


def test_verbs_change_the_story():
    steps = (
        "give tea 3",
        "take tea",
        "money 40",
        "money -15",
        "join orla",
        "set x y",
        "clear y",
        "stop",
        "set z",
    )
    sim = world_of(talking(*steps))
    visit(sim, "a")
    assert (sim.progress.bag, sim.progress.money, sim.progress.flags) == ({"tea": 2}, 25, {"x"})
    assert [actor.character for actor in sim.loaded_map.party.actors] == ["sky", "orla"]


@pytest.mark.parametrize(
    ("condition", "met"),
    [
        ("x", True),
        ("!x", False),
        ("x y", False),
        ("y | x", True),
        ("has:tea:2", True),
        ("has:tea:3", False),
        ("money:10 party:sky level:1", True),
        ("money:11 | party:orla | level:2 | won:herd", False),
    ],
)
def test_conditions(condition, met):
    branch = {"if": condition, "then": ["say: yes"], "else": ["say: no"]}
    sim = world_of(talking("set x", branch, money=10, bag={"tea": 2}))
    assert visit(sim, "a") == ["yes" if met else "no"]


def test_a_choice_offers_only_what_is_allowed_and_ignores_an_answer_out_of_range():
    options = [
        {"text": "Pay", "if": "money:5"},
        {"text": "Ask"},
        {"text": "LeaveBattle", "then": ["say pip sad: Oh"]},
    ]
    sim = world_of(talking({"choose": "pip: Well?", "options": options}, "say: Done"))
    visit(sim, "a", until=lambda: sim.runner)
    sim.step([Answer(2), Answer(-1)])
    assert [option.text for option in sim.runner.line.options] == ["Ask", "LeaveBattle"]
    assert run(sim, option=1) == ["Well?", "Oh", "Done"]


def test_a_script_waits_for_someone_to_walk_at_their_own_pace():
    sim = world_of(talking("say: Watch", "move self on_b", "face self up", "say: There"))
    visit(sim, "a", until=lambda: sim.runner)
    began, pip = sim.tick, sim.loaded_map.live_npcs["a"]
    run(sim, Answer(), until=lambda: sim.runner.line)
    assert sim.tick - began == pytest.approx(3 / OTHERS_STEP, abs=2)
    assert (pip.position, pip.facing) == ((9.5, 2.5), "up")
    assert sim.loaded_map.terrain.is_open((6, 2))
    assert not sim.loaded_map.terrain.is_open((9, 2))


def test_a_chest_gives_once_and_stays_open():
    small = pack({"yard": tmx(a={"chest": "tea 2, money 30"})})
    sim = world_of(small)
    visit(sim, "a")
    sim = world_of(small, sim.saved())
    visit(sim, "a")
    assert (sim.progress.bag, sim.progress.money) == ({"tea": 2}, 30)
    assert sim.loaded_map.live_npcs["a"].facing == "up"


def test_a_door_puts_the_leader_on_the_target_tile_and_the_rest_behind_with_no_path_left():
    maps = {"yard": tmx(a={"door": "shed on_c up"}), "shed": tmx(c={"door": "yard start"})}
    sim = world_of(pack(maps, party=["sky", "orla"]))
    run(sim, WalkTo(10.5, 2.5))
    assert sim.loaded_map.area.name == "yard", "walking past a threshold is not going in"
    run(sim, WalkTo(6.5, 2.5))
    run(sim)
    assert sim.loaded_map.area.name == "shed"
    poses = [(actor.position, actor.facing) for actor in sim.loaded_map.party.actors]
    assert poses == [((4.5, 4.5), "up"), ((4.5, 5.3), "up")]
    assert sim.loaded_map.walker.idle


def test_with_a_door_behind_it_an_arriving_party_lines_up_along_the_wall():
    rows = ["##a###", "#.@...", "......"]
    sim = world_of(pack({"yard": tmx(rows, a={"door": "yard start"})}, party=["sky", "orla", "tam"]))
    places = [actor.position for actor in sim.loaded_map.party.actors]
    assert places == [pytest.approx((x, 1.5)) for x in (2.5, 3.3, 4.1)]


def test_a_tap_that_no_step_brings_nearer_is_answered_by_turning_and_balking():
    sim = world_of(pack({"yard": tmx([".@#."])}))
    assert Cue("balked") in sim.step([WalkTo(3.5, 0.5)])
    assert sim.loaded_map.leader.facing == "right"
    assert Cue("balked") not in sim.step([WalkTo(1.5, 0.5)])


def test_an_invisible_wall_speaks_when_touched_and_goes_with_its_flag():
    wall = {"solid": True, "trigger": "touch", "say": "Not yet", "if": "!ready"}
    sim = world_of(pack({"yard": tmx(["a.@.b.."], a=TALKER, b=wall)}, {"talk": ["set ready"]}))
    assert run(sim, WalkTo(6.5, 0.5)) == ["Not yet"]
    assert run(sim, WalkTo(2.5, 0.5)) == []
    assert run(sim, Steer(1, 0)) == ["Not yet"]
    visit(sim, "a")
    run(sim, WalkTo(6.5, 0.5))
    assert sim.loaded_map.leader.position == (6.5, 0.5)


def test_someone_who_appears_on_top_of_the_leader_does_not_trap_it():
    maps = {"yard": tmx(["@.ba"], a=TALKER, b={"character": "dobb", "if": "here"})}
    sim = world_of(pack(maps, {"talk": ["set here"]}))
    visit(sim, "a")
    run(sim, WalkTo(0.5, 0.5))
    run(sim, WalkTo(2.5, 0.5))
    assert sim.loaded_map.leader.position == (1.5, 0.5)


def test_pushing_at_someone_never_passes_through_them():
    small = pack({"yard": tmx(["@..a.."], a={"character": "dobb"})})
    for x in (0.5, 3 - REACH - 6 * PARTY_STEP):
        sim = world_of(small)
        run(sim, WalkTo(x, 0.5))
        for _ in range(60):
            sim.step([Steer(1, 0)])
        assert cell_of(sim.loaded_map.leader.position) == (2, 0)


def test_wanderers_stay_near_home_and_never_meet_the_leader_or_stop_it():
    wanderer = {"character": "pip", "wander": 2}
    sim = world_of(pack({"yard": tmx(a=wanderer, b=wanderer, c=wanderer)}))
    seen = set()
    for goal in [Point(10.5, 3.5), Point(1.5, 2.5), Point(10.5, 1.5), Point(1.5, 4.5)] * 5:
        sim.step([WalkTo(*goal)])
        while not sim.loaded_map.walker.idle:
            assert sim.loaded_map.leader.moving
            taken = {cell for live_npc in sim.loaded_map.live_npcs.values() for cell in live_npc.cells}
            assert not taken.intersection(cells_under(sim.loaded_map.leader.position))
            seen.add(cell_of(sim.loaded_map.live_npcs["a"].position))
            sim.step([])
        assert sim.loaded_map.leader.position == goal
    assert len(seen) > 2
    assert all(abs(x - 6) <= 2 and abs(y - 2) <= 2 for x, y in seen)


def test_a_journey_leaves_when_its_script_ends_and_resumes_at_its_warp():
    sim = world_of(talking("crossing landing", "field herd", "warp shed on_c", "say: Off we go"))
    assert visit(sim, "a") == ["Off we go"]
    assert sim.departing
    assert sim.loaded_map.area.name == "yard"
    assert sim.saved().itinerary == (Leg("crossing", "landing"), Leg("field", "herd"))
    assert sim.saved().place == Place("shed", "on_c")


def play_through(sim, on_tick=lambda: None):
    """Do whatever is left of the script of `a`."""
    for _ in range(5000):
        now = sim.runner
        if now is None and "yard.a" in sim.progress.flags:
            return sim.saved()
        if now is None:
            sim.step([] if sim.sought else [Approach("a")])
        else:
            sim.step(fight(sim) if now.battle else [Answer()] * (sim.tick % 3 == 0))
        on_tick()
    raise AssertionError("the script never ended")


@pytest.mark.parametrize("trigger", ["tap", "touch", "enter"])
def test_a_save_at_any_moment_of_a_script_neither_loses_nor_doubles_anything(trigger):
    steps = ["take letter", "money 5", "say: Ready?", "battle landing_first", "say: Well done", "give oil"]
    steps += ["warp shed on_c", "say: Here", "join orla"]
    maps = {"yard": tmx(a={**TALKER, "once": True, "trigger": trigger}), "shed": tmx()}
    small = pack(maps, {"talk": steps}, bag={"letter": 1}, party=["sky", "tam", "finch"])

    def gains(progress):
        return progress.bag, progress.money, progress.flags, progress.place.map, len(progress.party)

    sim, saves = world_of(small), {}

    def save():
        progress = read_save(write_save(Save(sim.saved()))).progress
        saves[repr(gains(progress)), sim.runner is None] = progress

    whole = play_through(sim, save)
    assert whole.bag["oil"] == 1
    assert len({key for key, _ in saves}) == 2, "only before and after"
    for progress in saves.values():
        assert gains(play_through(world_of(small, progress))) == gains(whole)


def test_a_won_battle_is_kept_by_a_save_over_its_rewards_or_in_the_talk_after_it():
    sim = world_of(talking("battle landing_first", "say: Ouch", "set beaten", party=["sky", "orla", "tam"]))
    visit(sim, "a")
    while sim.runner.battle.phase != "won":
        sim.step(fight(sim))
    assert sim.saved().flags == {"beaten"}
    sim.step([LeaveBattle()])
    assert sim.runner.line.text == "Ouch"
    assert sim.saved().flags == {"beaten"}
    assert sim.saved().money == sim.progress.money > 0


def test_fleeing_undoes_the_script_and_does_not_start_it_again():
    foe = {"character": "smudge", "script": "talk", "trigger": "touch"}
    sim = world_of(
        pack(
            {"yard": tmx(a=foe)},
            {"talk": ["take letter", "battle landing_first", "set x"]},
            bag={"letter": 1},
        )
    )
    visit(sim, "a")
    for _ in range(200):
        sim.step([LeaveBattle()])
    assert sim.runner is None
    assert (sim.progress.bag, sim.progress.flags) == ({"letter": 1}, set())


def test_a_beaten_shadow_becomes_a_lit_lantern_that_blocks_nobody():
    foe = {"character": "smudge", "battle": "landing_first"}
    sim = world_of(pack({"yard": tmx(a=foe)}, party=["sky", "orla", "tam"]))
    play_through(sim)
    lantern = sim.loaded_map.live_npcs["a"].npc
    assert (lantern.character, lantern.solid, lantern.script) == ("lantern", False, ())


def test_a_save_in_a_shop_keeps_what_was_bought_and_what_follows():
    sim = world_of(talking("shop landing", "say: Come again", "set shopped", money=500))
    visit(sim, "a")
    sim.step([Buy("landing", "tea")])
    assert (sim.saved().bag, sim.saved().flags) == ({"tea": 1}, {"shopped"})
    assert run(sim, LeaveShop()) == ["Come again"]


def test_a_save_keeps_the_place_the_facing_and_the_time():
    small = pack({"yard": tmx()})
    sim = world_of(small)
    run(sim, WalkTo(2.25, 1.5))
    again = world_of(small, sim.saved())
    assert (again.loaded_map.leader.position, again.loaded_map.leader.facing) == ((2.25, 1.5), "up")
    again.step([])
    assert again.saved().tally.seconds == pytest.approx((sim.tick + 1) / 30)


def test_a_save_inside_what_is_now_a_wall_resumes_on_open_ground():
    small = pack({"yard": tmx()})
    sim = world_of(small, replace(world_of(small).saved(), place=Place("yard", position=Point(5, 1e200))))
    assert sim.loaded_map.terrain.fits(sim.loaded_map.leader.position)


def test_a_save_from_another_pack_is_explained():
    small = pack({"yard": tmx()})
    progress = replace(world_of(small).saved(), place=Place("moon"), party=(Member("zed"),))
    with pytest.raises(ContentError, match="needs the character 'zed' and the map 'moon'"):
        world_of(small, progress)


def test_the_objective_moves_on_and_leads_through_doors():
    maps = {
        "yard": tmx(a=TALKER, b={"door": "hall start"}),
        "hall": tmx(b={"door": "yard start"}, c={"door": "shed start"}),
        "shed": tmx(a={"chest": "letter"}, d={"door": "hall start"}),
    }
    quests = [{"title": "Post", "steps": [task("shed", "a", "has:letter"), task("yard", "a", "posted")]}]
    sim = world_of(pack(maps, {"talk": ["take letter", "set posted"]}, quests))
    stops = []
    while tasks := open_tasks(sim.story, sim.progress):
        stops.append(next_stop(sim.story, sim.progress, tasks[0][1]))
        visit(sim, stops[-1])
    assert stops == ["b", "c", "a", "d", "b", "a"]


def test_a_story_that_begins_elsewhere_does_not_inherit_the_games_quests():
    assert world_of(pack({"yard": tmx()}, quests=None)).story.quests == ()
    assert world_of(pack({"landing": tmx()}, quests=None)).story.quests


def test_someone_who_leaves_stops_following_but_the_last_of_a_party_stays():
    scripts = {"part": ["leave wick", "leave pip", "leave sky"]}
    sim = world_of(pack({"yard": tmx(a={"script": "part"})}, scripts, party=["sky", "wick"]))
    visit(sim, "a")
    assert [actor.character for actor in sim.loaded_map.party.actors] == ["sky"]


def test_a_loop_of_doors_that_was_never_checked_gives_up_and_lets_the_player_walk():
    sim = world_of(pack({"yard": tmx(a={"trigger": "enter", "door": "yard start"})}))
    run(sim)
    assert sim.runner is None
