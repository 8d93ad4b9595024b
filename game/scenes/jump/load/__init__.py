"""Reads the stage's data: its crossings, and the rivers, blocks and jumpers that they are made of."""

from game.scenes.jump.load.crossings import Crossing, load_crossing, planned_crossing
from game.scenes.jump.load.scenery import load_scenery

__all__ = ["Crossing", "load_crossing", "load_scenery", "planned_crossing"]
