"""What opens beside the board."""
