"""Thin views of a study: they draw and pass on commands, and hold no game state."""
