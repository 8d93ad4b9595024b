"""The cast: walk, face and battler sheets, turn icons and data/character.plist."""
