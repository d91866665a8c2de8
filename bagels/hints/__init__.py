"""Help during a game: the coach's questions, its tricks and its guesses."""
