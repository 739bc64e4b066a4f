"""The ways to play. `activity.py` says what they have in common."""
