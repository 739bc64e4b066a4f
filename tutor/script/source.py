"""A file's text, with all that is needed to write the same bytes again."""

import codecs
import re
from dataclasses import dataclass

from tutor.script.problems import Report, Span

MAX_BYTES = 2_000_000
MAX_STEPS = 20_000
MAX_VARIATION_DEPTH = 50
MAX_ERRORS = 500

_LINE_END = re.compile(r"\r\n|\r|\n")
# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    text: str  # with the file's own line ends, and without its byte order mark
    encoding: str = "utf-8"
    bom: bytes = b""

    @classmethod
    def decode(cls, name: str, data: bytes) -> "Source":
        """Raises `GameError` if the bytes are too many or are not text."""
        if len(data) > MAX_BYTES:
            raise Report(name).fatal(Span(), "file.too-large", megabytes=MAX_BYTES // 1_000_000)
        bom, encodings = next(((b, [e]) for b, e in _BOMS if data.startswith(b)), (b"", _guess(data)))
        if data.startswith(bom * 2):  # from an editor that took the first for text
            bom *= 2
        for encoding in encodings:
            try:
                return cls(name, data[len(bom) :].decode(encoding), encoding, bom)
            except UnicodeDecodeError:
                continue
        raise Report(name).fatal(Span(), "file.not-text")

    @property
    def newline(self) -> str:
        found = _LINE_END.search(self.text)
        return found[0] if found else "\n"

    def encode(self) -> bytes:
        return self.bom + self.text.encode(self.encoding)


def span_at(text: str, offset: int) -> Span:
    lines = _LINE_END.split(text[:offset])
    return Span(offset, offset + 1, len(lines), len(lines[-1]) + 1)


def _guess(data: bytes) -> list[str]:
    """Without a mark, UTF-16 shows in the zero bytes of its Latin letters."""
    head = data[:400]
    if head.count(0) > len(head) // 4:
        return ["utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "cp1252"]
