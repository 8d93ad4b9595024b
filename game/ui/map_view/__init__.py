"""Draws Tiled maps."""

from game.ui.map_view.view import MapView, Sprite, lights_of

__all__ = ["MapView", "Sprite", "lights_of"]
