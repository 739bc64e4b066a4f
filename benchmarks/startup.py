"""How soon the program answers, against the least that its libraries allow. Needs a POSIX terminal.

    python benchmarks/startup.py [--runs 15]

Each program runs in a terminal of its own, by turns with its baseline, and is timed until its text arrives.
"""

import argparse
import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager

import tutor

MAX_RATIO = 1.3
MAX_STEP_MS = 50
TIMEOUT = 30

EMPTY_APP = """
import typer
from textual.app import App
from textual.widgets import Static

class Empty(App):
    def compose(self):
        yield Static("ready")

def main():
    Empty().run()

typer.run(main)
"""
TRIVIAL_COMMAND = """
import typer, yaml
from rich.console import Console

def main():
    Console().print("ready")

typer.run(main)
"""
TUTOR = ("-m", "tutor")
# What is timed, and its baseline: each with its arguments and the text that ends the wait.
RACES = {
    "tutor play, first screen": (((*TUTOR, "play"), b"Foundations"), (("-c", EMPTY_APP), b"ready")),
    "tutor, the course": ((TUTOR, b"The course"), (("-c", EMPTY_APP), b"ready")),
    "tutor show sample": (((*TUTOR, "show", "sample"), b"Foundations"), (("-c", TRIVIAL_COMMAND), b"ready")),
}


@contextmanager
def terminal(arguments: tuple[str, ...], width: int = 80, height: int = 24, data: str = "") -> Iterator[int]:
    """Without a folder for its `data`, the program gets an empty one."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))
    with tempfile.TemporaryDirectory() as empty:
        settings = {"TERM": "xterm-256color", "LANGUAGE": "en", "TUTOR_DATA_DIR": data or empty}
        settings |= {"COLUMNS": str(width), "LINES": str(height), "PYTHONDONTWRITEBYTECODE": ""}
        streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
        with subprocess.Popen([sys.executable, *arguments], env=os.environ | settings, **streams) as process:
            try:
                yield ours
            finally:
                process.kill()
                os.close(ours)
                os.close(theirs)


def wait_for(screen: int, text: bytes) -> None:
    seen = b""
    while text not in seen:
        if not select.select([screen], [], [], TIMEOUT)[0]:
            raise TimeoutError(f"{text!r} did not appear after {seen[-500:]!r}")
        seen += os.read(screen, 1 << 16)


def start_ms(arguments: tuple[str, ...], text: bytes, data: str = "") -> float:
    started = time.perf_counter()
    with terminal(arguments, data=data) as screen:
        wait_for(screen, text)
        return 1000 * (time.perf_counter() - started)


def steps_ms(width: int, height: int) -> Iterator[tuple[float, float]]:
    """For each move of the sample game: from the key to the end of the frame that shows the move, and to the
    last byte of any frame that follows, such as one for a scroll bar."""
    moves = len(tutor.load("sample").moves)
    with terminal((*TUTOR, "play"), width, height) as screen:
        wait_for(screen, b"Foundations")
        last_byte(screen, quiet=1)
        for number in range(1, moves + 1):
            os.write(screen, b"\x1b[6~" * 3)  # past any unread text, which the arrow key would show first
            last_byte(screen)
            started = time.perf_counter()
            os.write(screen, b"\x1b[C")
            wait_for(screen, b"%d/%d" % (number, moves))
            drawn = last_byte(screen, quiet=0.005)
            yield 1000 * (drawn - started), 1000 * (last_byte(screen) - started)


def last_byte(screen: int, quiet: float = 0.2) -> float:
    """The time at which the output ended."""
    last = time.perf_counter()
    while select.select([screen], [], [], quiet)[0]:
        os.read(screen, 1 << 16)
        last = time.perf_counter()
    return last


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=15)
    runs, met = parser.parse_args().runs, []
    for name, (program, baseline) in RACES.items():
        pairs = [(start_ms(*program), start_ms(*baseline)) for _ in range(runs)]
        ours, theirs = map(min, zip(*pairs, strict=True))
        met.append(ours / theirs <= MAX_RATIO)
        print(
            f"{name:<26}{ours:5.0f} ms, baseline {theirs:4.0f} ms, ratio {ours / theirs:.2f} (best of {runs})"
        )
    for width, height in ((80, 24), (140, 45)):
        drawn, settled = map(statistics.median, zip(*steps_ms(width, height), strict=True))
        met.append(drawn <= MAX_STEP_MS)
        name = f"a step at {width}x{height}"
        print(f"{name:<26}{drawn:5.0f} ms, all quiet after {settled:.0f} ms (medians)")
    print(f"targets (ratio {MAX_RATIO}, step {MAX_STEP_MS} ms):", "met" if all(met) else "MISSED")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
