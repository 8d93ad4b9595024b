"""Reads a pack into the definitions that the simulation runs on."""
