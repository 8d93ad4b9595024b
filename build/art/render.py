"""Draws a toy model as pixel art: z-buffered, four bands of light from the upper left, a coloured outline."""

import math
from dataclasses import dataclass

import numpy as np
import pygame

from art import pixels, rays, space
from art.solids import Array, Decal, Model, Solid
from art.space import Point, Transform

LIGHT: Point = space.unit((-0.45, 0.65, 0.6))
BAND_EDGES = (-0.1, 0.45, 0.9)


def render(
    model: Model,
    size: tuple[int, int],
    foot: tuple[float, float] | None = None,
    *,
    yaw: float = 0,
    pitch: float = 26,
    outline: bool = True,
    crease: float = 2,
) -> pygame.Surface:
    """A picture with hard alpha, in which the model's origin is at `foot` (by default centred, 3 px up).

    Yaw 90 faces right. Pitch 0 looks level and 90 straight down. A pixel just under something more than
    `crease` nearer is a band darker, which separates overlapping parts.
    """
    foot_x, foot_y = foot or (size[0] / 2, size[1] - 3)
    seen = model.transformed(camera(yaw, pitch).then(Transform(offset=(foot_x, -foot_y, 0))))
    buffers = _Buffers(np.full(size, rays.FAR), np.full(size, -1), np.zeros(size, int))
    for index, solid in enumerate(seen.solids):
        _draw(buffers, solid, index)
    picture = _colour(buffers, seen.solids, crease)
    for mark in seen.decals:
        _stick(picture, buffers, mark)
    if not outline:
        return picture
    darkest = np.array([solid.paint.ramp[0] for solid in seen.solids] + [(0, 0, 0)])
    return pixels.outlined(picture, shades=darkest[buffers.owner])


def camera(yaw: float, pitch: float) -> Transform:
    return space.rotation(yaw=yaw).then(space.rotation(pitch=pitch))


def project(point: Point, yaw: float = 0, pitch: float = 26) -> tuple[float, float]:
    """How far right of and below the foot `render` draws a point."""
    x, y, _ = camera(yaw, pitch).point(point)
    return x, -y


@dataclass(frozen=True)
class _Buffers:
    """Indexed [x, y], as pygame's arrays are."""

    distance: Array
    owner: Array
    band: Array


def _extent(centre: float, reach: float, limit: int) -> slice:
    return slice(max(0, math.floor(centre - reach)), max(0, min(limit, math.ceil(centre + reach))))


def _draw(buffers: _Buffers, solid: Solid, index: int) -> None:
    axes, (centre_x, centre_y, centre_z) = solid.placed
    reach_x, reach_y = (abs(axes[0][i]) + abs(axes[1][i]) + abs(axes[2][i]) for i in (0, 1))
    columns = _extent(centre_x, reach_x, buffers.owner.shape[0])
    rows = _extent(-centre_y, reach_y, buffers.owner.shape[1])
    right = np.arange(columns.start, columns.stop)[:, None] + (0.5 - centre_x)
    upward = -np.arange(rows.start, rows.stop)[None, :] - (0.5 + centre_y)
    inverse = solid.placed.inverse_rows()
    x, y, z = (right * row[0] + upward * row[1] - centre_z * row[2] for row in inverse)
    step = (-inverse[0][2], -inverse[1][2], -inverse[2][2])
    span = rays.trace(solid, (x, y, z), step)
    nearest = (span.enter < span.leave) & (span.enter <= buffers.distance[columns, rows])
    if not nearest.any():
        return
    band = _bands(solid, inverse, span.normal, rays.advance((x, y, z), step, span.enter))
    np.copyto(buffers.distance[columns, rows], span.enter, where=nearest)
    np.copyto(buffers.owner[columns, rows], index, where=nearest)
    np.copyto(buffers.band[columns, rows], band, where=nearest)


def _bands(solid: Solid, inverse: space.Matrix, normal: rays.Vectors, hits: rays.Vectors) -> Array:
    paint = solid.paint
    band: Array
    if paint.band is None:
        x, y, z = (rays.along(normal, column) for column in zip(*inverse, strict=True))
        light = rays.along((x, y, z), LIGHT) / np.sqrt(x * x + y * y + z * z + 1e-18)
        band = np.searchsorted(BAND_EDGES, light) + paint.lift
        band = np.minimum(np.maximum(band, paint.darkest), paint.lightest)
    else:
        band = np.full(hits[0].shape, paint.band)
    if paint.pattern is None:
        return band
    rows = zip(*solid.made.axes, strict=True)
    x, y, z = (rays.along(hits, row) + shift for row, shift in zip(rows, solid.made.offset, strict=True))
    patterned: Array = np.clip(band + np.asarray(paint.pattern(x, y, z), int), 0, 3)
    return patterned


def _colour(buffers: _Buffers, solids: tuple[Solid, ...], crease: float) -> pygame.Surface:
    # The last entry of each table is for empty pixels, whose owner is -1.
    ramps = np.array([solid.paint.ramp for solid in solids] + [[(0, 0, 0)] * 4])
    floors = np.array([solid.paint.darkest if solid.paint.band is None else 3 for solid in solids] + [3])
    shaded = np.zeros(buffers.owner.shape, bool)
    shaded[:, 1:] = buffers.distance[:, 1:] - buffers.distance[:, :-1] > crease
    shaded[:, 1:] &= buffers.owner[:, 1:] != buffers.owner[:, :-1]
    band = buffers.band - (shaded & (buffers.band > floors[buffers.owner]))
    return pixels.from_arrays(ramps[buffers.owner, band], buffers.owner >= 0)


def _stick(picture: pygame.Surface, buffers: _Buffers, mark: Decal) -> None:
    width, height = mark.picture.get_size()
    left = math.floor(mark.point[0] - width / 2 + 0.5)
    top = math.floor(-mark.point[1] - height / 2 + 0.5)
    area = pygame.Rect(left, top, width, height).clip(picture.get_rect())
    for x in range(area.left, area.right):
        for y in range(area.top, area.bottom):
            colour = mark.picture.get_at((x - left, y - top))
            uncovered = buffers.owner[x, y] >= 0 and buffers.distance[x, y] + mark.reach > -mark.point[2]
            if colour.a and uncovered:
                picture.set_at((x, y), colour)
