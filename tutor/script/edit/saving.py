"""Writing a file so that nothing is lost: to a crash, to a full disk, or by overwriting another's work."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from tutor.script.source import MAX_BYTES
from tutor.text import Message, MessageError

_CAUSES = {
    errno.ENOSPC: "file.disk-full",
    errno.EDQUOT: "file.disk-full",
    errno.ENOENT: "file.no-folder",
    errno.ENOTDIR: "file.no-folder",
    errno.EISDIR: "file.is-folder",
    errno.EACCES: "file.read-only",
    errno.EPERM: "file.read-only",
    errno.EROFS: "file.read-only",
}


class CannotWrite(MessageError):
    """A file could not be written. Whatever it held before is still there."""


def write_atomically(path: str | os.PathLike[str], data: bytes, like: Path | None = None) -> None:
    """Create or replace the file, keeping any symlink to it. Raises `CannotWrite`.

    It keeps its permissions, or gets those of the file `like`.
    """
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a device or a pipe must not be replaced, and a folder refuses
        else:
            _replace(Path(os.path.realpath(path)), data, like)
    except OSError as error:
        why = Message(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror
        raise CannotWrite(Message("file.unwritable", file=os.fspath(path), why=why)) from None


def refuse_to_overwrite(path: str, own: bytes | None = None, can_force: bool = True) -> None:
    """Raise `CannotWrite` if writing a game to this path would replace someone's work.

    `own` is what the writer last read from this file or wrote to it. With `can_force`, the message mentions
    the command's option for writing all the same.
    """
    if bytes_at(path) not in (None, own):
        unknown = "file.exists" if can_force else "file.taken"
        raise CannotWrite(Message(unknown if own is None else "file.changed-meanwhile", file=path))


def bytes_at(path: str) -> bytes | None:
    """A file's bytes, for comparing. None if it is no ordinary file, and empty if it cannot be read."""
    if not os.path.isfile(path):  # noqa: PTH113  (unlike Path.is_file, it never raises)
        return None
    with suppress(OSError), Path(path).open("rb") as file:
        return file.read(MAX_BYTES + 1)
    return b""


def _replace(target: Path, data: bytes, like: Path | None) -> None:
    # Renaming needs leave from the folder alone, so it would go past a file that was made read-only.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # there may be no old file, or no permissions on this file system
                shutil.copymode(like or target, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
