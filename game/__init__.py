"""The game's code. docs/architecture.md is the way in."""

from game import renamed

renamed.install()
