"""The solver and the planner."""
