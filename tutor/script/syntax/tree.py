"""Building the tree of nodes from a parser's events.

A YAML loader would not do: it silently turns `No` into False and `010` into 8, keeps only the last of two
equal keys, and can be made to expand aliases without end.
"""

import re
from collections.abc import Iterable
from typing import Any

import yaml

from tutor.script.problems import Report, Span
from tutor.script.source import MAX_STEPS, MAX_VARIATION_DEPTH
from tutor.script.syntax.masking import unmask
from tutor.script.syntax.nodes import YamlCollection, YamlList, YamlMap, YamlNode, YamlScalar, is_blank

_MAX_NESTING = 4 * MAX_VARIATION_DEPTH + 8  # a variation is four levels: list, mapping, list, step
_NULLS = ("null", "Null", "NULL", "~")
_COLON = re.compile(r" *:")
_COMMENT = re.compile(r" *#")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


class TreeBuilder:
    """Builds the nodes of a masked text from a parser's events.

    A YAML loader would not do: it silently turns `No` into False and `010` into 8, keeps only the last of two
    equal keys, and can be made to expand aliases without end.
    """

    def __init__(self, text: str, report: Report) -> None:
        self.text, self.report = text, report
        self._stack: list[YamlCollection] = [YamlList(Span())]  # the documents, and what is open in the last

    @property
    def in_brackets(self) -> bool:
        return self._stack[-1].flow

    def build(self, events: Iterable[Any]) -> YamlNode:
        """The root of the tree. Raises `GameError` for too many steps, or for nesting too deep."""
        stack, report = self._stack, self.report
        lines: list[YamlCollection] = []  # those of the stack that hold steps
        steps = 0
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                parent = stack[-1]
                node = _node(event, parent, self.text, report)
                parent.children.append(node)
                if parent in lines[-1:]:
                    steps += 1
                if steps > MAX_STEPS or len(parent.children) > MAX_STEPS:
                    raise report.fatal(node.span, "file.too-many-steps", n=MAX_STEPS)
                if isinstance(node, YamlCollection):
                    stack.append(node)
                    if _ends_in_a_line(parent):
                        lines.append(node)
                    if len(lines) - 1 > MAX_VARIATION_DEPTH or len(stack) > _MAX_NESTING:
                        raise report.fatal(node.span, "file.too-deep", n=MAX_VARIATION_DEPTH)
            elif isinstance(event, yaml.CollectionEndEvent):
                assert event.end_mark
                closed = stack.pop()
                closed.span = closed.span._replace(end=event.end_mark.index)
                if closed in lines[-1:]:
                    lines.pop()
        return self._only_document()

    def _only_document(self) -> YamlNode:
        documents = [node for node in self._stack[0].children if not is_blank(node)]
        for other in documents[1:]:
            self.report.error(other.span, "file.second-document")
        return documents[0] if documents else YamlScalar(Span(), "")


def _ends_in_a_line(parent: YamlCollection) -> bool:
    """Whether its last child is the value of a `moves` key."""
    key = parent.children[-2] if _awaits_key(parent) else None
    return isinstance(key, YamlScalar) and key.value.strip().lower() == "moves"


def _awaits_key(parent: YamlCollection) -> bool:
    return isinstance(parent, YamlMap) and len(parent.children) % 2 == 0


def _gap_in(flow: YamlCollection, text: str) -> Span | None:
    """The place of a value that a flow mapping leaves out: behind its key. libyaml puts it further on."""
    if not isinstance(flow, YamlMap) or len(flow.children) % 2 == 0:
        return None
    start, end, line, column = flow.children[-1].span
    at = colon.end() if (colon := _COLON.match(text, end)) else end
    on_one_line = not {"\r", "\n"} & set(text[start:end])
    return Span(at, at, line, column + (at - start if on_one_line else 0))


def _node(event: Any, parent: YamlCollection, text: str, report: Report) -> YamlNode:
    start = event.start_mark
    span = Span(start.index, event.end_mark.index, start.line + 1, start.column + 1)
    refused = event.anchor is not None or event.tag is not None
    if refused:
        report.error(span, "file.special-start", sign=text[span.start])
    if isinstance(event, yaml.CollectionStartEvent):
        kind = YamlMap if isinstance(event, yaml.MappingStartEvent) else YamlList
        return kind(span, bool(event.flow_style))
    if refused:
        return YamlNode(span)
    value = unmask(event.value)
    if not event.style and value in _NULLS and not _awaits_key(parent):
        return YamlScalar(span, "", null=True)
    if event.style == '"':  # the only style with escapes; JSON writes an emoji as two of them
        value = value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        if control := _CONTROL.search(value):
            report.error(span, "file.control", code=ord(control[0]))
            return YamlNode(span)
    if parent.flow and span.start == span.end:
        span = _gap_in(parent, text) or span
    cut = not event.style and bool(_COMMENT.match(text, span.end))
    verbatim = len(value) == span.end - span.start and text.startswith(event.value, span.start)
    return YamlScalar(span, value, event.style or "", cut, verbatim)
