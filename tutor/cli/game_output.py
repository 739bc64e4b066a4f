"""Where `new` and `find` put their game file: under a name that is free, or with `-` on standard output."""

import sys

from tutor.script import refuse_to_overwrite, write_atomically


def require_free(file: str, force: bool) -> None:
    """Raise `CannotWrite` if the file exists. Call it before a search too, so that nobody waits in vain."""
    if file != "-" and not force:
        refuse_to_overwrite(file)


def write_game(file: str, text: str, force: bool) -> None:
    """Write a game in UTF-8, to a file or to standard output. Raises `CannotWrite`."""
    require_free(file, force)
    if file == "-":
        sys.stdout.buffer.write(text.encode())
    else:
        write_atomically(file, text.encode())
