"""The `tutor` program: its commands, and the options that may come before them."""

from collections.abc import Callable
from typing import Annotated

import typer

import tutor
from tutor.cli.check import check
from tutor.cli.course import course
from tutor.cli.hint import hint
from tutor.cli.options import Ascii, Lang, describe
from tutor.cli.play import play
from tutor.cli.show import show

COMMANDS: dict[str, Callable[..., None]] = {
    "list": course,
    "play": play,
    "show": show,
    "hint": hint,
    "check": check,
}

app = typer.Typer(
    help=describe("cli.about"),
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _name, _command in COMMANDS.items():
    app.command(_name, help=describe(f"cli.{_name}"), short_help=describe(f"cli.{_name}"))(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"klondike-tutor {tutor.__version__}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", help=describe("cli.version"), callback=_print_version, is_eager=True)
]


@app.callback(invoke_without_command=True)
def start(ctx: typer.Context, lang: Lang = None, ascii_only: Ascii = False, version: Version = False) -> None:
    if ctx.invoked_subcommand is None:
        print(ctx.get_help())
