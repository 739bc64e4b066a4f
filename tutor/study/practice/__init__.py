"""Practice without end: the puzzles, the learner's own mistakes, and the deal of the day."""
