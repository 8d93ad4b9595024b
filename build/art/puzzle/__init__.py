"""The pieces of puzzles, the companions at work on them, and their marks."""
