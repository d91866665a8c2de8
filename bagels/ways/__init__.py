"""Ways to Play: the cards that lead to each mode."""
