"""Typer's help and usage errors in the reader's language. Typer has no catalogues, so its text is reworded.

A sentence that no pattern here knows stays as Typer wrote it.
"""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from tutor.cli.options import describe

_HEADINGS = "(?m)^(Usage|Arguments|Options|Commands):"
# The braces around a required argument, and the notes on what the help says in words.
_CLUTTER = r"(?<= )\{(?=[A-Z]+\})|(?<=[A-Z])\}|\s+\[(?:required|1<=x<=3)\]"
_TYPES = r"<(?:str|list\[str\])>"
_TYPERS_OPTIONS = ("help", "install_completion", "show_completion")
_SENTENCES = {
    "missing": r"^Missing \w+ '(?P<name>[^']+)'.*",
    "no-option": r"^No such option: (?P<name>\S+)",
    "no-command": r"^No such command '(?P<name>[^']*)'\.",
    "did-you-mean": r" (?:\(Possible options:|Did you mean) (?P<names>.*)[)?]$",
    "extra": r"^Got unexpected extra argument\S* \((?P<names>.*)\)$",
    "needs-value": r"^Option '(?P<name>[^']+)' requires an argument\.",
    "takes-no-value": r"^Option '(?P<name>[^']+)' does not take a value\.",
    "bad-value": r"^Invalid value for '?(?P<name>[^':]+)'?: ",
    "whole-number": r"Input should be a valid integer.*",
    "number": r"Input should be a valid number.*",
    "at-most": r"Input should be less than or equal to (?P<n>\d+)",
    "at-least": r"Input should be greater than or equal to (?P<n>\d+)",
    "one-of": r"(?:Value error, )?'.*' is not one of (?P<names>.*), (?P<last>'\w+')\.",
}


class Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _described(super().get_params(ctx))

    def get_help(self, ctx: Any) -> str:
        return _reword_help(super().get_help(ctx))


class Program(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _described(super().get_params(ctx))

    def get_help(self, ctx: Any) -> str:
        return _reword_help(super().get_help(ctx))

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _reporting_wrong_usage(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _reporting_wrong_usage(ctx):
            return super().invoke(ctx)


def _described(params: list[Any]) -> list[Any]:
    for param in params:
        param.show_default = False
        if param.name in _TYPERS_OPTIONS:
            param.help = describe(f"usage.{param.name.replace('_', '-')}")
    return params


def _reword_help(text: str) -> str:
    text = re.sub(_TYPES, lambda found: " " * len(found[0]), re.sub(_CLUTTER, "", text))
    return re.sub(_HEADINGS, lambda found: describe(f"usage.{found[1].lower()}"), text)


@contextmanager
def _reporting_wrong_usage(root: Any) -> Iterator[None]:
    usage_error: Any = typer.BadParameter.__base__  # Typer does not export it
    try:
        yield
    except usage_error as error:
        command = f"{root.command_path} {root.invoked_subcommand or ''}".strip()
        print(describe("usage.error", why=_reword_error(error.format_message())), file=sys.stderr)
        print(describe("usage.try-help", command=command), file=sys.stderr)
        raise typer.Exit(2) from None


def _reword_error(text: str) -> str:
    def reword(key: str, found: re.Match[str]) -> str:
        return describe(f"usage.{key}", **found.groupdict())

    for key, pattern in _SENTENCES.items():
        text = re.sub(pattern, partial(reword, key), text)
    return text.removeprefix("Invalid value: ")
