"""What standard error says while a search runs."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tutor.text import Voice


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows a status. On a terminal each replaces the last, and the last is wiped."""
    in_place, width = sys.stderr.isatty(), 0

    def show(text: str) -> None:
        nonlocal width
        width = max(width, len(text))
        sys.stderr.write(f"\r{text:<{width}}\r" if in_place else f"{text}\n")
        sys.stderr.flush()

    try:
        yield show
    finally:
        if in_place and width:
            show("")


@contextmanager
def search_progress(voice: Voice, seconds: float) -> Iterator[Callable[[float, int], None]]:
    """Yield a function that reports a search's progress once a second."""
    shown = 0

    def report(spent: float, positions: int) -> None:
        nonlocal shown
        if spent >= shown + 1:
            shown = int(spent)
            show(voice.say("solve.progress", spent=shown, seconds=f"{seconds:g}", positions=positions))

    with status_line() as show:
        yield report


@contextmanager
def share_progress(voice: Voice, label: str) -> Iterator[Callable[[float | None], None]]:
    """Yield a function that reports the share done. A pipe or screen reader hears only the label, if any."""

    def report(share: float | None) -> None:
        if label and share and sys.stderr.isatty() and voice.style != "words":
            show(f"{label} {share:.0%}")

    with status_line() as show:
        if label:
            show(label)
        yield report


@contextmanager
def review_progress(voice: Voice, moves: int) -> Iterator[Callable[[int, int], None]]:
    with share_progress(voice, voice.say("review.working", n=moves) + "...") as report:
        yield lambda done, total: report(done / total)
