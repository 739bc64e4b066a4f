"""The `tutor` program: its commands, and what they share."""

import errno
import gc
import io
import os
import sys


def main() -> None:
    # Importing makes many objects and no garbage. Looking for it less often saves a tenth of the start.
    gc.set_threshold(200_000)
    from tutor.cli.app import program

    _prepare_streams()
    completing = os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS", "")
    app = program([*sys.argv[1:], *completing.split()])
    try:
        try:
            app(prog_name="tutor" if sys.argv[0].endswith("__main__.py") else None)
        finally:
            sys.stdout.flush()
    except OSError as error:  # a closed pipe, or a full disk behind standard output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes once more at its exit
        sys.exit(1 if _is_closed_pipe(error) else f"tutor: {error}")


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _prepare_streams() -> None:
    """Make sure that neither a closed stream nor a character that it cannot encode ends the program."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
