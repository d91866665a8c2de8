"""The window: one widget a file, named for what is on screen."""
