"""The rules of puzzles, and a search over their states."""
