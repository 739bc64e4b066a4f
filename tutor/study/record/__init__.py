"""The learner's record, in SQLite: every game, quiz and puzzle, what is due, and what they add up to."""
