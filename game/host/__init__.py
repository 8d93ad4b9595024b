"""One small adapter for each place the game runs."""
