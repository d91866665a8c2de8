"""What the coach says. None of it is loaded until the coach is asked."""
