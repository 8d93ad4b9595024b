"""Shows the way: a mark over each goal, and a pointer at the edge when the main one is out of view."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from math import atan2, sin, tau

from pygame import Rect, Surface

from game.campaign.progress import Progress
from game.content.library import Library
from game.core.geometry import Point
from game.files.errors import ContentError
from game.scenes.rpg.load.story import map_path
from game.scenes.rpg.puzzle.sim.board import PuzzleBoard
from game.scenes.rpg.puzzle.sim.obstacle import best_door, puzzle_before
from game.scenes.rpg.sim.chart import ChartStop
from game.scenes.rpg.sim.live_npc import LiveNpc
from game.scenes.rpg.sim.quests import goals_on, open_tasks, unaimed_tasks, way_to
from game.scenes.rpg.sim.simulation import RpgSimulation
from game.scenes.rpg.sim.story import Area, Quest, Task
from game.scenes.rpg.view.speech import task_words
from game.scenes.rpg.view.view import RpgView
from game.ui.viewport import TARGET

DIRECTIONS = 16
MAPS_A_TICK = 4


class _Unread(Exception):  # noqa: N818
    pass


class Guide:
    def __init__(self, sim: RpgSimulation, library: Library) -> None:
        self._sim, self._library, self._icon = sim, library, library.pictures.icon
        self._known: Progress | None = None
        self.task: Task | None = None
        """The main quest's."""
        self.errands: list[tuple[Quest, Task]] = []
        self.quest: Quest | None = None
        self.passage: ChartStop | None = None
        """Where to sail, when that is the way to the objective."""
        self._goal: str | None = None
        self._board: PuzzleBoard | None = None
        self._marks: dict[LiveNpc, Surface] = {}
        self._read: set[str] = set()
        self._reading: dict[str, Iterator[None]] = {}
        self._maps_left = 0

    @property
    def goal(self) -> LiveNpc | None:
        return self._sim.loaded_map.live_npcs.get(self._goal or "")

    @property
    def objective(self) -> str:
        return self.words(self.task.objective, self.task) if self.task else ""

    def words(self, key: str, task: Task) -> str:
        return task_words(self._library, key, task, self._known or self._sim.progress)

    def update(self) -> None:
        """It waits for a script to end, so that the objective does not give the scene away."""
        sim = self._sim
        board = sim.loaded_map.board_here()
        if sim.runner or (sim.progress is self._known and board is self._board):
            return
        self._known, self._board, self._maps_left = sim.progress, board, MAPS_A_TICK
        try:
            story = replace(sim.story, area=self._area)
            self._follow(open_tasks(story, sim.progress, sim.loaded_map.leader.position))
            way = way_to(story, sim.progress, self.task) if self.task else None
        except _Unread:  # The words are shown meanwhile, and the search goes further at the next tick.
            self._follow(unaimed_tasks(sim.story, sim.progress))
            self._known = way = None
        self._goal, self.passage = (None, way) if isinstance(way, ChartStop) else (way, None)
        if self.goal and self.task and self.task.map != sim.loaded_map.area.name:
            self._goal = best_door(sim.loaded_map, self.goal).npc.name
        if self.goal and (puzzle := puzzle_before(sim.loaded_map, self.goal)):
            # It leads to a puzzle, and not through it.
            self._goal = None if board and board.puzzle is puzzle else puzzle.name
        self._mark_goals()

    def pointer(self, view: RpgView, room: Rect) -> Rect | None:
        """Where the line from the middle of `room` to the goal leaves it, if the goal is beyond."""
        if self.goal is None or view.puzzles.unsolved:
            return None
        x, y = view.to_screen(self.goal.position)
        inner = room.inflate(-TARGET, -TARGET)
        across, down = x - inner.centerx, y - inner.centery
        beyond = max(abs(across) * 2 / max(1, inner.width), abs(down) * 2 / max(1, inner.height))
        if room.inflate(TARGET // 2, TARGET // 2).collidepoint(x, y) or not beyond:
            return None
        rect = Rect(0, 0, TARGET, TARGET)
        rect.center = (round(inner.centerx + across / beyond), round(inner.centery + down / beyond))
        return rect

    def draw(
        self, screen: Surface, view: RpgView, origin: tuple[int, int], room: Rect, seconds: float
    ) -> None:
        bob = round(1.6 * sin(seconds * 5)) * 2
        visible = Rect(origin, screen.size).inflate(2 * view.tile.x, 4 * view.tile.y)
        for live_npc, mark in self._marks.items():
            if visible.collidepoint(view.to_pixels(live_npc.position)):
                outline = view.outline(live_npc)
                top = outline.top - 2 if live_npc.character else outline.centery
                screen.blit(
                    mark, mark.get_rect(midbottom=(outline.centerx - origin[0], top - origin[1] + bob))
                )
        if (goal := self.goal) and (rect := self.pointer(view, room)):
            self._draw_pointer(screen, Point(*rect.center), view.to_screen(goal.position), bob)

    def _follow(self, tasks: list[tuple[Quest, Task]]) -> None:
        self.quest, self.task = next((pair for pair in tasks if not pair[0].optional), (None, None))
        self.errands = [pair for pair in tasks if pair[0].optional]

    def _area(self, name: str) -> Area:
        """The way may lead through any number of maps, which no one frame has the time to read."""
        if name not in self._read and name != self._sim.loaded_map.area.name:
            if not self._library.has_outline(path := map_path(name)):
                with suppress(StopIteration, ContentError):
                    next(self._reading.setdefault(name, self._library.preload_map(path)))
                    raise _Unread
            if not self._maps_left:
                raise _Unread
            self._maps_left -= 1
            self._read.add(name)
        return self._sim.story.area(name)

    def _mark_goals(self) -> None:
        sim, self._marks = self._sim, {}
        tasks = [(task, "mark_errand") for _, task in self.errands]
        for task, mark in (*tasks, *([(self.task, "mark_quest")] if self.task else ())):
            for npc in goals_on(sim.story, sim.progress, task, sim.loaded_map.area.name):
                self._marks[sim.loaded_map.live_npcs[npc.name]] = self._icon(mark)
        if goal := self.goal:
            self._marks[goal] = self._icon("mark_quest" if goal.character else "mark_here")

    def _draw_pointer(self, screen: Surface, place: Point, goal: Point, bob: int) -> None:
        direction = round(atan2(goal.y - place.y, goal.x - place.x) / tau * DIRECTIONS) % DIRECTIONS
        arrow = self._icon(f"mark_arrow_{direction}")
        screen.blit(arrow, arrow.get_rect(center=place.blend(goal, bob / max(1, place.distance_to(goal)))))
