"""The virtual filesystem, and readers for everything the game loads."""
