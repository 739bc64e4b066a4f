"""YAML as a tree of texts, lists and mappings, each with its place in the source.

The tree is built from parser events, because a YAML loader silently turns `No` into False and `010` into 8,
keeps only the last of two equal keys, and can be made to expand aliases without end.
"""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from tutor.script.problems import Report, Span
from tutor.script.source import MAX_STEPS, MAX_VARIATION_DEPTH

_MAX_NESTING = 4 * MAX_VARIATION_DEPTH + 8  # a variation is four levels: list, mapping, list, step
_COMMENT = re.compile(r" *#")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(slots=True, eq=False)
class Node:
    """A bare `Node` stands for something that was refused and has been reported."""

    span: Span


@dataclass(slots=True, eq=False)
class Scalar(Node):
    value: str
    style: str = ""  # "" for plain, or one of ' " > |
    cut: bool = False  # plain, with a `#` comment behind it on its line


@dataclass(slots=True, eq=False)
class Collection(Node):
    """A block collection's span ends where the next token starts; its last child ends where its text does."""

    flow: bool = False
    children: list[Node] = field(default_factory=list)


class Sequence(Collection):
    __slots__ = ()


class Mapping(Collection):
    __slots__ = ()

    @property
    def pairs(self) -> list[tuple[Node, Node]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.value.strip()


def build_tree(text: str, report: Report, loader: Any = yaml.BaseLoader) -> Node:
    """Raises `yaml.YAMLError` for bad syntax, and `GameError` past the limits."""
    documents = Sequence(Span())
    stack: list[Collection] = [documents]
    steps = 0
    for event in yaml.parse(text, loader):
        if isinstance(event, yaml.CollectionEndEvent):
            _close(stack.pop(), event)
        elif isinstance(event, yaml.NodeEvent):
            node = _node(event, text, report)
            stack[-1].children.append(node)
            steps += _is_line(stack)
            if steps > MAX_STEPS or len(stack[-1].children) > MAX_STEPS:
                raise report.fatal(node.span, "file.too-many-steps", n=MAX_STEPS)
            if isinstance(node, Collection):
                stack.append(node)
            if len(stack) > _MAX_NESTING:
                raise report.fatal(node.span, "file.too-deep", n=MAX_VARIATION_DEPTH)
    root, *others = [node for node in documents.children if not is_blank(node)] or [Scalar(Span(), "")]
    for other in others:
        report.error(other.span, "file.second-document")
    return root


def _is_line(stack: list[Collection]) -> bool:
    """Whether the innermost open collection is the value of a `moves` key."""
    key = stack[-2].children[-2:][0] if len(stack) > 1 and isinstance(stack[-2], Mapping) else None
    return isinstance(key, Scalar) and key.value.lower() == "moves"


def _close(node: Collection, event: Any) -> None:
    node.span = node.span._replace(end=event.end_mark.index)


def _node(event: Any, text: str, report: Report) -> Node:
    start = event.start_mark
    span = Span(start.index, event.end_mark.index, start.line + 1, start.column + 1)
    refused = event.anchor is not None or event.tag is not None
    if refused:
        report.error(span, "file.special-start", sign=text[span.start])
    if isinstance(event, yaml.CollectionStartEvent):
        kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
        return kind(span, bool(event.flow_style))
    if refused:
        return Node(span)
    if control := _CONTROL.search(event.value):
        report.error(span, "file.control", code=ord(control[0]))
        return Node(span)
    cut = not event.style and bool(_COMMENT.match(text, span.end))
    return Scalar(span, event.value, event.style or "", cut)
