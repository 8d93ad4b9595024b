"""One run as a picture: follows its events, moves the camera, and draws each frame from back to front."""

from math import sin

from pygame import Surface

from game.core.geometry import Point
from game.core.palette import LAMP, STONE, mix
from game.scenes.jump.sim.blocks import BEACON
from game.scenes.jump.sim.flight import Place
from game.scenes.jump.sim.landing import Outcome
from game.scenes.jump.sim.messages import Arrived, Event, Fell, Landed, Rested, Returned, TookOff
from game.scenes.jump.sim.piece import CENTRE_HEIGHT, HEAD_HEIGHT
from game.scenes.jump.sim.run import Run, Status
from game.scenes.jump.view import marks, stones
from game.scenes.jump.view.art import Art
from game.scenes.jump.view.backdrop import Backdrop
from game.scenes.jump.view.effects import Effects
from game.scenes.jump.view.flock import Flock
from game.scenes.jump.view.haunting import draw_ghost
from game.scenes.jump.view.iso import charted
from game.scenes.jump.view.lantern import draw_lantern, draw_shadow, is_behind
from game.scenes.jump.view.lens import GLIDE_TICKS, Glide, Lens
from game.scenes.jump.view.moods import mood_at
from game.scenes.jump.view.night import MOONLIGHT, Lamp
from game.scenes.jump.view.pose import Pose, Puppet
from game.scenes.jump.view.river import River
from game.scenes.jump.view.stones import Standing
from game.scenes.jump.view.tags import draw_tags
from game.scenes.jump.view.water import FOAM, Water
from game.stage import Frame
from game.ui.kit import Kit

TICKS_A_SHADE = 10
MOST_RINGS = 4
FISH_TICKS = 170
CARD_ROOM = 26
"""How far the camera moves aside for the card that ends a run."""


class World:
    def __init__(self, kit: Kit, art: Art, run: Run, shade: int) -> None:
        self._kit, self._art, self._run = kit, art, run
        self._river, self._water = River(run.course), Water(art)
        self._effects, self._flock = Effects(), Flock(art)
        self._puppet = Puppet(run, self._is_water)
        self.ghost: Puppet | None = None
        self._glide = Glide(self._midpoint())
        self._shade = self.wanted_shade = shade
        self._mood = mood_at(shade)
        self._splashed = False
        self.aiming = False
        """Whether a charge shows its arc."""

    def haunt(self, ghost: Run) -> None:
        self.ghost = Puppet(ghost, self._is_water)

    def react(self, event: Event) -> None:
        run, effects = self._run, self._effects
        self._puppet.react(event)
        if isinstance(event, TookOff):
            self._water.stir(run.current.foot, run.current.stone.width * 0.7)
        elif isinstance(event, Landed):
            self._land(event)
        elif isinstance(event, Rested):
            self._reward(run.standing_at(run.tick), event.points, event.wisps, 3)
        elif isinstance(event, Fell):
            self._splashed = False
            if run.over:
                x, y = charted(event.landing.place).blend(charted(event.landing.block.centre), 0.5)
                self._glide.head_for(Point(x, y + CARD_ROOM), run.tick)
        elif isinstance(event, Returned):
            self._glide.head_for(self._midpoint(), run.tick)
            effects.sparks(_above(run.current.centre, 1), 24)
        elif isinstance(event, Arrived):
            effects.sparks(_above(run.current.centre, 2.5), 70)
            self._water.stir(run.current.foot, run.current.stone.width, MOST_RINGS)

    def tick(self) -> None:
        run = self._run
        # A new shade and a camera move each repaint much, so they never share a frame.
        camera_rests = run.tick - run.arrived_tick > GLIDE_TICKS
        if camera_rests and self._shade < self.wanted_shade and run.tick % TICKS_A_SHADE == 0:
            self._shade += 1
            self._mood = mood_at(self._shade)
        if run.target and run.tick - run.arrived_tick == stones.DROP_TICKS and self._drops:
            self._water.stir(run.target.foot, run.target.stone.width * 0.65, 2)
            self._kit.audio.play("jump_drop")
        if run.fall and not self._splashed and (pose := self._puppet.pose(run.tick, 0)).down:
            self._splash(pose)
        if not self._kit.reduced_motion:
            self._add_life()

    def draw(self, screen: Surface, backdrop: Backdrop, frame: Frame, held_ms: float) -> None:
        run, lens, mood, tick = self._run, backdrop.lens, self._mood, self._run.tick + frame.blend
        seconds = 0.0 if self._kit.reduced_motion else frame.seconds
        lens.look_at(self._glide.at(tick))
        pose = self._puppet.pose(tick, held_ms)
        blocks = stones.standing_blocks(run, lens, tick, pose.charge, self._drops)
        canvas = backdrop.draw_water(self._river, mood, seconds)
        self._water.draw_ripples(canvas, lens, mood.tones, frame.elapsed)
        foam = mix(mood.tones.water, FOAM, 0.7)
        for each in blocks:
            stones.draw_wash(canvas, self._art, lens, each, foam, seconds)
        backdrop.draw_land(self._water, seconds)
        self._draw_solids(canvas, lens, blocks, pose, frame)
        backdrop.light(mood, self._lamps(lens, blocks, pose, seconds), seconds, 4 + run.tally.wisps)
        if self.ghost:
            draw_ghost(canvas, self._art, lens, self.ghost, run.current.index + 1, frame)
            if self.ghost.run.current.index == run.current.index and run.grounded:
                draw_lantern(canvas, self._art, lens, pose, frame.seconds)
        self._draw_marks(canvas, lens, pose, held_ms)
        self._draw_glowing(canvas, lens, pose, frame, seconds)
        backdrop.show(screen, mood, seconds)
        draw_tags(screen, self._kit, lens, run, tick)
        self._effects.draw_label(screen, self._kit, lens, frame.elapsed)

    @property
    def _drops(self) -> bool:
        return self._run.arrived_tick > 0 and not self._kit.reduced_motion

    def _is_water(self, place: Place) -> bool:
        return self._river.is_water(charted(place))

    def _midpoint(self) -> Point:
        run = self._run
        return charted(run.current.centre).blend(charted((run.target or run.current).centre), 0.5)

    def _add_life(self) -> None:
        run = self._run
        if run.tick % FISH_TICKS == 0:
            x, y, z = run.current.foot
            rise = Place(x + 3 + 6 * sin(run.tick), y, z - 3 + 6 * sin(run.tick * 0.37))
            if self._is_water(rise):
                self._water.stir(rise, 0.1, 2)
        if run.status is Status.JUMP and run.tick % 2 == 0:
            self._effects.ember(self._puppet.pose(run.tick, 0).at_height(HEAD_HEIGHT))

    def _land(self, event: Landed) -> None:
        run, place = self._run, event.landing.place
        self._effects.dust(place)
        self._water.stir(run.current.foot, run.current.stone.width * 0.7)
        self._reward(place, event.points, event.wisps, min(event.combo, MOST_RINGS))
        if event.landing.outcome.advances:
            self._glide.head_for(self._midpoint(), run.tick)

    def _reward(self, place: Place, points: int, wisps: int, rings: int) -> None:
        self._effects.rings(place, rings)
        self._effects.sparks(_above(place, 0.5), 7 * rings)
        for _ in range(wisps):
            self._flock.wake(charted(place))
        if points:
            self._effects.label(
                _above(place, 2.2), f"+{points}", LAMP[2] if rings else STONE[3], 2 + (rings > 2)
            )

    def _splash(self, pose: Pose) -> None:
        self._splashed = True
        if pose.waterline is None:
            self._effects.dust(pose.foot)
            self._kit.audio.play("jump_land", pitch=0.6)
        else:
            place = pose.foot._replace(y=pose.waterline)
            self._effects.spray(place, 36)
            self._water.stir(place, 0.3, 3)
            self._kit.audio.play("jump_splash")

    def _draw_solids(
        self, canvas: Surface, lens: Lens, blocks: list[Standing], pose: Pose, frame: Frame
    ) -> None:
        run, middle = self._run, pose.at_height(CENTRE_HEIGHT)
        if not pose.down:
            draw_shadow(canvas, lens, pose, run.current.stone.waterline)
        hiding = [] if run.grounded else [each for each in blocks if is_behind(pose, each.block)]
        split = blocks.index(hiding[0]) if hiding else len(blocks)
        for each in blocks[:split]:
            self._draw_block(canvas, lens, each)
            if each.block.overhang(middle) < 0:
                draw_shadow(canvas, lens, pose, min(each.block.centre.y, pose.foot.y))
        self._effects.draw_rings(canvas, lens, frame.elapsed)
        draw_lantern(canvas, self._art, lens, pose, frame.seconds)
        for each in blocks[split:]:
            self._draw_block(canvas, lens, each)

    def _draw_block(self, canvas: Surface, lens: Lens, each: Standing) -> None:
        stones.draw_block(canvas, self._art, lens, each)
        if not each.reached and not each.raised:
            marks.draw_centre(canvas, lens, each.block, self._run.course.centre_radius)

    def _lamps(self, lens: Lens, blocks: list[Standing], pose: Pose, seconds: float) -> list[Lamp]:
        flicker = 2 * (sin(seconds * 3.1) + sin(seconds * 5.3) > 0.5)
        reach = 28 if pose.down else 64 + flicker + 4 * int(6 * max(0, pose.charge))
        lamps = [Lamp(*lens.spot(pose.at_height(CENTRE_HEIGHT)), reach)]
        for each in blocks:
            if each.reached and (post := stones.lamp_post(each.block)):
                lamps.append(
                    Lamp(*lens.spot(_above(post, 1.6)), 120 if each.block.stone.look is BEACON else 44)
                )
            elif not each.reached:
                lamps.append(Lamp(*lens.spot(each.block.centre), 52, MOONLIGHT))
        return lamps

    def _draw_marks(self, canvas: Surface, lens: Lens, pose: Pose, held_ms: float) -> None:
        run = self._run
        if run.status is Status.PRESSED:
            marks.draw_sparks(canvas, lens, pose, 0 if self._kit.reduced_motion else held_ms)
            if self.aiming:
                marks.draw_arc(canvas, lens, run.preview(run.tick, round(held_ms)))
        elif run.fall and run.target and run.fall.outcome is not Outcome.SUNK:
            goal = run.target.shifted(run.drift_at(run.settled_tick))
            marks.draw_miss(canvas, lens, run.fall, goal.centre)

    def _draw_glowing(self, canvas: Surface, lens: Lens, pose: Pose, frame: Frame, seconds: float) -> None:
        run, flock = self._run, self._flock
        x, y = charted(pose.at_height(CENTRE_HEIGHT))
        if run.target is None:
            flock.fly(Point(x, y - 10), 30, seconds * 2, frame.elapsed)
        else:  # Downstream of the piece, where they hide neither it nor the next block.
            behind = (0.25 if run.target.stone.leftward else -0.25) * (30 + flock.radius)
            flock.fly(Point(x + behind, y + 46 + flock.radius * 0.6), 0, seconds, frame.elapsed)
        flock.draw(canvas, lens.origin, seconds)
        self._effects.draw_particles(canvas, lens, frame.elapsed)


def _above(place: Place, height: float) -> Place:
    return place._replace(y=place.y + height)
