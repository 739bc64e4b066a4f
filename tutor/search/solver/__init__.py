"""With all cards known: whether a position can be won, and a short way to win it."""
