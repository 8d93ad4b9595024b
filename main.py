# /// script
# dependencies = [
#     "pygame-ce",
#     "pytmx",
# ]
# ///
"""Starts the game, on the desktop and in the browser."""

import asyncio

import pygame  # noqa: F401  (pygbag reads only this file to learn what to load)

from game.launch import launch

asyncio.run(launch())
