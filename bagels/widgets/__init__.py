"""The board, the keys, the strip and their style. None of them knows a screen."""
