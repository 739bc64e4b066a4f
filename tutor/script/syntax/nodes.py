"""YAML as a tree of texts, lists and mappings, each with its place in the source."""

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
