"""The editors: each player, extended by the author's actions."""
