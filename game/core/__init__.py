"""Pure building blocks: geometry, navigation, seeded random numbers and replays."""
