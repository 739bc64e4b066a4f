"""YAML as a tree of texts, lists and mappings, and where each of them starts and ends in the source.

A comment that is indented more deeply than a key or a dash belongs to that entry or item. If it were left
behind, it could come to follow a `>` text, which would swallow it.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field

from tutor.script.problems import Span


@dataclass(slots=True, eq=False)
class YamlNode:
    """A value with its place. A bare `YamlNode` stands for one that was refused and has been reported."""

    span: Span


@dataclass(slots=True, eq=False)
class YamlScalar(YamlNode):
    value: str
    style: str = ""  # "" for plain, or one of ' " > |
    cut: bool = False  # plain, with a `#` comment behind it on its line
    verbatim: bool = False  # it stands in the source just as it reads
    null: bool = False  # `null` or `~`, whose value is empty


@dataclass(slots=True, eq=False)
class YamlCollection(YamlNode):
    """A list or a mapping. In block style its span reaches to the next token, past the end of its text."""

    flow: bool = False
    children: list[YamlNode] = field(default_factory=list)


class YamlList(YamlCollection):
    __slots__ = ()


class YamlMap(YamlCollection):
    __slots__ = ()

    @property
    def pairs(self) -> list[tuple[YamlNode, YamlNode]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


def find(node: YamlNode, name: str) -> tuple[YamlScalar, YamlNode] | None:
    """A mapping's key of that name, in any letter case, and its value."""
    for key, value in node.pairs if isinstance(node, YamlMap) else ():
        if isinstance(key, YamlScalar) and key.value.strip().lower() == name:
            return key, value
    return None


def value_of(node: YamlNode, name: str) -> YamlNode | None:
    found = find(node, name)
    return found[1] if found else None


def is_blank(node: YamlNode) -> bool:
    return isinstance(node, YamlScalar) and not node.value.strip()


def is_null(node: YamlNode) -> bool:
    """Whether the value is `null` or `~`. A key with that value is as good as left out."""
    return isinstance(node, YamlScalar) and node.null


def scalars(node: YamlNode) -> Iterator[YamlScalar]:
    """Every scalar in the node, in the order of the file."""
    if isinstance(node, YamlCollection):
        for child in node.children:
            yield from scalars(child)
    elif isinstance(node, YamlScalar):
        yield node


_BREAK = r"(?:\r\n|\r|\n)"
_REST_OF_LINE = re.compile(r"[^\r\n]*")
_DASH = re.compile(r"(?:[^#-]|#[^\r\n]*+)*+-")
_COLON = re.compile(r"(?:[^#:]|#[^\r\n]*+)*+:")
_COMMENT = re.compile(r"#[^\r\n]*")


def indent_of(node: YamlNode) -> int:
    """The column, from 0, of a block mapping's keys or of a block list's dashes."""
    return node.span.column - 1


def line_start(text: str, offset: int) -> int:
    return max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1


def line_end(text: str, offset: int) -> int:
    return _past(_REST_OF_LINE, text, offset)


def previous_line_end(text: str, offset: int) -> int:
    start = line_start(text, offset)
    return start - (2 if text.endswith("\r\n", 0, start) else 1)


def content_end(text: str, node: YamlNode) -> int:
    """The offset just past the node's last character. Its span may take in blank lines that follow."""
    while isinstance(node, YamlCollection) and node.children and not is_bracketed(text, node):
        node = node.children[-1]
    start, end, *_ = node.span
    return line_end(text, start + len(text[start:end].rstrip(" \r\n"))) if is_block_text(node) else end


def full_end(text: str, node: YamlNode, indent: int) -> int:
    """The end of the last line of a value or item whose key or dash stands in column `indent`.

    That takes in the comments which are indented more deeply. Left behind, one could come to follow a `>`
    text, which would swallow it.
    """
    deeper = re.compile(rf"(?:(?:{_BREAK} *)*?{_BREAK} {{{indent + 1},}}(?:#[^\r\n]*|(?![^\r\n])))*+")
    return _past(deeper, text, line_end(text, content_end(text, node)))


def past_colon(text: str, key: YamlNode) -> int:
    return _past(_COLON, text, key.span.end)


def dash_of(text: str, items: YamlCollection, index: int) -> int:
    """The offset of the dash before an item of a block list."""
    return _past(_DASH, text, content_end(text, items.children[index - 1]) if index else items.span.start) - 1


def is_bracketed(text: str, node: YamlCollection) -> bool:
    """Whether it has brackets of its own. The pair in `[draw: text]` is a flow mapping without any."""
    return node.flow and text[node.span.start] in "[{"


def is_block_text(node: YamlNode) -> bool:
    return isinstance(node, YamlScalar) and node.style in (">", "|")


def find_comments(text: str, root: YamlNode, start: int = 0) -> Iterator[re.Match[str]]:
    """Each comment, from its `#` to the end of its line, from `start` on."""
    done = start
    for scalar in scalars(root):
        # A comment may follow the `>` of a block text.
        until = line_end(text, scalar.span.start) if is_block_text(scalar) else scalar.span.start
        yield from _COMMENT.finditer(text, done, until)
        done = scalar.span.end
    yield from _COMMENT.finditer(text, done)


def comments_by_item(text: str, items: YamlCollection) -> list[list[re.Match[str]]]:
    """For each item of a list, the comments above it, within it and behind it."""
    if items.flow:
        limits = [*(child.span.start for child in items.children[1:]), items.span.end]
        pairs = zip(items.children, limits, strict=False)  # an empty list has a limit too
        ends = [min(line_end(text, content_end(text, child)), limit) for child, limit in pairs]
    else:
        ends = [full_end(text, child, indent_of(items)) for child in items.children]
    found: list[list[re.Match[str]]] = [[] for _ in ends]
    for comment in find_comments(text, items, items.span.start):
        if (index := bisect(ends, comment.start())) == len(ends):
            break
        found[index].append(comment)
    return found


def without_comments(text: str, root: YamlNode) -> str:
    """The text with its comments removed. Every line keeps its number."""
    parts, done = [], 0
    for comment in find_comments(text, root):
        parts.append(text[done : comment.start()].rstrip(" \t"))
        done = comment.end()
    return "".join(parts) + text[done:]


def dedented(text: str, indent: int) -> str:
    """The text with plain line ends, and with up to `indent` spaces taken from each line but the first."""
    return re.sub(rf"{_BREAK} {{0,{indent}}}", "\n", text)


def _past(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset
