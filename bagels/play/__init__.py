"""The game in progress, and what every screen with a board shares."""
