"""Puzzles: tables from played games at which one decision matters, and can be found from what is visible."""
