"""The commands, one module each: arguments in, a call, output out.

Every command's module is imported at each start, so each imports what it needs inside its function.
"""

import io
import sys


def main() -> None:
    from tutor.cli.app import app

    # A character that the terminal's encoding lacks must not end the program.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="tutor" if sys.argv[0].endswith("__main__.py") else None)
