"""The running game: its state, the functions that change it, and the view state to draw."""
