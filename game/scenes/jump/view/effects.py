"""What a run sets off round it: ripples, dust, sparks, a splash, and the wisps that wake."""

from math import sin

from game.scenes.jump.request import WISP, Prize
from game.scenes.jump.sim.events import Arrived, Event, Fell, Landed, Rested, Returned, TookOff, Woke
from game.scenes.jump.sim.flight import Point3
from game.scenes.jump.sim.piece import HEAD_HEIGHT
from game.scenes.jump.sim.simulation import Status
from game.scenes.jump.view.flock import MOST_SHOWN, Flock
from game.scenes.jump.view.iso import charted
from game.scenes.jump.view.overlays import Overlays
from game.scenes.jump.view.pose import PieceAnimator, Pose
from game.scenes.jump.view.ripples import Ripples
from game.scenes.jump.view.sprites import JumpSprites
from game.scenes.jump.view.stones import DROP_TICKS
from game.scenes.jump.view.tags import prize_label
from game.ui.interface import Interface
from game.ui.skin import ACCENT, BAD, TEXT

MOST_RINGS = 4
REST_RINGS = 3
FISH_TICKS = 170
WAKE_TICKS = 8


class JumpEffects:
    def __init__(self, ui: Interface, sprites: JumpSprites, animator: PieceAnimator) -> None:
        self._ui, self._animator, self._run = ui, animator, animator.run
        self.ripples, self.overlays, self.flock = (
            Ripples(animator.is_bottomless),
            Overlays(ui),
            Flock(sprites, animator.run, ui.theme),
        )
        self._splashed = False
        self._woken_here = 0

    @property
    def blocks_drop(self) -> bool:
        """The first two are there from the start."""
        return self._run.arrived_tick > 0 and not self._ui.reduced_motion

    def react(self, event: Event) -> None:
        run, block = self._run, self._run.current_at(self._run.tick)
        if isinstance(event, TookOff | Landed):
            self.ripples.stir(block.foot, block.stone.width * 0.7)
        match event:
            case Landed(landing, points, wisps, combo):
                self.overlays.dust(landing.place)
                self._reward(landing.place, points, wisps, min(combo, MOST_RINGS))
            case Rested(_, points, wisps):
                self._reward(run.standing_at(run.tick), points, wisps, REST_RINGS)
            case Woke(prize):
                self._wake(run.standing_at(run.tick), prize)
            case Fell(landing, wisps_lost):
                self._splashed = False
                self.flock.lose(wisps_lost)
                if wisps_lost:
                    self.overlays.label(landing.place.raised(2.2), f"-{wisps_lost}", BAD, 2)
            case Returned():
                self.overlays.sparks(block.centre.raised(1), 24)
            case Arrived():
                self.overlays.sparks(block.centre.raised(2.5), 70)
                self.ripples.stir(block.foot, block.stone.width, MOST_RINGS)

    def tick(self) -> None:
        run = self._run
        if run.status is Status.CARRIED:
            if run.tick % WAKE_TICKS == 0:
                self.ripples.stir(run.current_at(run.tick).foot, run.current.stone.width * 0.6)
        elif run.target and run.tick - run.arrived_tick == DROP_TICKS and self.blocks_drop:
            for target in run.targets:
                self.ripples.stir(target.foot, target.stone.width * 0.65, 2)
            self._ui.audio.play("jump_drop")
        if run.fall and not self._splashed and (pose := self._animator.pose(run.tick, 0)).down:
            self._splash(pose)
        if self._ui.reduced_motion:
            return
        if run.tick % FISH_TICKS == 0:
            self._raise_fish()
        if run.status is Status.JUMP and run.tick % 2 == 0:
            self.overlays.ember(self._animator.pose(run.tick, 0).at_height(HEAD_HEIGHT))

    def _raise_fish(self) -> None:
        (x, y, z), tick = self._run.current.foot, self._run.tick
        place = Point3(x + 3 + 6 * sin(tick), y, z - 3 + 6 * sin(tick * 0.37))
        if self._animator.is_water(place):
            self.ripples.stir(place, 0.1, 2)

    def _reward(self, place: Point3, points: int, wisps: int, rings: int) -> None:
        self.overlays.rings(place, rings)
        self.overlays.sparks(place.raised(0.5), 4 * rings)
        for _ in range(wisps):
            self.flock.wake(charted(place))
        self._woken_here = wisps
        if gain := points if self._run.course.endless else wisps:
            self.overlays.label(
                place.raised(2.2), f"+{gain}", ACCENT if rings else TEXT, 3 if rings > 2 else 2
            )

    def _wake(self, place: Point3, prize: Prize) -> None:
        """Its label replaces the landing's, so wisps are counted in with those."""
        self.overlays.rings(place, MOST_RINGS)
        self.overlays.sparks(place.raised(0.8), 40)
        for _ in range(min(prize.count, MOST_SHOWN)):
            self.flock.wake(charted(place), prize.icon)
        self._woken_here += prize.count * (prize.kind == WISP)
        if prize.kind == WISP:
            self.overlays.label(place.raised(2.2), f"+{self._woken_here}", ACCENT, 3)
        else:
            self.overlays.label(place.raised(2.2), prize_label(self._ui, prize), ACCENT, 2)

    def _splash(self, pose: Pose) -> None:
        self._splashed = True
        if self._animator.is_bottomless:
            self._ui.audio.play("jump_drop", pitch=0.6)
        elif pose.waterline is None:
            self.overlays.dust(pose.foot)
            self._ui.audio.play("jump_land", pitch=0.6)
        else:
            place = pose.foot._replace(y=pose.waterline)
            self.overlays.spray(place, 36)
            self.ripples.stir(place, 0.3, 3)
            self._ui.audio.play("jump_splash")
