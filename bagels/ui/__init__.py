"""The window. Its widgets draw a view state, and report what was pressed."""
