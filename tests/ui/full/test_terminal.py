"""The program in a real pseudo-terminal, which it has to leave as it found it."""

import os
import select
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios")

BROKEN = "import tutor.cli, tutor.play.cursor; tutor.play.cursor.Cursor.forward = None; tutor.cli.main()"
LEAVES_FULL_SCREEN, SHOWS_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


def read_until(terminal, text):
    seen = b""
    while text not in seen:
        assert select.select([terminal], [], [], 20)[0], seen
        seen += os.read(terminal, 1 << 16)
    return seen


@pytest.mark.parametrize(
    ("program", "key", "status"), [(["-m", "tutor"], b"\x03", 0), (["-c", BROKEN], b"\x1b[C", 1)]
)
def test_the_terminal_is_restored_after_ctrl_c_or_an_error(program, key, status):
    ours, theirs = os.openpty()
    before = termios.tcgetattr(theirs)
    command, env = [sys.executable, *program, "play"], os.environ | {"TERM": "xterm", "LINES": "24"}
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
        try:
            read_until(ours, b"Seven columns")
            assert termios.tcgetattr(theirs) != before
            os.write(ours, key)
            seen = read_until(ours, LEAVES_FULL_SCREEN)
            while process.poll() is None or select.select([ours], [], [], 0)[0]:
                seen += os.read(ours, 1 << 16) if select.select([ours], [], [], 0.05)[0] else b""
        finally:
            process.kill()
    assert (process.returncode, SHOWS_CURSOR in seen, termios.tcgetattr(theirs)) == (status, True, before)
    os.close(ours)
    os.close(theirs)
