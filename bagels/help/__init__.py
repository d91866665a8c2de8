"""How to Play, and About."""
