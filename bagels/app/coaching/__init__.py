"""The running game's use of the coach. None of it is loaded until the coach is asked."""
