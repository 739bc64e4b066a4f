"""What there is to choose from outside a game: the course, and the record."""
