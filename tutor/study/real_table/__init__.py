"""A game that is played elsewhere, with real cards or in another app: asking for it, and following it."""
