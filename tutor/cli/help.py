"""Typer's frame round our help texts, in the reader's language and without programmers' notation."""

import re
from typing import Any

from typer.core import TyperCommand, TyperGroup

from tutor.cli.options import describe

_HEADINGS = "(?m)^(Usage|Arguments|Options|Commands):"
# The braces around a required argument, and the notes on what the help says in words.
_CLUTTER = r"(?<= )\{(?=[A-Z]+\})|(?<=[A-Z])\}|\s+\[(?:required|1<=x<=3)\]"
_TYPES = r"<(?:str|list\[str\])>"
_TYPERS_OPTIONS = ("help", "install_completion", "show_completion")


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # A table whose first column is empty starts with a dash, and so does Solvitaire's printed board.
        # After a space, it is taken for no option.
        return super().parse_args(ctx, [re.sub(r"^(?=-\s*[|;]|--- )", " ", arg) for arg in args])

    def get_params(self, ctx: Any) -> list[Any]:
        params: list[Any] = super().get_params(ctx)
        for param in params:
            param.show_default = False
            if param.name in _TYPERS_OPTIONS:
                param.help = describe(f"usage.{param.name.replace('_', '-')}")
        return params

    def get_help(self, ctx: Any) -> str:
        text = re.sub(_TYPES, lambda found: " " * len(found[0]), re.sub(_CLUTTER, "", super().get_help(ctx)))
        return re.sub(_HEADINGS, lambda found: describe(f"usage.{found[1].lower()}"), text)


class Program(TyperGroup, Command):
    """The same for the program's own help."""
