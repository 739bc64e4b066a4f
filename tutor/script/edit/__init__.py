"""Writing new games, editing old ones, and saving either."""
