from dataclasses import replace

import pytest

from game.campaign.progress import Progress
from game.core.codec import decode, encode
from game.scenes.rpg.sim.commands import Approach, ResetPuzzle, UndoMove, UsePiece
from tests.scenes.rpg.puzzle.small_puzzle import beginning, do, open_cells, tmx, use, walk, world
from tests.scenes.rpg.small_story import pack, world_of


def test_a_stone_shoved_into_water_is_walked_over_at_once():
    sim = world("SO~G")
    assert not walk(sim, 3, 0)
    use(sim, (1, 0))
    assert walk(sim, 3, 0)
    assert "yard.room" in sim.progress.flags


def test_a_tap_from_afar_only_walks_up_to_something_heavy():
    sim = world("S..O.~G")
    use(sim, (3, 0))
    assert open_cells(sim) == "...#.#."
    use(sim, (3, 0))
    assert open_cells(sim) == "....##."


@pytest.mark.parametrize("picture", ["SO#G", "SOOG", "SL~G", "SE~G", "SOXG", "SLdG", "G#SO"])
def test_what_cannot_be_shoved_says_so(picture):
    sim = world(picture)
    before = open_cells(sim)
    assert use(sim, (picture.index("S") + 1, 0)) == ["puzzle.stuck"]
    assert open_cells(sim) == before


def test_light_makes_one_kind_of_path_and_unmakes_the_other_as_far_as_it_reaches():
    sim = world("b*** Sddd G###")
    assert open_cells(sim) == "#### .... .###"
    use(sim, (0, 0))
    assert open_cells(sim) == "#..# .##. .###"


def test_a_flame_must_be_taken_back_before_another_is_spent():
    sim = world("bSb~G", flames=1)
    assert use(sim, (0, 0), (2, 0)) == ["puzzle.no_flame"]
    assert use(sim, (0, 0), (2, 0)) == []


def test_nobody_puts_out_the_light_that_they_stand_on():
    sim = world("S*B~G")
    walk(sim, 1, 0)
    assert use(sim, (2, 0)) == ["puzzle.underfoot"]


def test_a_lamp_rolls_over_its_own_light_and_a_stone_sinks_when_its_light_goes():
    sim = world("SL***G")
    use(sim, (1, 0), (2, 0), (3, 0))
    assert open_cells(sim) == "..#.#."
    sim = world("B### SO*G")
    use(sim, (1, 1))
    assert open_cells(sim) == "#### ..#."
    use(sim, (0, 0))
    assert open_cells(sim) == "#### ...."


def test_the_one_line_flies_only_downwind():
    sim = world("P~S~~PG ##V####", wind="right")
    assert use(sim, (0, 0)) == ["puzzle.not_downwind"]
    use(sim, (5, 0))
    assert open_cells(sim).startswith(".#.....")
    use(sim, (2, 1), (2, 1), (0, 0))
    assert open_cells(sim).startswith("...##..")


def test_a_second_tap_on_a_post_crosses_the_line():
    sim = world("S~~PG", wind="right")
    assert use(sim, (3, 0), (3, 0)) == []
    assert sim.loaded_map.leader.position == (3.5, 0.5)


@pytest.mark.parametrize("picture", ["S~#~PG", "S~O~PG", "S~~~~~PG"])
def test_a_flight_is_stopped_by_what_stands_in_its_way_and_by_distance(picture):
    assert use(world(picture, wind="right"), (picture.index("P"), 0)) == ["puzzle.not_downwind"]


def test_the_kite_carries_a_flame_and_light_reveals_people():
    ghost = {"character": "pip", "say": "Hello", "if": "seen"}
    sim = world("S**bg~G", wind="right", npcs={"g": ghost}, flags={"b": "seen"})
    assert "g" not in sim.loaded_map.live_npcs
    use(sim, (3, 0))
    assert walk(sim, 2, 0)
    assert "g" in sim.loaded_map.live_npcs


def test_a_beat_swings_each_gate_once_is_passed_on_by_bells_and_blows_out_flames():
    sim = world("SDXE.X.X #x#B*#G#", flames=1)
    assert open_cells(sim) == ".###.#.# #.##.#.#"
    use(sim, (1, 0))
    assert open_cells(sim) == ".#.#...# ######.#"
    assert sim.loaded_map.board_here().spare_flames == 1


def test_a_stone_holds_a_gate_open():
    sim = world("SOx. #D#G")
    use(sim, (1, 0), (1, 1), (2, 0))
    assert walk(sim, 2, 0)


def test_a_power_needs_its_companion():
    assert use(world("SO~G", party=("sky", "wick")), (1, 0)) == ["power.shove.lacking"]


def test_undo_and_reset_put_back_the_pieces_and_the_leader():
    sim = world("SO..~G")
    first = open_cells(sim)
    use(sim, (1, 0))
    second = open_cells(sim)
    use(sim, (2, 0))
    third = open_cells(sim)
    seen = []
    for command in (ResetPuzzle(), UndoMove(), UndoMove(), UndoMove(), UndoMove()):
        do(sim, command)
        seen.append((open_cells(sim), int(sim.loaded_map.leader.position.x)))
    assert seen == [(first, 0), (third, 2), (second, 1), (first, 0), (first, 0)]


def test_a_double_tap_does_not_put_a_brazier_out_again():
    sim = world("bS*G")
    for _ in range(6):
        sim.step([UsePiece(0, 0)])
    do(sim, None, None)
    assert open_cells(sim) == "#..."


def test_nothing_is_reached_across_a_gap():
    sim = world("S~c G~~", npcs={"c": {"chest": "money 5"}})
    do(sim, Approach("c"), None)
    assert sim.runner is None


@pytest.mark.slow
def test_a_save_at_any_tick_resumes_with_the_puzzle_as_it_was_and_the_leader_on_its_feet():
    story = pack({"yard": tmx("SL***.~PG", wind="right")})
    sim = world_of(story, beginning())
    for cell in ((1, 0), (2, 0), (3, 0)):
        sim.step([UsePiece(*cell)])
        while sim.puzzle_play.busy:
            sim.step([])
            if sim.tick % 3 == 0:
                resumed = world_of(story, decode(Progress, encode(sim.saved()), "save"))
                assert open_cells(resumed) == open_cells(sim)
                assert resumed.loaded_map.leader.position.distance_to(sim.loaded_map.leader.position) < 1


def test_a_puzzle_redrawn_since_the_save_starts_afresh():
    sim = world("SO.~G")
    use(sim, (1, 0))
    redrawn = world_of(pack({"yard": tmx("S~O.G")}), replace(sim.saved()))
    assert open_cells(redrawn) == ".##.."
    assert redrawn.loaded_map.leader.position == (0.5, 0.5)
