"""The chance of winning a position, judged from what the player has seen."""
