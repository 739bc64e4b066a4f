"""The arguments and options that commands share."""

import re
import sys
from typing import Annotated

import typer

from tutor.text import LANGUAGES, MessageError, Voice, language_code, locale_language, to_ascii


def _help_language() -> str:
    """The language of the help. It is needed before the arguments are parsed, so this looks for `--lang`."""
    given = re.findall(rf"--lang[ =]({'|'.join(LANGUAGES)})\b", " ".join(sys.argv[1:]).lower())
    return given[-1] if given else locale_language()


_HELP_VOICE = Voice(_help_language())


def describe(code: str, /, **facts: object) -> str:
    """A help text from the catalogues."""
    text = _HELP_VOICE.say(code, **facts)
    return to_ascii(text) if "--ascii" in sys.argv else text


def _complete_game(incomplete: str) -> list[str]:
    from glob import escape, glob

    from tutor.script import bundled_course

    paths = glob(escape(incomplete) + "*.y*ml") + glob(escape(incomplete) + "*/")  # noqa: PTH207
    return [name for name in bundled_course().lessons if name.startswith(incomplete)] + sorted(paths)


def _language(text: str | None) -> str | None:
    if text is not None and not language_code(text):
        raise typer.BadParameter(describe("cli.lang-choice", known=LANGUAGES))
    return text and language_code(text)


def _encoding(name: str | None) -> str | None:
    if name is not None:
        from tutor.script.source import check_encoding

        try:
            check_encoding(name)
        except MessageError as error:
            raise typer.BadParameter(_HELP_VOICE.word(error.message)) from None
    return name


_GAME = typer.Argument(metavar="GAME", help=describe("cli.game"), autocompletion=_complete_game)

GameName = Annotated[str, _GAME]
GameOrTable = Annotated[
    str | None, typer.Argument(metavar="GAME", help=describe("entry.game"), autocompletion=_complete_game)
]
GameNames = Annotated[
    list[str], typer.Argument(metavar="GAME...", help=describe("cli.game"), autocompletion=_complete_game)
]
At = Annotated[int | None, typer.Option("--at", metavar="N", help=describe("cli.at"))]
Then = Annotated[list[str] | None, typer.Option("--then", metavar="MOVE", help=describe("cli.then"))]
Pick = Annotated[int | None, typer.Option("--pick", metavar="N", help=describe("cli.pick"))]
AsJson = Annotated[bool, typer.Option("--json", help=describe("cli.json"))]
Lang = Annotated[
    str | None,
    typer.Option(
        "--lang", metavar="|".join((*LANGUAGES, "..")), help=describe("cli.lang"), callback=_language
    ),
]
Encoding = Annotated[
    str | None, typer.Option("--encoding", metavar="NAME", help=describe("cli.encoding"), callback=_encoding)
]
Ascii = Annotated[bool, typer.Option("--ascii", help=describe("cli.ascii"))]
Force = Annotated[bool, typer.Option("--force", help=describe("author.force"))]
