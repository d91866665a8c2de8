"""The path of lessons, and what a lesson adds to the window."""
