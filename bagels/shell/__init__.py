"""Start-up, the controller, the window, its keys, and the list of screens."""
