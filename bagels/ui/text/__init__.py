"""Everything that the game says, in the player's language."""
