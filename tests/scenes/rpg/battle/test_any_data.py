"""Whatever mixture of moves `check` passes can be fought, drawn and described without a crash or a hang."""

import plistlib
from random import Random
from typing import get_args

import pygame
import pytest

from game.content.library import Library
from game.content.packs import own_pack
from game.files.mounts import memory
from game.files.vfs import Vfs
from game.scenes.rpg.battle.load import load_troops
from game.scenes.rpg.battle.mode import BattleMode
from game.scenes.rpg.battle.sim.commands import Act
from game.scenes.rpg.battle.sim.simulation import Battle
from game.scenes.rpg.battle.view.captions import prospect
from game.scenes.rpg.party.load import load_catalogue
from game.scenes.rpg.party.sim.catalogue import Aim, Kind, Shift, Status
from game.scenes.rpg.tools import battle_check as check
from game.scenes.rpg.tools import party_check as party_check
from game.stage import Frame
from game.tools.player import Player
from game.ui.viewport import Viewport
from tests.scenes.rpg.battle.fights import WAITING, party

MOVES = ("flare", "mend", "clang", "shelter", "sparks", "dive")
LONGEST_WAIT_TICKS = 3000


def any_move(random):
    move = {"icon": "claw", "aim": random.choice(get_args(Aim)), "kind": random.choice(get_args(Kind))}
    move |= {key: random.choice((0, 0, 60, 9999)) for key in ("power", "amount", "flame", "gain")}
    move |= {key: random.random() < 0.3 for key in ("cures", "heavy", "pierces")}
    move |= {"status": random.choice(get_args(Status))} if random.random() < 0.6 else {}
    move |= {"kind": "heal"} if move["aim"] == "fallen" else {}
    if move["aim"] in ("foe", "ally") and random.random() < 0.5:
        move["shift"] = random.choice(get_args(Shift))
    return move | {"breaks": random.choice((0, 0, 1, 100)), "hunts": move["aim"] == "foe" and move["heavy"]}


def any_enemy(random):
    phases = [{"below": random.choice((1, 99)), "pattern": random.sample(MOVES, 1)}]
    enemy = {stat: random.choice((0, 1, 9, 60, 9999)) for stat in ("hp", "attack", "magic", "agility")}
    enemy |= {"bursts": "pop"} if random.random() < 0.3 else {}
    return enemy | {"pattern": random.sample(MOVES, random.randint(1, 3)), "phases": phases}


def fight_at_random(seed, ui):
    """False if `check` refuses the data."""
    random, kinds = Random(seed), ("snuffer", "mire", "tatter")
    data = {
        "skills": {name: any_move(random) for name in MOVES},
        "enemies": {name: any_enemy(random) for name in kinds},
        "troops": {"any": {"enemies": random.choices(kinds, k=random.randint(1, 3))}},
    }
    files = {f"data/{topic}/any.plist": plistlib.dumps(entries) for topic, entries in data.items()}
    library = Library(Vfs(memory(files), *own_pack().vfs.mounts))
    if any(True for module in (party_check, check) for _ in module.faults(library)):
        return False
    heroes = party(*("sky", "orla", "finch")[: random.randint(1, 3)], level=6)
    battle = Battle(load_catalogue(library), load_troops(library)["any"], heroes, seed)
    mode, screen, command = BattleMode(library, ui, battle, print), pygame.Surface((390, 844)), ()
    mode.resize(Viewport(*screen.size))
    for _ in range(12):
        mode.tick(battle.step(command))
        began = battle.tick
        while battle.phase not in WAITING:
            assert battle.tick - began < LONGEST_WAIT_TICKS, f"seed {seed} never gives the party a turn"
            mode.tick(battle.step(()))
        mode.draw(screen, Frame(0, 0, 0, 0))
        move = random.choice(battle.actor.skills) if battle.phase == "choosing" else None
        for target in battle.candidates(battle.actor, move) if move else ():
            assert prospect(library, battle, move, target)
            command = [Act(move.id, target.index)]
    return True


@pytest.mark.parametrize(
    "seeds",
    [pytest.param(range(6), marks=pytest.mark.slow), pytest.param(range(6, 150), marks=pytest.mark.soak)],
)
def test_what_check_passes_can_be_fought(seeds):
    ui = Player().app.ui
    assert sum(fight_at_random(seed, ui) for seed in seeds) > len(seeds) / 3
