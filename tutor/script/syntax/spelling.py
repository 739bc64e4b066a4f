"""Writing values as YAML, in the plainest style that any reader of YAML 1.1 or 1.2 reads alike.

A value is a text, a whole number, a truth value, `Verbatim` YAML, or a list or dict of these.
"""

import re
import textwrap
from typing import Any

import yaml

from tutor.script.syntax.parse import TYPESET_SPACES
from tutor.text import printable

WIDTH = 100

_SAFE = r"[^\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]"
_WORDS = re.compile(rf"{_SAFE}+(?:[ {TYPESET_SPACES}]{_SAFE}+)*")
_NOT_PLAIN = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`]|:\s|\s#|:$""")
# PyYAML knows neither these truth values of YAML 1.1 nor these numbers of 1.2.
_TYPED_ELSEWHERE = re.compile(r"[yYnN]|[-+]?(?:[0-9_.]+(?:[eE][-+]?[0-9]+)?|0o[0-7_]+)")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?:]")
_NEEDS_ESCAPE = re.compile(rf'["\\]|(?!{_SAFE}| ).', re.DOTALL)
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_RESOLVER = yaml.resolver.Resolver()


class Verbatim(str):
    """YAML that is written as it is. Its further lines are indented as if its key stood in column 0."""

    __slots__ = ()


class VerbatimItem(Verbatim):
    """An item of a block list that is written as it is, with its dash and the comments above it."""

    __slots__ = ()


def storable(text: str) -> str:
    """The text with plain line ends, and without the control characters that no game file may hold."""
    lines = re.sub("\r\n?", "\n", text).split("\t")
    return "\t".join(map(printable, lines))


def inline(value: Any, flow: bool = False) -> str:
    """The value on one line. With `flow`, it is to stand inside brackets."""
    if isinstance(value, Verbatim):
        return value
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(k, True)}: {inline(v, True)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    return value if _can_be_plain(value, flow) else _quoted(value)


def entry(key: Any, value: Any, indent: int) -> str:
    """`key: value` for a key that will stand in column `indent`, counted from 0."""
    return f"{inline(key)}:{after_colon(value, indent, len(inline(key)))}"


def after_colon(value: Any, indent: int, key_length: int) -> str:
    """All that follows the colon of a key in column `indent`."""
    margin = "\n" + " " * (indent + 2)
    if isinstance(value, dict) and value:
        return "".join(margin + entry(key, inner, indent + 2) for key, inner in value.items())
    if isinstance(value, list) and value:
        return "".join(margin + item(inner, indent + 2) for inner in value)
    line = " " + _indented(inline(value), indent)
    if type(value) is str and ("\n" in value or indent + key_length + len(line) >= WIDTH):
        return _block_text(value, margin) or line
    return line


def item(value: Any, indent: int) -> str:
    """`- value` for a dash that will stand in column `indent`."""
    if not isinstance(value, dict):
        return _indented(value if isinstance(value, VerbatimItem) else "- " + inline(value), indent)
    margin = "\n" + " " * (indent + 2)
    return "- " + margin.join(entry(key, inner, indent + 2) for key, inner in value.items())


def needs_block(value: Any) -> bool:
    """Whether the value cannot stand inside brackets."""
    if isinstance(value, dict):
        return any(map(needs_block, value.values()))
    if isinstance(value, list):
        return any(map(needs_block, value))
    return isinstance(value, VerbatimItem)


def all_quoted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: all_quoted(inner) for key, inner in value.items()}
    return Verbatim(_quoted(value)) if type(value) is str else value


def _indented(text: str, indent: int) -> str:
    return re.sub(r"\n(?=.)", "\n" + " " * indent, text)


def _can_be_plain(text: str, flow: bool) -> bool:
    if not _WORDS.fullmatch(text) or _NOT_PLAIN.search(text) or (flow and _NOT_PLAIN_IN_FLOW.search(text)):
        return False
    # Our reader takes `No` and `1.10` as text, but other programs that read the file would not.
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return tag.endswith(":str") and not _TYPED_ELSEWHERE.fullmatch(text)


def _quoted(text: str) -> str:
    escaped = _NEEDS_ESCAPE.sub(lambda found: _ESCAPES.get(found[0], f"\\u{ord(found[0]):04X}"), text)
    return f'"{escaped}"'


def _block_text(text: str, margin: str) -> str | None:
    """Paragraphs as wrapped lines below `>`, and other lines below `|`, if they have no unusual spaces."""
    paragraphs, lines = text.split("\n\n"), text.split("\n")
    if all(map(_WORDS.fullmatch, paragraphs)):
        wrapper = textwrap.TextWrapper(
            max(40, WIDTH - len(margin)), break_long_words=False, break_on_hyphens=False
        )
        # YAML makes only a line break of one blank line, and without the `-` it adds another at the end.
        return " >-" + "\n\n".join(margin + margin.join(wrapper.wrap(part)) for part in paragraphs)
    if text == text.strip() and all(_WORDS.fullmatch(line.lstrip(" ")) for line in lines if line):
        return " |-" + "".join(margin + line if line else "\n" for line in lines)
    return None
