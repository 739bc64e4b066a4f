"""From GAME, `--at` and `--then` to a place in a game."""

import sys

from tutor.rules import IllegalMove, UnreadableMove
from tutor.rules.notation import excerpt
from tutor.script import Source, read_game, read_source
from tutor.script.source import MAX_BYTES
from tutor.study import Cursor
from tutor.text import Message


def source_of(game: str) -> Source:
    return (
        Source.decode("<stdin>", sys.stdin.buffer.read(MAX_BYTES + 1)) if game == "-" else read_source(game)
    )


def open_cursor(game: str, at: int | None, then: list[str] | None = None) -> Cursor:
    """`at=None` is the end of the main line."""
    cursor = Cursor(read_game(source_of(game)))
    cursor.go(at)
    play_all(cursor, then)
    return cursor


def play_all(cursor: Cursor, then: list[str] | None) -> None:
    for text in then or ():
        try:
            cursor.play(text)
        except UnreadableMove:
            raise
        except IllegalMove as error:
            raise IllegalMove(Message("file.illegal", move=excerpt(text), why=error.message)) from None
