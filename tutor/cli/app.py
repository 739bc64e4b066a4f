"""The list of commands, and the options that may come before them."""

from collections.abc import Callable
from importlib import import_module
from inspect import Signature, signature
from typing import Annotated

import typer

import tutor
from tutor.cli.help import Command, Program
from tutor.cli.launch import Plain, ScreenReader, ThemeName, home_menu, on_terminal, run_player
from tutor.cli.options import Ascii, Lang, describe
from tutor.cli.output import Output

# Each command is the function of its module's name.
COMMANDS = {
    "list": "listing",
    **{name: name for name in ("play", "show", "hint", "solve", "review", "check", "new", "edit", "export")},
}


def program(first_argument: str = "") -> typer.Typer:
    """If the first argument names a command, all else is left out, which makes for a quicker start."""
    named = first_argument in COMMANDS
    app = typer.Typer(
        cls=Program,
        add_completion=not named,
        help=describe("cli.about"),
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(invoke_without_command=True)((lambda: None) if named else start)
    for name in [first_argument] if named else COMMANDS:
        command = getattr(import_module(f"tutor.cli.commands.{COMMANDS[name]}"), COMMANDS[name])
        about = describe(f"cli.{name}")
        app.command(name, cls=Command, help=about, short_help=about)(_with_output(command))
    return app


def _with_output(command: Callable[..., None]) -> Callable[..., None]:
    """The command with the options that all share, which make the `Output` that it takes first."""

    def run(ctx: typer.Context, lang: Lang = None, ascii_only: Ascii = False, **options: object) -> None:
        with Output(ctx) as out:
            command(out, **options)

    (_, *own), (context, *shared, _) = (signature(each).parameters.values() for each in (command, run))
    vars(run)["__signature__"] = Signature([context, *own, *shared])
    return run


def _print_version(wanted: bool) -> None:
    if wanted:
        from tutor.search import COMPILED

        engine = describe("cli.compiled" if COMPILED else "cli.interpreted")
        print(f"klondike-tutor {tutor.__version__} ({engine})")
        raise typer.Exit


ShowVersion = Annotated[
    bool, typer.Option("--version", help=describe("cli.version"), callback=_print_version, is_eager=True)
]


def start(
    ctx: typer.Context,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
    lang: Lang = None,
    ascii_only: Ascii = False,
    version: ShowVersion = False,
) -> None:
    if ctx.invoked_subcommand is not None:
        return
    if not (on_terminal() or plain or screen_reader):
        print(ctx.get_help())
        return
    with Output(ctx) as out:
        run_player(out, home_menu())
