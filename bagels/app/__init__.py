"""The running game: its state, the commands that change it, and the view state to draw."""
