"""What the engine writes into a game file: a lesson, a review, or a win."""
