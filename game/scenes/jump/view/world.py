"""One run as a picture: each frame, from back to front."""

from math import sin

from pygame import Surface

from game.scenes.jump.sim.blocks import BEACON
from game.scenes.jump.sim.landing import Outcome
from game.scenes.jump.sim.messages import Event
from game.scenes.jump.sim.piece import CENTRE_HEIGHT
from game.scenes.jump.sim.run import Run, Status
from game.scenes.jump.view import marks, stones
from game.scenes.jump.view.art import Art
from game.scenes.jump.view.backdrop import Backdrop
from game.scenes.jump.view.framing import Framing
from game.scenes.jump.view.haunting import draw_ghost
from game.scenes.jump.view.lantern import draw_lantern, draw_shadow, is_behind
from game.scenes.jump.view.lens import Lens
from game.scenes.jump.view.moods import mood_at
from game.scenes.jump.view.night import FLAME, MOONLIGHT, Lamp
from game.scenes.jump.view.pose import Pose, Puppet
from game.scenes.jump.view.ripples import fading_foam
from game.scenes.jump.view.river import River
from game.scenes.jump.view.spectacle import Spectacle
from game.scenes.jump.view.stones import Standing
from game.scenes.jump.view.tags import draw_tags
from game.stage import Frame
from game.ui.kit import Kit

TICKS_A_SHADE = 10
FIRST_SKY_LANTERNS = 4


class World:
    def __init__(self, kit: Kit, art: Art, run: Run, shade: int) -> None:
        self._kit, self._art, self._run = kit, art, run
        self._river = River(run.course)
        self._puppet = Puppet(run, self._river.is_water)
        self._framing, self._spectacle = Framing(run), Spectacle(kit, art, self._puppet)
        self._shade = self.wanted_shade = shade
        self._mood = mood_at(shade)
        self.ghost: Puppet | None = None
        self.aiming = False
        """Whether a charge shows its arc."""

    def haunt(self, ghost: Run) -> None:
        self.ghost = Puppet(ghost, self._river.is_water)

    def react(self, event: Event) -> None:
        self._puppet.react(event)
        self._framing.react(event)
        self._spectacle.react(event)

    def tick(self) -> None:
        self._spectacle.tick()
        # A new shade and a camera move each repaint much, so they take turns.
        if self._shade < self.wanted_shade and self._framing.resting and self._run.tick % TICKS_A_SHADE == 0:
            self._shade += 1
            self._mood = mood_at(self._shade)

    def draw(self, screen: Surface, backdrop: Backdrop, frame: Frame, held_ms: float) -> None:
        run, lens, mood, spectacle = self._run, backdrop.lens, self._mood, self._spectacle
        tick, seconds = run.tick + frame.blend, 0.0 if self._kit.reduced_motion else frame.seconds
        lens.look_at(self._framing.at(tick))
        pose = self._puppet.pose(tick, held_ms)
        blocks = stones.standing_blocks(run, lens, tick, pose.charge, spectacle.blocks_drop)

        canvas = backdrop.start(self._river, mood, seconds)
        spectacle.ripples.draw(canvas, lens, mood.tones, frame.elapsed)
        foam = fading_foam(mood.tones.water)[3]
        for each in blocks:
            stones.draw_wash(canvas, self._art, each, foam, seconds)
        self._draw_solids(canvas, lens, blocks, pose, frame)

        backdrop.light(_lamps(lens, blocks, pose, seconds), seconds, FIRST_SKY_LANTERNS + run.tally.wisps)
        spectacle.flock.draw(canvas, lens, seconds, frame.elapsed)
        if self.ghost:
            draw_ghost(canvas, self._art, lens, self.ghost, run.current.index + 1, frame)
            if self.ghost.run.current.index == run.current.index and run.grounded:
                draw_lantern(canvas, self._art, lens, pose, frame.seconds)
        self._draw_marks(canvas, lens, pose, held_ms)
        spectacle.effects.draw_particles(canvas, lens, frame.elapsed)

        backdrop.show(screen, mood, seconds)
        draw_tags(screen, self._kit, lens, run, tick)
        spectacle.effects.draw_label(screen, self._kit, lens, frame.elapsed)

    def _draw_solids(
        self, canvas: Surface, lens: Lens, blocks: list[Standing], pose: Pose, frame: Frame
    ) -> None:
        run, middle = self._run, pose.at_height(CENTRE_HEIGHT)
        if not (run.grounded or pose.down):
            draw_shadow(canvas, lens, pose, run.current.stone.waterline)
        hiding = [] if run.grounded else [each for each in blocks if is_behind(pose, each.block)]
        split = blocks.index(hiding[0]) if hiding else len(blocks)
        for each in blocks[:split]:
            self._draw_block(canvas, lens, each)
            if each.block.overhang(middle) < 0:
                draw_shadow(canvas, lens, pose, min(each.block.centre.y, pose.foot.y))
        self._spectacle.effects.draw_rings(canvas, lens, frame.elapsed)
        draw_lantern(canvas, self._art, lens, pose, frame.seconds)
        for each in blocks[split:]:
            self._draw_block(canvas, lens, each)

    def _draw_block(self, canvas: Surface, lens: Lens, each: Standing) -> None:
        stones.draw_block(canvas, self._art, lens, each)
        if not each.reached:
            x, y = lens.spot(each.block.centre)
            marks.draw_centre(canvas, (x, y - each.raised), self._run.course.centre_radius)

    def _draw_marks(self, canvas: Surface, lens: Lens, pose: Pose, held_ms: float) -> None:
        run = self._run
        if run.status is Status.PRESSED:
            marks.draw_sparks(canvas, lens, pose, 0 if self._kit.reduced_motion else held_ms)
            if self.aiming:
                marks.draw_arc(canvas, lens, run.preview(run.tick, round(held_ms)))
        elif run.fall and run.target and run.fall.outcome is not Outcome.SUNK:
            marks.draw_miss(canvas, lens, run.fall, run.target_at(run.settled_tick).centre)


def _lamps(lens: Lens, blocks: list[Standing], pose: Pose, seconds: float) -> list[Lamp]:
    flicker = 2 * (sin(seconds * 3.1) + sin(seconds * 5.3) > 0.5)
    reach = 28 if pose.down else 64 + flicker + 4 * int(6 * max(0, pose.charge))
    lamps: list[Lamp] = [(*lens.spot(pose.at_height(CENTRE_HEIGHT)), reach, FLAME)]
    for each in blocks:
        if not each.reached:
            lamps.append((*lens.spot(each.block.centre), 52, MOONLIGHT))
        elif post := stones.lamp_post(each.block):
            reach = 120 if each.block.stone.look is BEACON else 44
            lamps.append((*lens.spot(post.raised(1.6)), reach, FLAME))
    return lamps
