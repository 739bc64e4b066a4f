"""The commands, one module each: arguments in, a call, output out.

The help imports every command's module, so each imports what it needs inside its function.
"""

import gc
import io
import sys


def main() -> None:
    # Importing makes many objects and no garbage. Looking for it less often saves a tenth of the start.
    gc.set_threshold(200_000)
    from tutor.cli.app import program

    # A character that the terminal's encoding lacks must not end the program.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app = program(*sys.argv[1:2])
    app(prog_name="tutor" if sys.argv[0].endswith("__main__.py") else None)
