"""Keeping unsaved work when an editor ends in any way but by the author's choice."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from tutor.script import CannotWrite
from tutor.script.edit.game_file import GameFile
from tutor.text import Message

# SIGBREAK is Ctrl+Break on Windows. A console that closes there ends Python before any handler has run.
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGHUP", "SIGTERM", "SIGQUIT", "SIGBREAK")]


@contextmanager
def recovering(
    game_file: GameFile, tell: Callable[[Message], None], collect: Callable[[], None] = lambda: None
) -> Iterator[None]:
    """`collect` first puts into the game what is still being typed."""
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
    """Gives the handlers that there were."""
    if threading.current_thread() is not threading.main_thread():
        return {}
    return {number: signal.signal(number, handler) for number in _ENDINGS}
