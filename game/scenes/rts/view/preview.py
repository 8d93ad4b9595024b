"""What a force would do: the ground that it covers, and who would fly where."""

from itertools import pairwise
from math import inf

import pygame
from pygame import Surface

from game.core.geometry import Point
from game.core.palette import INK, LAMP, RED, STONE, Colour
from game.scenes.rts.sim.flight import CHARGE_OVERRUN, Push
from game.scenes.rts.sim.rehearsal import Path, Rehearsal, felled_by
from game.scenes.rts.sim.simulation import Match
from game.scenes.rts.view.camera import FieldCamera
from game.scenes.rts.view.numerals import Numerals
from game.scenes.rts.view.sprites import FieldSprites
from game.ui.interface import Interface
from game.ui.skin import OUTLINE, STRONG

FATES: dict[str, Colour] = {"lands": STONE[2], "falls": RED[3], "drowns": (150, 240, 255), "charges": LAMP[2]}
PIECES = ((-7, 4), (7, 4), (0, -7))
USUAL_PATHS, MOST_PATHS = 40, 70
REST_SECONDS = 0.07
"""Between two workings-out, each of which costs a tick or two. Longer after a larger one."""
CHARGE_BREADTH = 34.0
SPOKES = ((1.0, 0.0), (0.5, 0.87), (-0.5, 0.87), (-1.0, 0.0), (-0.5, -0.87), (0.5, -0.87))


class AimPreview:
    def __init__(self, ui: Interface, match: Match, camera: FieldCamera, sprites: FieldSprites) -> None:
        self._match, self._camera, self._sprites = match, camera, sprites
        self._numerals = Numerals(ui, STRONG, OUTLINE, 2)
        self._rehearsal = Rehearsal(match)
        self.paths: list[Path] = []
        self._worked_out: object = None
        self._worked_at = -inf

    def draw(self, screen: Surface, push: Push, blend: float, seconds: float) -> None:
        wanted, rest = (self._match.tick, push), REST_SECONDS * max(1.0, len(self.paths) / USUAL_PATHS)
        if wanted != self._worked_out and seconds > self._worked_at + rest:
            self._worked_out, self._worked_at = wanted, seconds
            self.paths = self._rehearsal.preview(push, unseen_too=not self._match.mission.skirmish)
        camera = self._camera
        origin, target = camera.to_screen(push.origin, blend), camera.to_screen(push.target, blend)
        if push.force.shape in ("pull", "shock") and push.force.range:
            pygame.draw.circle(screen, LAMP[1], origin, push.force.range * camera.zoom, 1)
            draw_dotted(screen, LAMP[3], origin, target)
        draw_area(screen, camera, push, LAMP[3], blend, seconds)
        self._draw_paths(screen, blend)
        if felled := felled_by(self.paths):
            above = max(push.force.radius * camera.zoom, 44) + 18
            x, y = min(max(target.x, 40), screen.width - 40), max(camera.stage.top + 50, target.y - above)
            self._numerals.draw(screen, f"×{felled}", x, y, 0.5)

    def _draw_paths(self, screen: Surface, blend: float) -> None:
        zoom, (left, top) = self._camera.zoom, self._camera.origin(blend)
        marks = {
            fate: self._sprites.picture(f"field_fate_{fate}", 1.0) for fate in ("falls", "drowns", "lands")
        }
        ends = []
        for path in self.paths[:: len(self.paths) // MOST_PATHS + 1]:
            start = Point(path.start.x * zoom - left, path.start.y * zoom - top)
            end = Point(path.end.x * zoom - left, path.end.y * zoom - top)
            if path.fate == "splits":
                for across, down in PIECES:
                    pygame.draw.circle(screen, INK[0], (end.x + across, end.y + down), 6)
                    pygame.draw.circle(screen, STONE[3], (end.x + across, end.y + down), 4)
                continue
            lift = 0 if path.fate == "charges" else start.distance_to(end) * 0.7
            steps = ((start.blend(end, share), share * (1 - share)) for share in (0, 0.25, 0.5, 0.75, 1))
            pygame.draw.lines(
                screen, FATES[path.fate], False, [(x, y - lift * up) for (x, y), up in steps], 2
            )
            if mark := marks.get(path.fate):
                ends.append((mark, (end.x - mark.width / 2, end.y - mark.height / 2)))
        screen.fblits(ends)


def draw_area(
    screen: Surface,
    camera: FieldCamera,
    push: Push,
    colour: Colour,
    blend: float,
    seconds: float,
    faint: bool = False,
) -> None:
    """Its outline, with chevrons that run the way it pushes. A `faint` one is only the chevrons."""
    force, zoom, beat = push.force, camera.zoom, seconds * 1.4 % 1
    origin, target = camera.to_screen(push.origin, blend), camera.to_screen(push.target, blend)
    if force.shape in ("pull", "shock"):
        radius = force.radius * zoom
        if not faint:
            pygame.draw.circle(screen, INK[0], target, radius + 1, 4)
            pygame.draw.circle(screen, colour, target, radius, 2)
        way = 1 if force.shape == "shock" else -1
        reach = radius * (0.65 + way * (beat - 0.5) * 0.5)
        for x, y in SPOKES:
            draw_chevron(screen, colour, Point(target.x + x * reach, target.y + y * reach), x * way, y * way)
        return
    gap = origin.distance_to(target)
    x, y = ((target.x - origin.x) / gap, (target.y - origin.y) / gap) if gap else (0.0, -1.0)
    length, near = force.range * zoom, force.radius * zoom
    if force.shape == "charge":
        length, near = min(length, gap + CHARGE_OVERRUN * zoom), CHARGE_BREADTH * zoom
    far = near + force.spread * length
    shape = ((0, near), (length, far), (length + 14, 0), (length, -far), (0, -near))
    corners = [(origin.x + x * ahead - y * aside, origin.y + y * ahead + x * aside) for ahead, aside in shape]
    if not faint:
        pygame.draw.lines(screen, INK[0], False, corners, 4)
        pygame.draw.lines(screen, colour, False, corners, 2)
    for step in range(4):
        ahead = length * (step + beat) / 4
        draw_chevron(screen, colour, Point(origin.x + x * ahead, origin.y + y * ahead), x, y)


def draw_chevron(screen: Surface, colour: Colour, at: Point, x: float, y: float, size: float = 7) -> None:
    """Pointing along the unit vector `x`, `y`."""
    shape = ((1, 0), (-0.8, 1.1), (-0.2, 0), (-0.8, -1.1))
    points = [(at.x + (x * on - y * by) * size, at.y + (y * on + x * by) * size) for on, by in shape]
    pygame.draw.polygon(screen, colour, points)


def draw_dotted(screen: Surface, colour: Colour, *points: Point, spacing: int = 16) -> None:
    for start, end in pairwise(points):
        length = start.distance_to(end)
        for gone in range(spacing, int(length), spacing):
            x, y = end.blend(start, gone / length)
            pygame.draw.rect(screen, colour, (x - 2, y - 2, 4, 4))
