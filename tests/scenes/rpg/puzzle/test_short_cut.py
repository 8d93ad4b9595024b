"""A solved room stays passable."""

from dataclasses import replace

import pytest

from game.campaign.progress import Place
from game.content.library import Library
from game.core.geometry import Point
from game.core.replay import Replay
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.short_cut import landing_at
from game.scenes.rpg.puzzle.sim.solver import every_position
from game.scenes.rpg.puzzle.sim.storage import with_state
from game.scenes.rpg.request import Walk
from game.scenes.rpg.sim.commands import PassThrough, UndoMove, WalkTo
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.terrain import cell_of, centre_of
from game.scenes.rpg.tools.check import story_faults
from game.tools.player import Player
from game.tools.replay import run_replay
from tests.scenes.rpg.puzzle.small_puzzle import do, tmx
from tests.scenes.rpg.puzzle.test_our_puzzles import EVERY_ROOM, POWERS, SECRETS, find, party_at, story
from tests.scenes.rpg.small_story import pack


def positions(puzzle):
    return every_position(PuzzleBoard(puzzle, puzzle.first), puzzle.start, POWERS)


def left_as(name, room, wanted, solved=True):
    """A story at the room's start, with the first state that is `wanted`."""
    puzzle = find(name, room)
    state = next(each.board.state for each in positions(puzzle) if wanted(each))
    progress = with_state(party_at(name, f"{room}_start", [puzzle.key] * solved), puzzle, state)
    return puzzle, progress


def one_way(position):
    puzzle = position.board.puzzle
    return position.region & puzzle.goal and not position.region & puzzle.start


@pytest.mark.parametrize(("name", "room"), EVERY_ROOM + SECRETS)
def test_in_every_state_each_door_has_a_footing_and_together_they_reach_every_way_out(name, room):
    puzzle = find(name, room)
    for position in positions(puzzle):
        there, back = (landing_at(position.board, door) for door in (puzzle.goal, puzzle.start))
        assert there.leader & puzzle.goal and back.leader == puzzle.start
        reached = there.board.reachable(there.leader) | back.board.reachable(back.leader)
        assert not puzzle.exits & position.region & ~reached


@pytest.mark.parametrize("room", ["withies.vanes", "withies.no_footing", "echo_stair.out_candle"])
def test_a_tap_beyond_a_room_that_was_solved_one_way_crosses_it_both_ways_and_moves_no_piece(room):
    puzzle, progress = left_as(*room.split("."), one_way)
    player = Player(Walk(progress), draw_every=1000)
    player.wait(0.3)
    sim = player.scene.sim
    for door in (puzzle.goal, puzzle.start):
        assert player.target(player.text("puzzle.pass_through"))
        player.scene.explore.controls.give(WalkTo(*centre_of(puzzle.grid.cell(door))))
        player.wait(4)
        assert puzzle.grid.at(cell_of(sim.loaded_map.leader.position)) == door
    player.tap_target(player.text("puzzle.pass_through"))
    player.wait(0.3)
    assert puzzle.grid.at(cell_of(sim.loaded_map.leader.position)) == puzzle.goal
    assert sim.progress.puzzles == progress.puzzles
    replay = Replay.from_json(player.recording())
    assert run_replay(replay, player.services.library) == replay.digest


def test_a_room_that_was_never_solved_has_no_short_cut():
    puzzle, progress = left_as("withies", "vanes", lambda position: True, solved=False)
    sim = RpgSimulation(story(), progress)
    do(sim, PassThrough())
    assert puzzle.grid.at(cell_of(sim.loaded_map.leader.position)) == puzzle.start


def test_a_stone_left_in_the_doorway_stops_nobody_and_passing_can_be_undone():
    puzzle = find("foundry", "three_stones")
    progress = with_state(
        party_at("foundry", "", [puzzle.key]), puzzle, puzzle.first._replace(places=(puzzle.start,))
    )
    x, y = centre_of(puzzle.grid.cell(puzzle.start))
    doorstep = Place("foundry", "", story().area("foundry").to_pixels(Point(x, y + 1)))
    sim = RpgSimulation(story(), replace(progress, place=doorstep))
    goal, start = (centre_of(puzzle.grid.cell(door)) for door in (puzzle.goal, puzzle.start))
    for command, place in ((PassThrough(), goal), (PassThrough(), start), (UndoMove(), goal)):
        do(sim, command)
        assert sim.loaded_map.leader.position == place


@pytest.mark.parametrize(("goal_in_the_dark", "warned"), [(False, False), (True, True)])
def test_check_warns_of_a_door_that_a_solved_room_would_not_keep_open(goal_in_the_dark, warned):
    room = tmx("###### S.b*G# #..*~# ######")
    if goal_in_the_dark:
        room = room.replace('name="goal" type="spawn" x="216"', 'name="goal" type="spawn" x="168"')
    faults = map(str, story_faults(Library(pack({"yard": room}).vfs)))
    assert any("solved again to reach the tile 3, 1" in fault for fault in faults) == warned
