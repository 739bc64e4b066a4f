"""Changing YAML by cutting and inserting at its nodes' places, so that every other byte stays as typed."""

import re
from collections.abc import Sequence
from typing import Any

from tutor.script.source import Source
from tutor.script.syntax import spelling
from tutor.script.syntax.nodes import (
    YamlCollection,
    YamlList,
    YamlMap,
    YamlNode,
    comments_by_item,
    content_end,
    dash_of,
    dedented,
    find,
    full_end,
    indent_of,
    is_bracketed,
    line_end,
    past_colon,
    previous_line_end,
)
from tutor.script.syntax.spelling import Verbatim, VerbatimItem

_NEXT_LINE = re.compile(r"(?:\r\n|\r|\n)( *)")


class AppendedItems(list[Any]):
    """Items to add to the list under a key, where a plain list would replace it."""


class Splicer:
    """Collects changes to one text. They must not overlap; those at one place keep their order."""

    def __init__(self, source: Source) -> None:
        self.text = source.text
        self._newline = source.newline
        self._splices: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, done = [], 0
        for start, end, new in sorted(self._splices, key=lambda splice: splice[0]):
            parts += [self.text[done:start], new.replace("\n", self._newline)]
            done = max(done, end)
        return "".join(parts) + self.text[done:]

    def splice(self, start: int, end: int, new: str = "") -> None:
        self._splices.append((start, end, new))

    def spare(self, comments: Sequence[re.Match[str]]) -> None:
        """Where whole lines are being deleted, leave those of the comments that stood in them."""
        for index, (start, end, new) in enumerate(self._splices):
            if not new and (first_line := _NEXT_LINE.match(self.text, start, end)):
                spared = (found[0] for found in comments if start <= found.start() < end)
                self._splices[index] = start, end, "".join(f"\n{first_line[1]}{each}" for each in spared)

    def put(self, mapping: YamlMap, changes: dict[Any, Any]) -> None:
        """Set keys. A dict is merged into a mapping that is there, and `AppendedItems` into a list."""
        fresh = {}
        for name, new in changes.items():
            if found := find(mapping, str(name)):
                self.put_value(mapping, *found, new)
            else:
                fresh[name] = new
        self.add_keys(mapping, fresh, mapping.flow)

    def put_value(self, mapping: YamlMap, key: YamlNode, value: YamlNode, new: Any) -> None:
        filled = isinstance(value, YamlCollection) and bool(value.children)
        if filled and isinstance(value, YamlMap) and isinstance(new, dict):
            self.put(value, new)
        elif filled and isinstance(value, YamlList) and isinstance(new, AppendedItems):
            if value.flow and spelling.needs_block(new):
                self._replace(mapping, key, value, self.items(value) + new)
            else:
                self.insert(value, len(value.children), new)
        else:
            self._replace(mapping, key, value, new)

    def add_keys(self, node: YamlNode, values: dict[Any, Any], flow: bool) -> None:
        """Add keys after a mapping's last entry, or after a bare move that has been given its `move` key."""
        if not values:
            return
        end = content_end(self.text, node)
        if not flow:
            indent = indent_of(node)
            end = full_end(self.text, node, indent)
            entries = (spelling.entry(key, value, indent) for key, value in values.items())
            self.splice(end, end, "".join("\n" + " " * indent + entry for entry in entries))
            return
        if isinstance(node, YamlMap) and is_bracketed(self.text, node):
            end, closer = content_end(self.text, node.children[-1]), ""
        else:
            self.brace(node)
            closer = "}"
        self.splice(end, end, ", " + spelling.inline(self._fitting(values, end))[1:-1] + closer)

    def brace(self, node: YamlNode) -> None:
        self._splices.insert(0, (node.span.start, node.span.start, "{"))

    def drop_key(self, mapping: YamlMap, key: YamlNode) -> None:
        """Remove a key with its value. The mapping must have another key."""
        index = mapping.children.index(key)
        value = mapping.children[index + 1]
        if index == 0:
            self.splice(key.span.start, mapping.children[2].span.start)
        elif mapping.flow:
            self.splice(content_end(self.text, mapping.children[index - 1]), content_end(self.text, value))
        else:
            end = full_end(self.text, value, indent_of(mapping))
            self.splice(previous_line_end(self.text, key.span.start), end)

    def insert(self, items: YamlList, index: int, values: list[Any]) -> None:
        """Insert items at this index. The list must not be empty."""
        indent = indent_of(items)
        if items.flow:
            new = spelling.inline(values)[1:-1]
            at = content_end(self.text, items.children[index - 1]) if index else items.children[0].span.start
            self.splice(at, at, f", {new}" if index else f"{new}, ")
        else:
            at = self._before_item(items, index)
            self.splice(at, at, "".join("\n" + " " * indent + spelling.item(new, indent) for new in values))

    def drop_items(self, items: YamlList, first: int, stop: int | None = None) -> None:
        """Remove the items from `first` up to `stop`. The comments above the first of them stay."""
        dropped, children = items.children[first:stop], items.children
        end = content_end(self.text, dropped[-1])
        if not items.flow:
            start = previous_line_end(self.text, dash_of(self.text, items, first))
            self.splice(start, full_end(self.text, dropped[-1], indent_of(items)))
        elif first:
            self.splice(content_end(self.text, children[first - 1]), end)
        else:
            rest = children[len(dropped) :]
            self.splice(dropped[0].span.start, rest[0].span.start if rest else items.span.end - 1)

    def replace_items(self, items: YamlList, first: int, values: list[Any]) -> None:
        """Replace the items from `first` on with these, which come from `items`."""
        last = items.children[-1]
        if items.flow:
            new = spelling.inline(values)[1:-1]
            self.splice(items.children[first].span.start, content_end(self.text, last), new)
        else:
            self.insert(items, first, values)
            self.splice(self._before_item(items, first), full_end(self.text, last, indent_of(items)))

    def items(self, items: YamlList) -> list[Any]:
        """A list's items as they were typed, each with its comments, to be put somewhere else."""
        if items.flow:
            return [self.typed(child, items) for child in items.children]
        indent, typed = indent_of(items), []
        for index, child in enumerate(items.children):
            dash = dash_of(self.text, items, index)
            above = self.text[self._before_item(items, index) : dash].splitlines()
            body = dedented(self.text[dash : full_end(self.text, child, indent)], indent)
            typed.append(VerbatimItem("\n".join([*filter(None, map(str.strip, above)), body])))
        return typed

    def typed(self, node: YamlNode, parent: YamlCollection) -> Verbatim:
        """A single value, or one in brackets, as it was typed."""
        text = self.text[node.span.start : content_end(self.text, node)]
        if parent.flow:
            return Verbatim(re.sub(r"(?:\r\n|\r|\n) *", "\n  ", text))
        return Verbatim(dedented(text, indent_of(parent)))

    def unbrace(self, mapping: YamlMap) -> None:
        """Give each entry of a flow mapping, which stands in a block list or alone, its own line."""
        indent, end = indent_of(mapping), mapping.span.end
        pairs = ((self.typed(key, mapping), self.typed(value, mapping)) for key, value in mapping.pairs)
        entries = (spelling.entry(key, value, indent).rstrip() for key, value in pairs)
        margin = "\n" + " " * indent
        self.splice(mapping.span.start, end, margin.join(entries))
        if self._before_comment(end):  # behind a plain text, that would look cut
            self.splice(end, self.text.index("#", end), margin)

    def unbracket(self, mapping: YamlMap, key: YamlNode, items: YamlList) -> None:
        """Give each item of a flow list its own line, below the comments that stood above it or behind it."""
        lines = []
        for child, comments in zip(items.children, comments_by_item(self.text, items), strict=True):
            typed: Any = self.typed(child, items)
            if isinstance(child, YamlMap) and not is_bracketed(self.text, child):
                typed = {self.typed(key, child): self.typed(value, child) for key, value in child.pairs}
            end = content_end(self.text, child)
            above = (found[0] for found in comments if not child.span.start <= found.start() < end)
            lines.append(VerbatimItem("\n".join([*above, spelling.item(typed, 0)])))
        self._replace(mapping, key, items, lines)

    def _before_item(self, items: YamlList, index: int) -> int:
        """The end of the line after which a new item of this index would stand."""
        if index:
            return full_end(self.text, items.children[index - 1], indent_of(items))
        return previous_line_end(self.text, items.span.start)

    def _replace(self, mapping: YamlMap, key: YamlNode, value: YamlNode, new: Any) -> None:
        start, end = past_colon(self.text, key), content_end(self.text, value)
        indent = indent_of(mapping)
        if mapping.flow:
            self.splice(start, end, " " + spelling.inline(self._fitting(new, end), flow=True))
        elif isinstance(new, list | dict):
            # What stands behind the old value keeps its line, and the new lines go below.
            below = full_end(self.text, value, indent)
            self.splice(start, end)
            self.splice(below, below, spelling.after_colon(new, indent, 0))
        else:
            new = self._fitting(new, end)
            if full_end(self.text, value, indent) > end:  # a text below `>` would take in what follows
                new = Verbatim(spelling.inline(new))
            self.splice(start, end, spelling.after_colon(new, indent, start - key.span.start - 1))

    def _fitting(self, value: Any, end: int) -> Any:
        """The value to write up to `end`. Before a comment, texts are quoted so as not to look cut short."""
        return spelling.all_quoted(value) if self._before_comment(end) else value

    def _before_comment(self, offset: int) -> bool:
        return self.text[offset : line_end(self.text, offset)].lstrip().startswith("#")
