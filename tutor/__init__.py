"""Annotated Klondike games, and an engine that checks every move and explains its hints."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.coach.advice import Hint
    from tutor.coach.hints import hint
    from tutor.rules import Card, IllegalMove, Move, Table
    from tutor.script import Game, GameError, load, loads
    from tutor.search import Solution, solve

__version__ = "0.1.0"
__all__ = [
    "Card",
    "Game",
    "GameError",
    "Hint",
    "IllegalMove",
    "Move",
    "Solution",
    "Table",
    "hint",
    "load",
    "loads",
    "solve",
]

# Each name is imported on first use, so that a command loads only the layers that it needs.
_HOMES = {
    "rules": ("Card", "IllegalMove", "Move", "Table"),
    "script": ("Game", "GameError", "load", "loads"),
    "search": ("Solution", "solve"),
    "coach.advice": ("Hint",),
    "coach.hints": ("hint",),
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            globals()[name] = value = getattr(import_module(f"tutor.{home}"), name)
            return value
    raise AttributeError(f"module 'tutor' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
