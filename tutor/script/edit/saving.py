"""Writing a file so that a crash or a full disk leaves either the old one or the new one."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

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


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Create or replace the file, keeping its permissions and any symlink to it. Raises `CannotWrite`."""
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # a device or a pipe must not be replaced, and a folder refuses
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        why = Message(_CAUSES[error.errno]) if error.errno in _CAUSES else error.strerror
        raise CannotWrite(Message("file.unwritable", file=os.fspath(path), why=why)) from None


def refuse_to_overwrite(path: str | os.PathLike[str]) -> None:
    """Raises `CannotWrite` if there is a file already, for a command that was not given `--force`."""
    if os.path.isfile(path):  # noqa: PTH113  (unlike Path.is_file, it never raises)
        raise CannotWrite(Message("file.exists", file=os.fspath(path)))


def _replace(target: Path, data: bytes) -> None:
    # Renaming needs leave from the folder alone, so it would go past a file that was made read-only.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    temporary = target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # there may be no old file, or no permissions on this file system
                shutil.copymode(target, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
