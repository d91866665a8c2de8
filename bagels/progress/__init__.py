"""Progress: the tallies, the calendar of dailies and the past games."""
