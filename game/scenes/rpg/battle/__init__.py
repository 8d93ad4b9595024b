"""Side-view, turn-based fights: a mode of the RPG scene."""
