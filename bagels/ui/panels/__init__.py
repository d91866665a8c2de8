"""What opens beside the board. None is loaded at start."""
