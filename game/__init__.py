"""The game's code. docs/architecture.md is the way in."""
