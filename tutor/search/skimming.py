"""Forwards a name until `tutor.coach` imports it from `tutor.search`."""

from tutor.search.playouts import foundation_choices

__all__ = ["foundation_choices"]
