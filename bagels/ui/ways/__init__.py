"""The page on which a way to play is chosen."""
