"""Keeping unsaved work when an editor ends in any way but by the author's choice."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from tutor.script import CannotWrite
from tutor.script.saving import GameFile
from tutor.text import Message

# SIGBREAK is Ctrl+Break on Windows. A console that closes there ends Python before any handler has run.
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM", "SIGQUIT", "SIGBREAK")]


@contextmanager
def recovering(
    game_file: GameFile, tell: Callable[[Message], None], collect: Callable[[], None] = lambda: None
) -> Iterator[None]:
    """Keep unsaved work in a recovery file if the block ends badly. `collect` adds what is being typed."""
    news: list[Message] = []

    def keep() -> None:
        collect()
        if game_file.unsaved and not game_file.abandoned and not news:
            try:
                news.append(Message("editor.recovered", file=game_file.recover()))
            except CannotWrite as error:
                news.append(error.message)

    def end(number: int, _: object) -> None:
        # The work is kept at once, since unwinding may block on a terminal that is gone.
        _handle(signal.SIG_IGN)
        keep()
        raise SystemExit(128 + number)

    previous = _handle(end)
    try:
        yield
    finally:
        _handle(signal.SIG_IGN)
        keep()
        for number, handler in previous.items():
            signal.signal(number, handler)
        for message in news:
            with suppress(OSError):
                tell(message)


def _handle(handler: Any) -> dict[int, Any]:
    """Set the handler of the signals that end a program, and return their earlier handlers."""
    if threading.current_thread() is not threading.main_thread():
        return {}
    return {number: signal.signal(number, handler) for number in _ENDINGS}
