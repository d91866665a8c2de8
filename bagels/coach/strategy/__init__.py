"""Best play: which guess to make, and the chance of winning with it."""
