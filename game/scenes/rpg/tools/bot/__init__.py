"""Plays the map, its fights and its puzzles through the pointer."""
