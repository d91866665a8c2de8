"""The state of the running game, and the functions that change it. Nothing here draws."""
