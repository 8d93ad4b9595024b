"""The press-to-jump stage: a piece crosses the river, stone by stone."""
