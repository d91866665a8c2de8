"""Choosing a player, and the table of them all."""
