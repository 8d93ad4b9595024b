"""Plays the RPG map: reads, explores, shops and follows the objective until the story leaves the scene."""

from game.core.geometry import Point
from game.scenes.rpg.load.settings import read_npc_defaults
from game.scenes.rpg.party.sim.catalogue import SLOTS
from game.scenes.rpg.puzzle.sim.puzzle import Puzzle
from game.scenes.rpg.scene import RpgScene
from game.scenes.rpg.sim.actor import travel
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.quests import open_tasks
from game.scenes.rpg.tools.bot import battle
from game.scenes.rpg.tools.bot.errands import Errands
from game.scenes.rpg.tools.bot.explorer import Explorer
from game.scenes.rpg.tools.bot.prospects import best_option
from game.scenes.rpg.tools.bot.puzzles import PuzzleWorker, aim_before
from game.scenes.rpg.tools.bot.steering import go_to
from game.scenes.rpg.tools.bot.voyages import Voyages
from game.scenes.rpg.view.speech import speech_of
from game.scenes.title.request import ending_flag
from game.tools.player import Player, StuckError

LETTERS_A_SECOND = 20
"""About 220 words a minute."""
GLANCE_SECONDS, THOUGHT_SECONDS = 0.4, 0.8
MOST_TAPS_ON_A_WALK = 60
MOST_INTERRUPTIONS = 4
CLUMSY_PIXELS = 14
CLEARANCE = 24


ACTIVITIES = {
    "walking": "walking",
    "standing": "deciding",
    "dialogue": "talk",
    "script": "talk",
    "battle": "fights",
}
"""By the map's mode. The rest are menus."""


def play(player: Player) -> bool:
    """A story that is taken up after its credits is finished when its last objective is."""
    sim, endings = player.scene.sim, player.services.library.manifest.endings
    try:
        Villager(player).play()
    except StuckError:
        flags = {flag for name, ending in endings.items() for flag in (ending.flag, ending_flag(name))}
        tasks = open_tasks(sim.story, sim.progress)
        if flags.isdisjoint(sim.progress.flags) or not all(quest.optional for quest, _ in tasks):
            raise
        return True
    return False


def activity(scene: RpgScene) -> str:
    activity = ACTIVITIES.get(scene.modes.name, "menus")
    return (
        "puzzles" if activity in ("walking", "deciding") and scene.sim.loaded_map.board_here() else activity
    )


class Villager:
    def __init__(self, player: Player) -> None:
        tried = player.memory
        self._player = player
        self._scene: RpgScene = player.scene
        self._sim = self._scene.sim
        treasures = read_npc_defaults(player.services.library).treasures
        self._errands = Errands(self._sim, treasures, tried, player.direct)
        self._voyages = Voyages(player, self._sim, tried)
        director = player.app.director
        # Our own story must be finished by its objectives alone.
        self._explorer = (
            Explorer(self._sim, self._errands, director.services.library) if director.pack.id else None
        )
        self._puzzles = PuzzleWorker(player, self._tap)
        self._gear_seen: set[tuple[str, int]] = set()

    def play(self) -> None:
        self.see_out()
        while self._playing:
            self._player.wait(THOUGHT_SECONDS)
            if self._doing == "standing" and self._has_new_gear():
                self._player.tap_target(self._player.text("rpg.bag"))
            elif (
                self._doing == "standing"
                and (board := self._sim.loaded_map.board_here())
                and self._errands.is_done_here
            ):
                self._puzzles.step_out(board.puzzle)
            elif self._doing == "standing" and not (self._errands.is_done_here and self._voyages.set_sail()):
                self.visit((self._explorer or self._errands).next())
            self.see_out()

    def visit(self, live_npc: LiveNpc) -> None:
        """Go to an NPC, through the next puzzle if one is in the way."""
        loaded_map = self._sim.loaded_map
        if self._errands.can_walk_to(live_npc) or not (aim := aim_before(self._sim, live_npc)):
            self._walk_up_to(live_npc)
            return
        for _ in range(MOST_INTERRUPTIONS):
            if self._playing and self._sim.loaded_map is loaded_map and not self._is_in(aim.puzzle):
                self._walk_up_to(loaded_map.live_npcs[aim.puzzle.name])
                self.see_out()
        if self._playing and self._is_in(aim.puzzle):
            self._puzzles.work(aim)
            if aim.puzzle.grid.of(live_npc.cells):
                self._walk_up_to(live_npc)
                self.see_out()
                self._puzzles.leave(aim.puzzle)

    def _is_in(self, puzzle: Puzzle) -> bool:
        board = self._sim.loaded_map.board_here()
        return board is not None and board.puzzle is puzzle

    def _walk_up_to(self, live_npc: LiveNpc) -> None:
        """Tap toward an NPC until a script begins, be it theirs or one met on the way."""
        loaded_map = self._sim.loaded_map
        for _ in range(MOST_TAPS_ON_A_WALK):
            if self._sim.runner or self._sim.loaded_map is not loaded_map or not self._playing:
                return
            if live_npc.npc.marks_puzzle and loaded_map.board_here() is loaded_map.board_at(
                live_npc.cells[0]
            ):
                return
            if self._sim.sought is not live_npc:
                self._tap(self._aim(live_npc))
            self._player.wait(GLANCE_SECONDS)

    def see_out(self) -> None:
        """Play whatever is going on, until the party stands free again."""
        player = self._player
        modes = {"battle": battle.play, "shop": battle.shop, "party": battle.outfit}
        while self._playing and (doing := self._doing) != "standing":
            if doing == "dialogue":
                self._read()
            elif doing == "question":
                player.type(player.scene.mode.question.bot_reply)
            elif doing in modes:
                modes[doing](player)
            elif doing in ("journal", "chart"):
                player.tap_target(player.text("ui.close"))
            else:
                player.until(lambda: not self._playing or self._doing != doing)
            player.wait(0.1)

    @property
    def _playing(self) -> bool:
        return self._player.scene is self._scene

    @property
    def _doing(self) -> str:
        return self._scene.modes.name

    def _read(self) -> None:
        """With choices, the first that gets anywhere, unless the explorer wants another."""
        player, box, runner = self._player, self._scene.modes.dialogue, self._sim.runner
        if box and runner and runner.line:
            player.wait(GLANCE_SECONDS + len(player.text(runner.line.text)) / LETTERS_A_SECOND)
            line = runner.line
            option = self._explorer.answer(line) if self._explorer and line and line.options else 0
            if line and not self._explorer:
                option = best_option(self._sim.story.catalogue, self._sim.progress, line)
            while self._playing and self._scene.modes.dialogue is box:
                if option and line and not player.target(player.text("ui.next")):
                    library = player.services.library
                    player.tap_target(speech_of(library, line, self._sim.progress).choices[option])
                else:
                    self._tap(Point(*box.targets()[0].rect.center))
                player.wait(0.1)

    def _has_new_gear(self) -> bool:
        progress, items = self._sim.progress, self._sim.story.catalogue.items
        gear = {
            (item, len(progress.party))
            for item in progress.bag
            if item in items and items[item].kind in SLOTS
        }
        new, self._gear_seen = gear - self._gear_seen, gear | self._gear_seen
        return bool(new)

    def _aim(self, live_npc: LiveNpc) -> Point:
        """The NPC if it is in plain view, or else the farthest bare ground in view on the way to it."""
        explore, targets = self._scene.explore, self._player.targets()
        own = next((target for target in targets if target.label == live_npc.npc.name), None)
        others = [target.rect for target in targets if target is not own]
        if own and not any(rect.collidepoint(own.rect.center) for rect in others):
            return Point(*own.rect.center)
        room, route = explore.hud.room, self._errands.route(live_npc)
        here = self._sim.loaded_map.leader.position
        best = explore.view.to_screen(here)
        while route:
            here = travel(here, route, 0.5)[-1]
            point = explore.view.to_screen(here)
            covered = any(rect.inflate(CLEARANCE, CLEARANCE).collidepoint(point) for rect in others)
            if not covered and (room.collidepoint(point) or (not route and explore.in_view(point))):
                best = point
        return best

    def _tap(self, point: Point) -> None:
        if self._player.hands and self._doing != "dialogue":
            go_to(self._player, self._player.hands, point)
            return
        rng, slip = self._player.rng, CLUMSY_PIXELS * self._player.clumsiness
        self._player.tap(point.x + rng.uniform(-slip, slip), point.y + rng.uniform(-slip, slip))
