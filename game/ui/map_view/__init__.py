"""Draws Tiled maps."""

from game.ui.map_view.view import MapView, Sprite

__all__ = ["MapView", "Sprite"]
