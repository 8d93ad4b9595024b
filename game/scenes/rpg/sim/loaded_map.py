"""The map that the party is on, and everyone on it."""

from game.campaign.progress import Progress
from game.core.geometry import Cell, Point
from game.core.navigation import finish
from game.core.rng import Rng
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.storage import state_of
from game.scenes.rpg.sim.actor import HEADINGS, Actor
from game.scenes.rpg.sim.conditions import holds
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.npc_index import NpcIndex
from game.scenes.rpg.sim.story import Area, Npc
from game.scenes.rpg.sim.terrain import REACH, Terrain, cell_of, cells_under, centre_of
from game.scenes.rpg.sim.trail import Party, trail_behind
from game.scenes.rpg.sim.walker import Walker

ACROSS_A_COUNTER = 2.3
_TALK_RANGE = 1.4
_TOUCH = REACH + 0.15
_CLEARANCE = REACH + 0.3
"""Wanderers keep this far from the leader, who can then always walk round them."""


class LoadedMap:
    def __init__(self, area: Area, progress: Progress, position: Point) -> None:
        self.area = area
        self.boards = {puzzle: PuzzleBoard(puzzle, state_of(puzzle, progress)) for puzzle in area.puzzles}
        self._here: tuple[object, object, PuzzleBoard | None] = None, None, None
        self.terrain = self.bare_terrain()
        self._spare_terrain: Terrain | None = None
        if not self.terrain.fits(position):  # The map has changed since the save.
            board = self.board_at(cell_of(position))
            start = board and centre_of(board.puzzle.grid.cell(board.puzzle.start))
            position = start if start and self.terrain.fits(start) else area.start
        self.terrain.survey(position)
        self.walker = Walker(self.terrain, position)
        self.live_npcs: dict[str, LiveNpc] = {}
        self._underfoot: list[Cell] = []
        self._walking: list[LiveNpc] = []
        self._populate(progress)
        facing, walkers = progress.place.facing, [member.id for member in progress.party]
        self.party = Party(walkers, trail_behind(position, facing, len(walkers), self._can_trail), facing)

    @property
    def leader(self) -> Actor:
        return self.party.leader

    def actor(self, name: str) -> Actor | None:
        """The leader, an NPC or one of the party. None for someone who is not here now."""
        if name == "leader":
            return self.leader
        members = (actor for actor in self.party.actors if actor.character == name)
        return self.live_npcs.get(name) or next(members, None)

    def locate(self, name: str) -> Point | None:
        actor = self.actor(name)
        return actor.position if actor else self.area.spawns.get(name)

    def board_at(self, cell: Cell) -> PuzzleBoard | None:
        return next((board for puzzle, board in self.boards.items() if puzzle.grid.at(cell)), None)

    def board_here(self) -> PuzzleBoard | None:
        """The puzzle that the leader is in. A frame asks many times."""
        position, boards, board = self._here
        if position is not self.walker.position or boards is not self.boards:
            board = self.board_at(cell_of(self.walker.position))
            self._here = self.walker.position, self.boards, board
        return board

    def bare_terrain(self) -> Terrain:
        """A new copy of the map as its puzzles now stand, with nobody on it."""
        return self.area.terrain({puzzle: board.open for puzzle, board in self.boards.items()})

    def is_in_range(self, live_npc: LiveNpc, position: Point) -> bool:
        """Talk carries across a counter, but nothing reaches across a gap in a puzzle."""
        there = live_npc.nearest_cell(position)
        (x, y), (to_x, to_y) = cells = cell_of(position), cell_of(there)
        if any(map(self.board_at, cells)):
            return abs(to_x - x) + abs(to_y - y) <= 1
        return there.distance_to(position) <= ACROSS_A_COUNTER

    def walk_to(self, goal: Point, sought: LiveNpc | None = None) -> None:
        """Giving enemies a wide berth, unless there is no other way."""
        others = (each for each in self.live_npcs.values() if each is not sought and self.area.avoids_enemies)
        centres = [centre_of(cell) for each in others if each.npc.is_enemy for cell in each.cells]
        berth = {cell: None for centre in centres for cell in cells_under(centre, 1) if cell != cell_of(goal)}
        for cell in cells_under(self.walker.position, REACH):
            berth.pop(cell, None)
        self.walker.walk_to(goal, self._spare([*self.obstacles(), *berth]) if berth else None)

    def put_party(self, position: Point) -> None:
        self.walker.stop()
        self.walker.position = position
        self.party = Party([actor.character for actor in self.party.actors], [position], self.leader.facing)

    def update(self, progress: Progress) -> None:
        self.party.line_up([member.id for member in progress.party])
        self._lay_out_puzzles(progress)
        self._populate(progress)

    def step(self, rng: Rng, sought: LiveNpc | None, in_script: bool) -> None:
        """Nobody wanders off during a script, or while the leader walks up to them."""
        reach, index = self.area.wandering_reach, self.index
        awake = index.around(self.leader.position, reach) if reach else self._wanderers
        was_underfoot, self._underfoot = self._underfoot, cells_under(self.walker.position)
        changed = [*was_underfoot, *self._underfoot]
        walking, self._walking = self._walking, []
        for live_npc in sorted({*awake, *walking}, key=index.rank.__getitem__):
            if live_npc.npc.wander and live_npc is not sought and not in_script:
                live_npc.wander(rng, self._is_free)
            if live_npc.route or live_npc.moving:
                live_npc.step()
                changed += index.file(live_npc)
                if live_npc.route or live_npc.moving:
                    self._walking.append(live_npc)
        for cell in changed:
            self.terrain.block_one(cell, index.solid[cell] > 0 and cell not in self._underfoot)
        self.party.follow(self.walker.step())

    def send(self, live_npc: LiveNpc, goal: Point) -> None:
        """Have an NPC walk to a place, or as near as it can without standing on the leader."""
        own = cell_of(live_npc.position)
        live_npc.settle(live_npc.position)
        others = [cell for cell in (*self._solid_cells(), cell_of(self.leader.position)) if cell != own]
        self.terrain.block(others)
        live_npc.route = finish(self.terrain.plan(live_npc.position, centre_of(cell_of(goal))))
        live_npc.cells = (cell_of(live_npc.route[-1]),)
        self.index.file(live_npc)
        self._walking.append(live_npc)
        self._block()

    def obstacles(self) -> list[Cell]:
        """The cells that NPCs block, less any under the leader, who could otherwise be trapped."""
        underfoot = cells_under(self.walker.position)
        return [cell for cell in self._solid_cells() if cell not in underfoot]

    def touched(self) -> list[LiveNpc]:
        """The NPCs with a touch trigger that the leader is touching."""
        near = frozenset(cells_under(self.leader.position, _CLEARANCE))
        return [
            live_npc
            for live_npc in self.index.around(self.leader.position, 1)
            if live_npc.npc.trigger == "touch"
            and not near.isdisjoint(live_npc.cells)
            and self._touches(live_npc)
        ]

    def faced(self) -> LiveNpc | None:
        """The NPC nearest to the tile in front of the leader, if one is about there."""
        (x, y), (across, down) = self.leader.position, HEADINGS[self.leader.facing]
        ahead = Point(x + across, y + down)
        live_npcs = (live_npc for live_npc in self.index.around(ahead, 2) if live_npc.npc.tappable)
        gaps = {live_npc: live_npc.nearest_cell(ahead).distance_to(ahead) for live_npc in live_npcs}
        return min(
            (live_npc for live_npc in gaps if gaps[live_npc] <= _TALK_RANGE),
            key=gaps.__getitem__,
            default=None,
        )

    def is_walked_into(self, live_npc: LiveNpc) -> bool:
        """Whether it is triggered by standing on it, rather than beside it."""
        npc = live_npc.npc
        return npc.trigger == "touch" and not npc.solid and any(map(self.terrain.is_open, live_npc.cells))

    def _lay_out_puzzles(self, progress: Progress) -> None:
        states = {puzzle: state_of(puzzle, progress) for puzzle in self.boards}
        if changed := {
            p: PuzzleBoard(p, state) for p, state in states.items() if state != self.boards[p].state
        }:
            self.boards = self.boards | changed
            self.terrain = self.walker.terrain = self.bare_terrain()
            self._spare_terrain = None

    def _spare(self, obstacles: list[Cell]) -> Terrain:
        """A second terrain, for routes with other obstacles than the real ones."""
        self._spare_terrain = self._spare_terrain or self.bare_terrain()
        self._spare_terrain.block(obstacles)
        return self._spare_terrain

    def _populate(self, progress: Progress) -> None:
        """Bring in the NPCs whose conditions hold, and send away the rest."""
        before = self.live_npcs
        npcs = (npc for npc in self.area.npcs if holds(npc.condition, progress))
        self.live_npcs = {npc.name: _live_npc_for(npc, before.get(npc.name)) for npc in npcs}
        if self.live_npcs != before or not before:
            self.index = NpcIndex(everyone := self.live_npcs.values())
            self._wanderers = [each for each in everyone if each.npc.wander]
            self._walking = [each for each in everyone if each.route or each.moving]
        self._block()

    def _can_trail(self, start: Point, end: Point) -> bool:
        taken = (each.cells for each in self.index.around(end, 1) if each.character or each.npc.is_door)
        return self.terrain.is_clear(start, end) and not any(cell_of(end) in cells for cells in taken)

    def _touches(self, live_npc: LiveNpc) -> bool:
        position, route = self.leader.position, self.walker.route
        if live_npc.npc.is_door and route and cell_of(route[-1]) not in live_npc.cells:
            return False  # Only passing the threshold.
        if self.is_walked_into(live_npc):
            return cell_of(position) in live_npc.cells
        # A tap beyond an unseen wall ends half a tile short of it, and the wall must still say why.
        reach = _CLEARANCE if self.walker.idle and not live_npc.character else _TOUCH
        return any(cell in live_npc.cells for cell in cells_under(position, reach))

    def _solid_cells(self) -> list[Cell]:
        return [cell for live_npc in self.live_npcs.values() if live_npc.npc.solid for cell in live_npc.cells]

    def _block(self) -> None:
        self._underfoot = cells_under(self.walker.position)
        self.terrain.block(self.obstacles())

    def _is_free(self, cell: Cell) -> bool:
        """A wanderer stays out of doorways and narrow places, so that it never closes a way."""
        if (
            self.index.taken[cell]
            or self.board_at(cell)
            or cell in cells_under(self.leader.position, _CLEARANCE)
        ):
            return False
        around = [Cell(cell.x + across, cell.y + down) for across, down in HEADINGS.values()]
        return self.terrain.is_open(cell) and all(self.area.joins(cell, other) for other in around)


def _live_npc_for(npc: Npc, former: LiveNpc | None) -> LiveNpc:
    """A replacement, such as the lamp that a beaten enemy becomes, keeps the position of the original."""
    if former and former.npc is npc:
        return former
    live_npc = LiveNpc(npc)
    if former and former.position != npc.position:
        live_npc.settle(former.position)
    return live_npc
