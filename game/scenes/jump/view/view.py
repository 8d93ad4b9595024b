"""One run as a picture: each frame, from back to front."""

from functools import partial
from math import sin

from pygame import Surface

from game.scenes.jump.sim.events import Event
from game.scenes.jump.sim.landing import LandingKind
from game.scenes.jump.sim.piece import CENTRE_HEIGHT
from game.scenes.jump.sim.simulation import Attempt, Status
from game.scenes.jump.view import air, marks, stones
from game.scenes.jump.view.backdrop import RiverBackdrop
from game.scenes.jump.view.camera import JumpCamera
from game.scenes.jump.view.effects import JumpEffects
from game.scenes.jump.view.ghost import draw_ghost
from game.scenes.jump.view.jumper import draw_jumper, draw_shadow, is_behind
from game.scenes.jump.view.lighting import MOONLIGHT, Lamp
from game.scenes.jump.view.pose import PieceAnimator, Pose
from game.scenes.jump.view.projection import Projection
from game.scenes.jump.view.ripples import fading_foam
from game.scenes.jump.view.river import River
from game.scenes.jump.view.scenery import FLAME, Scenery
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.stones import PlacedBlock
from game.scenes.jump.view.tags import Tags
from game.scenes.jump.view.themes import theme_at
from game.stage import Frame
from game.ui.interface import Interface

TICKS_A_SHADE = 10
FIRST_SKY_LANTERNS = 4
HIDING_VEIL = 0.7


class JumpView:
    def __init__(
        self, ui: Interface, sprites: JumpSprites, run: Attempt, scenery: Scenery, river: str
    ) -> None:
        self._ui, self._sprites, self._run = ui, sprites, run
        self._river = River(run.course)
        self._is_water = None if scenery.rivers[river].dry else self._river.is_water
        self._animator = PieceAnimator(run, self._is_water)
        self._camera, self._effects = JumpCamera(run), JumpEffects(ui, sprites, self._animator)
        self._tags = Tags(ui, sprites, run)
        self._shade = self.wanted_shade = 0
        self._theme_at = partial(theme_at, scenery.rivers, river)
        self._theme = self._theme_at(0)
        self.ghost: PieceAnimator | None = None
        self.aiming = False
        """Whether a charge shows its arc."""

    def add_ghost(self, ghost: Attempt) -> None:
        self.ghost = PieceAnimator(ghost, self._is_water)

    def react(self, event: Event) -> None:
        self._animator.react(event)
        self._camera.react(event)
        self._effects.react(event)

    def tick(self) -> None:
        self._effects.tick()
        # A new shade and a camera move each repaint much, so they take turns.
        if self._shade < self.wanted_shade and self._camera.resting and self._run.tick % TICKS_A_SHADE == 0:
            self._shade += 1
            self._theme = self._theme_at(self._shade)

    def draw(self, screen: Surface, backdrop: RiverBackdrop, frame: Frame, held_ms: float) -> None:
        run, projection, theme, effects = (
            self._run,
            backdrop.projection,
            self._theme,
            self._effects,
        )
        tick, seconds = run.tick + frame.blend, 0.0 if self._ui.reduced_motion else frame.seconds
        projection.look_at(self._camera.at(tick))
        pose = self._animator.pose(tick, held_ms)
        blocks = stones.placed_blocks(run, projection, tick, pose.charge, effects.blocks_drop)
        if (veil := air.veil(run, tick, held_ms)) > HIDING_VEIL:
            blocks = [each for each in blocks if each.reached]

        canvas = backdrop.start(self._river, theme, seconds)
        if not theme.dry:
            effects.ripples.draw(canvas, projection, theme.tones, frame.elapsed)
            foam = fading_foam(theme.tones.water)[3]
            for each in blocks:
                stones.draw_wash(canvas, self._sprites, each, foam, seconds)
        self._draw_solids(canvas, projection, blocks, pose, frame)

        backdrop.light(
            _lamps(self._sprites, projection, blocks, pose, seconds),
            seconds,
            FIRST_SKY_LANTERNS + run.tally.wisps,
        )
        for each in blocks:
            if not each.reached and (prize := run.route.prize_on(each.block)):
                x, y = projection.spot(each.block.centre)
                effects.flock.draw_sleepers(canvas, (x, y - each.raised), prize, seconds)
        air.draw_veil(canvas, projection, run, veil, seconds)
        air.draw_wind(canvas, projection, run, seconds)
        effects.flock.draw(canvas, projection, seconds, frame.elapsed)
        if self.ghost:
            draw_ghost(canvas, self._sprites, projection, self.ghost, run.current.index + 1, frame)
            if self.ghost.run.current.index == run.current.index and run.grounded:
                draw_jumper(canvas, self._sprites, projection, pose, frame.seconds)
        self._draw_marks(canvas, projection, pose, held_ms)
        effects.overlays.draw_particles(canvas, projection, frame.elapsed)

        backdrop.show(screen, theme, seconds)
        self._tags.draw(screen, projection, tick)
        effects.overlays.draw_label(screen, projection, frame.elapsed)

    def _draw_solids(
        self, canvas: Surface, projection: Projection, blocks: list[PlacedBlock], pose: Pose, frame: Frame
    ) -> None:
        run, middle = self._run, pose.at_height(CENTRE_HEIGHT)
        if not (run.grounded or pose.down or self._theme.dry):
            draw_shadow(canvas, projection, pose, run.current.stone.waterline)
        hiding = [] if run.grounded else [each for each in blocks if is_behind(pose, each.block)]
        split = blocks.index(hiding[0]) if hiding else len(blocks)
        for each in blocks[:split]:
            self._draw_block(canvas, projection, each)
            if each.block.overhang(middle) < 0:
                draw_shadow(canvas, projection, pose, min(each.block.centre.y, pose.foot.y))
        self._effects.overlays.draw_rings(canvas, projection, frame.elapsed)
        draw_jumper(canvas, self._sprites, projection, pose, frame.seconds)
        for each in blocks[split:]:
            self._draw_block(canvas, projection, each)

    def _draw_block(self, canvas: Surface, projection: Projection, each: PlacedBlock) -> None:
        stones.draw_block(canvas, self._sprites, projection, each)
        if not each.reached:
            x, y = projection.spot(each.block.centre)
            marks.draw_centre(
                canvas, (x, y - each.raised), self._run.course.centre_radius, self._ui.theme.glow
            )

    def _draw_marks(self, canvas: Surface, projection: Projection, pose: Pose, held_ms: float) -> None:
        run = self._run
        if run.status is Status.PRESSED:
            marks.draw_sparks(
                canvas, projection, pose, 0 if self._ui.reduced_motion else held_ms, self._ui.theme.glow
            )
            if self.aiming:
                marks.draw_arc(canvas, projection, run.preview(run.tick, round(held_ms)))
        elif run.fall and run.target and run.fall.outcome is not LandingKind.SUNK:
            marks.draw_miss(canvas, projection, run.fall, run.target_at(run.settled_tick).centre)


def _lamps(
    sprites: JumpSprites, projection: Projection, blocks: list[PlacedBlock], pose: Pose, seconds: float
) -> list[Lamp]:
    flicker = 2 * (sin(seconds * 3.1) + sin(seconds * 5.3) > 0.5)
    reach = 28 if pose.down else 64 + flicker + 4 * int(6 * max(0, pose.charge))
    lamps: list[Lamp] = [(*projection.spot(pose.at_height(CENTRE_HEIGHT)), reach, sprites.jumper.light)]
    for each in blocks:
        tower = sprites.looks[each.block.stone.look.name].tower
        if not each.reached:
            lamps.append((*projection.spot(each.block.centre), 52, MOONLIGHT))
        elif post := stones.lamp_post(each.block, tower):
            reach = 120 if tower else 44
            lamps.append((*projection.spot(post.raised(1.6)), reach, FLAME))
    return lamps
