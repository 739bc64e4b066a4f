"""Forwards two names until `tutor.coach` imports them from `tutor.search`."""

from tutor.search.solutions import no_line_wins, nothing_shows

__all__ = ["no_line_wins", "nothing_shows"]
