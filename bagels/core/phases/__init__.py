"""The phases that a game passes through. Each is an immutable value."""
