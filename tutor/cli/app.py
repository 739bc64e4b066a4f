"""The list of commands, and the options that may come before them."""

from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import Signature, signature
from typing import Annotated

import typer

import tutor
from tutor.cli.help import Command, Program
from tutor.cli.launch import Plain, ScreenReader, ThemeName, home_menu, on_terminal, run_player
from tutor.cli.options import Ascii, Encoding, Lang, describe
from tutor.cli.output import Output

_PANELS = {
    "learn": ("play", "practice", "web", "list", "stats"),
    "ask": ("hint", "review", "solve", "show"),
    "write": ("new", "edit", "annotate", "check", "find", "export", "schema"),
}
COMMANDS = {name: panel for panel, names in _PANELS.items() for name in names}
# A command is the function NAME_command in the module of its panel, unless it is long or must start quickly.
_IN_OWN_MODULE = ("show", "check", "export")


def program(words: Sequence[str] | None = None) -> typer.Typer:
    """Build the Typer program. To start quickly, it loads only the commands that `words` name."""
    command_first = bool(words and words[0] in COMMANDS)
    app = typer.Typer(
        cls=Program,
        add_completion=not command_first,
        help=describe("cli.about"),
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(invoke_without_command=True)(_unused if command_first else start)
    for name, panel in COMMANDS.items():
        wanted = words is None or name in words
        module = f"tutor.cli.{name if name in _IN_OWN_MODULE else panel}"
        command = _with_output(getattr(import_module(module), f"{name}_command")) if wanted else _unused
        about, heading = describe(f"cli.{name}"), describe(f"usage.{panel}")
        app.command(name, cls=Command, help=about, rich_help_panel=heading)(command)
    return app


def _unused() -> None:
    pass


def _with_output(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that all commands share. They make the `Output` that a command takes first."""

    def run(
        ctx: typer.Context,
        lang: Lang = None,
        encoding: Encoding = None,
        ascii_only: Ascii = False,
        **options: object,
    ) -> None:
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
    encoding: Encoding = None,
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
