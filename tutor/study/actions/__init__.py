"""What a player can ask for. `table` has a row for each action, and the other modules do the work."""
