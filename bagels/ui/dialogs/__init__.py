"""Windows that open on request. None is loaded at start."""
