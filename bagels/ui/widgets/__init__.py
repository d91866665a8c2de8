"""Small widgets that know nothing of the game in play."""
