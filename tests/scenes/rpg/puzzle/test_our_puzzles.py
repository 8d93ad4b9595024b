"""The game's own puzzles, each proved by a search over its states."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.campaign.progress import Member, Place, Progress
from game.content.library import Library
from game.content.packs import own_pack
from game.core.codec import decode
from game.core.navigation import finish
from game.host.headless import open_display
from game.scenes.rpg.load.story import StoryReader
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.solver import MOST_STATES, Position, every_position, next_positions, solve
from game.scenes.rpg.puzzle.sim.storage import with_state
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim.commands import Approach, ResetPuzzle
from game.scenes.rpg.sim.quests import open_tasks
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.terrain import cell_of, centre_of
from game.scenes.rpg.tools.bot.village import Villager
from game.tools.player import Player
from tests.scenes.rpg.puzzle.small_puzzle import EVERYONE
from tests.scenes.rpg.small_story import visit

JOURNEY = Path(__file__).parents[3] / "campaign" / "fixtures" / "journey-v1"
POWERS = ("light", "shove", "kite", "drum", "blue_light")
"""In the order that they are gained."""
ROOMS = {
    "foundry": {"moulds": 5, "three_stones": 9, "lampstones": 6, "great_lamp": 11},
    "withies": {"two_posts": 2, "vanes": 7, "fire_kite": 12, "no_footing": 10},
    "echo_stair": {"first_beat": 3, "three_drums": 7, "duet": 7, "out_candle": 8},
    "pools": {"moonstones": 3, "in_the_way": 10, "one_flame": 9, "all_together": 9},
}
"""With the fewest moves that solve each."""
AT_HAND = {"foundry": 2, "withies": 3, "echo_stair": 4, "pools": 4}
ON_ARRIVAL = {"landing": 1, "market": 2, "marsh": 3, "gorge": 3, "source": 4}
"""How many of the powers the party has. In the gorge, that is until the drummer joins."""
EVERY_ROOM = [(name, room) for name in ROOMS for room in ROOMS[name]]
SECRETS = [(name, f"raft_{number}") for name in ON_ARRIVAL for number in (1, 2)]


@cache
def story():
    open_display()
    return StoryReader(Library(own_pack().vfs)).story()


def find(name, room):
    return next(puzzle for puzzle in story().area(name).puzzles if puzzle.name == room)


def shortest(puzzle, powers):
    return finish(solve(PuzzleBoard(puzzle, puzzle.first), puzzle.start, puzzle.goal, powers)).moves


def party_at(name, spawn, flags=()):
    members = tuple(Member(member, 9) for member in EVERYONE)
    return Progress(members, Place(name, spawn), frozenset((f"{name}.arrival", *flags)))


@pytest.mark.parametrize(("name", "room"), EVERY_ROOM)
def test_a_room_is_solved_with_the_powers_gained_by_then_and_has_no_short_cut(name, room):
    puzzle = find(name, room)
    assert len(shortest(puzzle, POWERS[: AT_HAND[name]])) == ROOMS[name][room]
    assert len(shortest(puzzle, POWERS)) == ROOMS[name][room]


@pytest.mark.parametrize(("name", "room"), SECRETS)
def test_a_secret_needs_a_later_companion(name, room):
    puzzle = find(name, room)
    assert shortest(puzzle, POWERS[: ON_ARRIVAL[name]]) is None
    assert len(shortest(puzzle, POWERS)) >= 5


@pytest.mark.parametrize(
    ("name", "room"), [pair for pair in EVERY_ROOM if pair[1] != next(iter(ROOMS[pair[0]]))]
)
def test_after_the_first_room_heading_straight_for_the_goal_goes_wrong(name, room):
    """The lazy player makes whichever new move gets nearest, and is allowed a move or two to spare."""
    puzzle = find(name, room)
    goal, board = centre_of(puzzle.grid.cell(puzzle.goal)), PuzzleBoard(puzzle, puzzle.first)
    position, seen = Position(board, board.reachable(puzzle.start), ()), set()
    while position and len(position.moves) <= ROOMS[name][room] + 1:
        assert not position.region & puzzle.goal
        seen.add((position.board.state, position.region))
        new = (
            each for each in next_positions(position, POWERS) if (each.board.state, each.region) not in seen
        )
        position = min(
            new,
            key=lambda each: min(centre_of(c).distance_to(goal) for c in puzzle.grid.cells(each.region)),
            default=None,
        )


@pytest.mark.parametrize(("name", "room"), EVERY_ROOM + SECRETS)
def test_every_state_can_be_saved_and_reset_to_one_that_can_be_solved(name, room):
    puzzle, progress = find(name, room), party_at(name, f"{room}_start")
    positions = list(every_position(PuzzleBoard(puzzle, puzzle.first), puzzle.start, POWERS))
    assert len(positions) < MOST_STATES
    assert any(position.region & puzzle.goal for position in positions)
    # Reset works wherever the leader has a footing inside the puzzle, and every state leaves one.
    assert all(position.region and not position.region & ~position.board.open for position in positions)
    for position in positions[:: -max(1, len(positions) // 3)]:
        area, stand = story().area(name), centre_of(puzzle.grid.cell(position.region))
        saved = with_state(progress, puzzle, position.board.state)
        sim = RpgSimulation(story(), replace(saved, place=Place(name, "", area.to_pixels(stand))))
        sim.runner = None
        assert (sim.loaded_map.board_here().state, sim.loaded_map.leader.position) == (
            position.board.state,
            stand,
        )
        sim.step([ResetPuzzle()])
        assert sim.loaded_map.board_here().state == puzzle.first
        assert puzzle.grid.at(cell_of(sim.loaded_map.leader.position)) == puzzle.start


@pytest.mark.parametrize(("name", "room"), EVERY_ROOM + SECRETS)
def test_there_is_no_way_round_a_puzzle(name, room):
    puzzle, sim = find(name, room), RpgSimulation(story(), party_at(name, f"{room}_start"))
    terrain, start = sim.loaded_map.bare_terrain(), sim.loaded_map.leader.position
    for goal in map(centre_of, puzzle.grid.cells(puzzle.goal)):
        assert finish(terrain.plan(start, goal))[-1] != goal


def test_the_pointer_leads_to_a_puzzle_and_not_through_it():
    flags = ("market.arrival", "market.thieves")
    player = Player(Walk(party_at("foundry", "start", flags)), draw_every=1000)
    player.wait(0.2)
    explore, villager = player.scene.explore, Villager(player)
    assert explore.guide.goal.npc.name == "moulds"
    explore.controls.give(Approach("moulds"))
    player.wait(2)
    assert player.scene.sim.loaded_map.board_here()
    assert explore.guide.goal is None
    villager.visit(player.scene.sim.loaded_map.live_npcs["snuffer"])
    assert explore.guide.goal.npc.name == "three_stones"


@pytest.mark.parametrize(("name", "room"), SECRETS)
def test_a_secret_can_be_walked_to_past_everyone_in_its_village(name, room):
    loaded_map = RpgSimulation(story(), party_at(name, "start", ["ended"])).loaded_map
    start = loaded_map.locate(room)
    assert finish(loaded_map.terrain.plan(loaded_map.leader.position, start))[-1] == start


@pytest.mark.parametrize(("name", "number"), [("gorge", 2), ("source", 1), ("source", 2)])
@pytest.mark.slow
def test_the_rafts_that_wait_for_the_ending_are_won_by_tapping(name, number):
    """`autoplay` stops before these."""
    player = Player(Walk(party_at(name, f"raft_{number}_start", ["ended"])), draw_every=1000, clumsiness=1)
    player.wait(0.2)
    Villager(player).visit(player.scene.sim.loaded_map.live_npcs[f"raft_chest_{number}"])
    assert f"{name}.raft_chest_{number}" in player.state()["flags"]


@pytest.mark.parametrize(
    ("fixture", "flags", "bag", "goal"),
    [
        ("2-smithy", "market.thieves asked_sorrel", "", ("foundry", "snuffer")),
        ("2-smithy", "asked_sorrel market.snuffer", "bellows", ("smithy", "forge")),
        ("3-mill", "met_grist marsh.glutton kite_up", "", ("marsh", "ford")),
        ("4-belfry", "gorge.ringleader", "clapper", ("belfry", "toll")),
        ("5-shrine", "source.siege", "", ("shrine", "heron")),
    ],
)
def test_a_story_saved_in_an_errand_that_a_place_has_replaced_goes_on(fixture, flags, bag, goal):
    saved = json.loads((JOURNEY / f"{fixture}.json").read_text())["progress"]
    progress = decode(Progress, saved, "save")
    progress = replace(progress, flags=progress.flags | set(flags.split()), bag=dict.fromkeys(bag.split(), 1))
    _, task = open_tasks(story(), progress)[0]
    assert (task.map, task.goal) == goal
    if bag:
        sim = RpgSimulation(story(), progress)
        visit(sim, task.goal)
        assert bag not in sim.progress.bag
        assert open_tasks(story(), sim.progress)[0][1].goal == "ford"
