"""Editions number the game's data. It gets a new one whenever a release would change a stored replay."""

FIRST_EDITION = 1
CURRENT_EDITION = 3
