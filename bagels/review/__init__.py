"""Looking back on a game, or at the solution of a puzzle."""
