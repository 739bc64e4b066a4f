"""The three ways in which a move fails. Catching `IllegalMove` catches them all."""

from tutor.text import MessageError


class IllegalMove(MessageError):
    """The move cannot be played. The message says why, and names no card that is still unseen."""


class UnreadableMove(IllegalMove):
    """The text is not a move."""


class AmbiguousMove(IllegalMove):
    """The text fits more than one move."""
