"""Annotated Klondike games, and an engine that checks every move and explains its hints.

The public names are those of `tutor.api`. It is imported when one of them is first used, so that the program
loads only the layers that its command needs.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.api import *  # noqa: F403

__version__ = "0.1.0"


def __getattr__(name: str) -> object:
    if find_spec(f"tutor.{name}"):  # `from tutor import search` asks here before it imports the sub-package
        raise AttributeError(f"tutor.{name} has not been imported")
    return getattr(import_module("tutor.api"), name)


def __dir__() -> list[str]:
    return [*import_module("tutor.api").__all__, "__version__"]
