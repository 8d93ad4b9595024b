"""The press-to-jump stage: a lantern crosses the river, stone by stone."""
