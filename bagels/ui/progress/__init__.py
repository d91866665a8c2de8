"""The Progress page: the tally, the wins, the trend, the calendar and the games."""
