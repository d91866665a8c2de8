"""Several players: who is playing, who needs help, and moving them between computers."""
