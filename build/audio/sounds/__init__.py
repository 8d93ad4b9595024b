"""The effects of each part of the game, by the names that its code plays."""
