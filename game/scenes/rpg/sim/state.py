"""A story's progress and the map it has reached, kept in step with each other."""

from dataclasses import replace

from game.campaign.progress import Place, Progress
from game.core.geometry import Point
from game.core.rng import Rng
from game.scenes.rpg.sim.events import Cue
from game.scenes.rpg.sim.loaded_map import LoadedMap
from game.scenes.rpg.sim.story import StoryData


class State:
    loaded_map: LoadedMap

    def __init__(self, story: StoryData, progress: Progress, seed: int, assist: bool) -> None:
        self.story, self.progress, self.assist = story, progress, assist
        self.rng = Rng(seed)
        self.cues: list[Cue] = []
        self.arrive()

    def arrive(self) -> None:
        """Put the party where `progress` says it is."""
        place = self._arrived_at = self.progress.place
        area = self.story.area(place.map)
        position = (
            area.to_tiles(place.position) if place.position else area.spawns.get(place.spawn, area.start)
        )
        self.loaded_map = LoadedMap(area, self.progress, position)

    def update(self, progress: Progress) -> None:
        if progress is not self.progress:
            self.progress = progress
            self.loaded_map.update(progress)

    def restore(self, progress: Progress) -> None:
        """Go back to an earlier state, moving the party only if it has since changed map."""
        self.update(progress)
        if progress.place.map != self.loaded_map.area.name:
            self.arrive()

    def placed(self, position: Point | None = None) -> Progress:
        """The progress with the leader's position in it, unless a warp waits for a journey to end."""
        if self.progress.place.position is None and self.progress.place is not self._arrived_at:
            return self.progress
        area, leader = self.loaded_map.area, self.loaded_map.leader
        place = Place(area.name, "", area.to_pixels(position or leader.position), leader.facing)
        return replace(self.progress, place=place)
