"""A puzzle's buttons, and its hints."""

from game.campaign.progress import Member, Place, Progress
from game.scenes.rpg.request import Walk
from tests.screens.catalogue import EVERYONE, screen, start, tap


@screen
def puzzle():
    progress = Progress(
        tuple(map(Member, EVERYONE)), Place("foundry", "lampstones_start"), frozenset({"foundry.arrival"})
    )
    player = start(Walk(progress))
    player.wait(0.2)
    return player


@screen
def puzzle_hints():
    return tap(puzzle(), "puzzle.hint", "puzzle.another_hint")


@screen
def puzzle_solved_before():
    flags = frozenset({"foundry.arrival", "foundry.lampstones"})
    player = start(Walk(Progress(tuple(map(Member, EVERYONE)), Place("foundry", "lampstones_start"), flags)))
    player.scene.explore.puzzles.remark("puzzle.solved_before")
    player.wait(0.2)
    return player
