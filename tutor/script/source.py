"""A file's text, with all that is needed to write the same bytes again."""

import codecs
import math
import re
from dataclasses import dataclass
from pathlib import Path

from tutor.script.problems import GameError, Problem, Report, Span
from tutor.text import Message

MAX_BYTES = 2_000_000
MAX_STEPS = 20_000
MAX_VARIATION_DEPTH = 50
MAX_ERRORS = 500

_LINE_END = re.compile(r"\r\n|\r|\n")
# Left to try every encoding, charset_normalizer misreads German.
_ENCODINGS = ["ascii", "utf_8", "cp1252", *(f"utf_{n}{end}" for n in (16, 32) for end in ("", "_le", "_be"))]
_GARBLED = 0.25  # on the library's scale. Nearly any bytes can be read as Windows-1252


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    text: str  # with the file's own line ends, and without its byte order mark
    encoding: str = "utf-8"
    bom: bytes = b""
    pick: int | None = None  # which deal is meant, from 1, where the text holds several

    @classmethod
    def decode(cls, name: str, data: bytes) -> "Source":
        """Raises `GameError` if the bytes are too many, or are not text in one of our encodings."""
        from charset_normalizer import from_bytes

        refuse_too_large(name, data)
        readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
        # Its own ranking takes valid UTF-8 with a sign such as "8D→3" for Windows-1252.
        match = min(
            readings, key=lambda m: ("\0" in str(m), " " not in str(m), m.encoding != "utf_8"), default=None
        )
        if match is None or (match.encoding == "cp1252" and match.chaos > _GARBLED):
            raise Report(name).fatal(Span(), "file.not-text")
        # What is written back keeps its byte order, and ASCII has room for any new text.
        order = "-le" if data.startswith(codecs.BOM_LE) else "-be"
        exact = {"ascii": "utf-8", "utf_16": "utf-16" + order, "utf_32": "utf-32" + order}
        encoding = codecs.lookup(exact.get(match.encoding, match.encoding)).name
        text = str(match).lstrip("\ufeff")
        return cls(name, text, encoding, data.removesuffix(text.encode(encoding)))

    @classmethod
    def read(cls, name: str, missing: Message | None = None) -> "Source":
        """Raises `GameError`, with `missing` as its words if there is no such file."""
        path = Path(name)
        try:
            if path.is_dir():
                raise IsADirectoryError  # which Windows would call a matter of permissions
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except IsADirectoryError:
            raise Report(name).fatal(Span(), "file.folder") from None
        except (FileNotFoundError, NotADirectoryError, ValueError):  # the last: a name that no file can have
            raise GameError([Problem(name, Span(), missing or Message("file.missing"))]) from None
        except PermissionError:
            raise Report(name).fatal(Span(), "file.forbidden") from None
        except OSError as error:
            raise Report(name).fatal(Span(), "file.unreadable", why=error.strerror) from None
        return cls.decode(name, data)

    @property
    def newline(self) -> str:
        found = _LINE_END.search(self.text)
        return found[0] if found else "\n"

    def encode(self) -> bytes:
        return self.bom + self.text.encode(self.encoding)


def span_at(text: str, offset: int) -> Span:
    lines = _LINE_END.split(text[:offset])
    return Span(offset, offset + 1, len(lines), len(lines[-1]) + 1)


def span_within(outer: Span, text: str, start: int, end: int) -> Span:
    """The place of a stretch of `text`, which is what stands at `outer`."""
    inner = span_at(text, start)
    column = inner.column + (outer.column - 1 if inner.line == 1 else 0)
    return Span(outer.start + start, outer.start + end, outer.line + inner.line - 1, column)


def refuse_too_large(name: str, data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise Report(name).fatal(Span(), "file.too-large", megabytes=MAX_BYTES // 1_000_000)
