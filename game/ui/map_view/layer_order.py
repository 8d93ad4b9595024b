"""Sorts a map's layers into what lies under characters, among them and over them."""

from collections import Counter

from game.content.library import Library
from game.files import limits
from game.files.errors import ContentError
from game.maps.layers import ImageLayer, Layer, MapObject, ObjectLayer, TileLayer, lies_overhead
from game.maps.tilemap import TileMap
from game.ui.map_view.painters import (
    Blended,
    ImagePainter,
    LayerPainter,
    ObjectPainter,
    PlacedObject,
    TilePainter,
    placed_object,
)
from game.ui.map_view.stamps import BODY, SHADOW, WHOLE, Look, Stamps, tint_of

PROPS = "props"


class LayerOrder:
    def __init__(self, library: Library, tilemap: TileMap, zoom: float) -> None:
        _refuse_overdraw(tilemap)
        self._map, self._zoom = tilemap, zoom
        self._stamps = Stamps(library, tilemap)
        self._visible = [
            layer for layer in tilemap.layers if layer.heading.visible and tint_of(layer.heading)[3]
        ]

    def everything(self) -> list[LayerPainter]:
        """Every layer in the file's order, as Tiled shows them, to paint on a clear surface."""
        return [painter for layer in self._visible for painter in self._painters(layer, None)]

    def ground(self) -> list[LayerPainter]:
        """To paint on an opaque surface. The props' contact shadows are part of it."""
        standing = self._standing()
        flat = [layer for layer in self._visible if not any(layer is other for other in standing)]
        shadows = [
            shadow
            for layer in standing
            for shadow in self._figures(
                layer, [item for item in layer.objects if _has_shadow(item)], False, SHADOW
            )
        ]
        painters = [painter for layer in flat for painter in self._painters(layer, False)]
        return [*painters, ObjectPainter(shadows)] if shadows else painters

    def props(self) -> ObjectPainter:
        figures = [
            item for layer in self._standing() for item in self._figures(layer, _drawn(layer), False, BODY)
        ]
        return ObjectPainter(sorted(figures, key=lambda item: item.foot))

    def overhead(self) -> list[LayerPainter]:
        """To paint on a clear surface."""
        return [painter for layer in self._visible for painter in self._painters(layer, True)]

    def _standing(self) -> list[ObjectLayer]:
        """Object layers that characters walk among: `props`, and any other above all the ground."""
        floors = [
            index
            for index, layer in enumerate(self._visible)
            if isinstance(layer, TileLayer) and not layer.heading.is_overhead
        ]
        top = max(floors, default=len(self._visible))
        return [
            layer
            for index, layer in enumerate(self._visible)
            if isinstance(layer, ObjectLayer) and not (layer.heading.is_overhead or layer.heading.is_blended)
            if index > top or layer.heading.mentions(PROPS)
        ]

    def _painters(self, layer: Layer, overhead: bool | None) -> list[LayerPainter]:
        """The part of a layer that is overhead, the part that is not, or for None all of it."""
        heading, painters = layer.heading, self._unblended(layer, overhead)
        return [Blended(painter, heading.blend) for painter in painters] if heading.is_blended else painters

    def _unblended(self, layer: Layer, overhead: bool | None) -> list[LayerPainter]:
        heading, onto_clear = layer.heading, overhead is not False
        if isinstance(layer, TileLayer):
            gids = [
                gid for gid in layer.gids if overhead in (None, lies_overhead(self._map.tile(gid), heading))
            ]
            look = Look(tint_of(heading), onto_clear)
            return [TilePainter(self._map, layer, gids, self._stamps, look, self._zoom)] if gids else []
        if overhead not in (None, heading.is_overhead):
            return []
        if isinstance(layer, ImageLayer):
            pixels = self._stamps.whole(layer.picture, tint_of(heading)) if layer.picture else None
            return [] if pixels is None else [ImagePainter(layer, pixels, self._zoom)]
        figures = self._figures(layer, _drawn(layer), onto_clear, WHOLE)
        return [ObjectPainter(figures)] if figures else []

    def _figures(
        self, layer: ObjectLayer, items: list[MapObject], onto_clear: bool, part: str
    ) -> list[PlacedObject]:
        figures = []
        for item in items:
            if item.placement and item.visible:
                look = Look(
                    tint_of(layer.heading, item.opacity), onto_clear, part if _has_shadow(item) else WHOLE
                )
                figures.append(placed_object(item.placement, self._stamps, look, self._zoom))
        return figures


def _drawn(layer: ObjectLayer) -> list[MapObject]:
    return sorted(layer.objects, key=lambda item: item.position.y if layer.top_down else 0)


def _has_shadow(item: MapObject) -> bool:
    return item.properties.get("shadow") is True


def _refuse_overdraw(tilemap: TileMap) -> None:
    """Huge tiles on a fine grid, or a heap of huge objects, would take hours to paint."""
    width, height = tilemap.pixel_size
    cell = tilemap.tile_width * tilemap.tile_height
    painted = sum(
        min(item.bounds.width, width) * min(item.bounds.height, height)
        for item in tilemap.objects
        if item.gid
    )
    for layer in tilemap.layers:
        if not isinstance(layer, ObjectLayer):
            painted += width * height
        if isinstance(layer, TileLayer):
            areas = {gid: tilemap.tile(gid).area[2] * tilemap.tile(gid).area[3] for gid in layer.gids}
            if max(areas.values(), default=0) > cell:
                painted += sum(areas.get(gid, 0) * count for gid, count in Counter(layer.cells).items())
    if painted > max(limits.OVERDRAW * width * height, 8 * limits.RENDER_PIXELS):
        cause = f"paints over itself too often; the limit is {limits.OVERDRAW} times its area"
        raise ContentError(tilemap.path, cause, remedy="Use fewer layers and fewer oversized tiles")
