"""Parsing YAML into nodes, and telling its author in plain words which of YAML's traps a syntax error is."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import yaml
from yaml.scanner import ScannerError

from tutor.rules.notation import excerpt, is_whole_move
from tutor.script.problems import GameError, Report, Span
from tutor.script.source import MAX_BYTES, MAX_ERRORS, MAX_STEPS, MAX_VARIATION_DEPTH, Source, span_at
from tutor.script.syntax.nodes import (
    YamlCollection,
    YamlList,
    YamlMap,
    YamlNode,
    YamlScalar,
    is_blank,
    scalars,
)
from tutor.text import Message

# Unicode keeps these two for a program's own use.
_QUESTION_MARK, _STRAY_BOM = "\ufdd0", "\ufdd1"
TYPESET_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f"  # such as the no-break space
_MASKS = dict.fromkeys(f"\t{TYPESET_SPACES}\u2028\u2029", " ") | {
    "?": _QUESTION_MARK,  # a mark or an unknown card, never YAML's sign for a complex key
    "\ufeff": _STRAY_BOM,
}
_FENCE = re.compile(r"^```", re.MULTILINE)  # left by copying from Markdown; it is read as a comment
# Masked, these two would end a plain text: as in "Game #3", and after a colon in a key's value.
_BEFORE_NUMBER_SIGN = re.compile(rf"(?<=[^\s:\]}}'\">|])[{TYPESET_SPACES}](?=#\w)")
_AFTER_COLON = re.compile(rf"(?<=:)[{TYPESET_SPACES}]")
_PLAIN_VALUE = re.compile(r"(?<![^\r\n])[^:{\[\r\n]*+: ([^{}\[\]\r\n]*+)(?![^\r\n])")
_BLOCK_HEAD = re.compile(r"[^\r\n]*+(?:[\r\n]( *))*")
_MOST_TABS = 100
_TABS = re.compile(r"\t[ \t]*+([^#\r\n])?")
_COMMENT_SIGN = re.compile(r"(?<!\S)#")

_MAX_NESTING = 4 * MAX_VARIATION_DEPTH + 8  # a variation is four levels: list, mapping, list, step
_NULLS = ("null", "Null", "NULL", "~")
_COLON = re.compile(r" *:")
_COMMENT = re.compile(r" *#")
_ESCAPED_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

_MAX_REPAIRS = 100
_MAX_REREAD = 2 * MAX_BYTES  # each repair parses all before it again, which must not multiply a file's cost

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What libyaml lacks or reads otherwise: `{key:[`, JSON's escapes for an emoji, directives, and `>#`.
_BEYOND_LIBYAML = re.compile(r'(?<!"):[][{},]|\\(?:u|U0000)[dD][89a-fA-F]|(?<![^\r\n])%|[>|][-+0-9]{0,2}#')
_MAIN_LINE = re.compile(r"^moves:(?:\s|#.*+)*?\n( *)- ", re.IGNORECASE | re.MULTILINE)
_NEXT_KEY = re.compile(r"\n[^-#\s]")
_HASHED_NUMBER = re.compile(r"\{\s*+number: +(#\w+)", re.IGNORECASE)
_SPECIAL_START = re.compile(r"""(?:: +|^ *- +)([*`@%,'"\[>|!&])""")
_QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+["]""", re.DOTALL)
_KEY_LINE = re.compile(
    r" *(?:- +)?(move|say|shows|mark|ask|section|expect|variations|accept|moves|title|summary|language|author"
    r"|highlight|rules|deal|passes|columns|stock|waste|foundations)",
    re.IGNORECASE,
)


def _mask(text: str) -> str:
    """The copy of a text that the parser sees. It has the same length, so every place in it is a true one.

    It hides what YAML would take for syntax against the author's meaning. Tabs become spaces, since PyYAML
    reads them differently with and without libyaml; `_report_tabs` finds those that a game may not have.

    Text copied from a web page has no-break spaces where YAML wants plain ones. They are masked to find the
    layout, and `_unmask_spaces` then gives them back to the values.
    """
    masked = text
    for sign, stand_in in _MASKS.items():
        masked = masked.replace(sign, stand_in)
    return _restored(text, _FENCE.sub("###", masked), _spaces_in_plain_texts(text))


def _unmask_spaces(text: str, masked: str, tree: YamlNode) -> str:
    """The masked text, with the author's own spaces inside each of the tree's values."""
    return _restored(text, masked, (at for node in scalars(tree) for at in _spaces_in(node, text, masked)))


def _restored(text: str, masked: str, places: Iterator[int]) -> str:
    if not any(space in text for space in TYPESET_SPACES):
        return masked
    signs = list(masked)
    for at in places:
        if text[at] in TYPESET_SPACES:
            signs[at] = text[at]
    return "".join(signs)


def _spaces_in_plain_texts(text: str) -> Iterator[int]:
    yield from (found.start() for found in _BEFORE_NUMBER_SIGN.finditer(text))
    for value in _PLAIN_VALUE.finditer(text):
        yield from (found.start() for found in _AFTER_COLON.finditer(text, *value.span(1)))


def _spaces_in(node: YamlScalar, text: str, masked: str) -> Iterator[int]:
    """The offsets of the spaces within a value: between its words, and behind the margin of a block text."""
    start, end, *_ = node.span
    lead = r"[^\s\\]" if node.style == '"' else r"\S"  # a space behind a backslash is an escape
    if node.style in (">", "|") and (head := _BLOCK_HEAD.match(masked, start, end)):
        start, lead = head.end(), rf"\S|[\r\n] {{{len(head[1] or '')}}}"
    for gap in re.compile(rf"(?:{lead})([ {TYPESET_SPACES}]++)(?=\S)").finditer(text, start, end):
        yield from range(*gap.span(1))


def _unmask(value: str) -> str:
    return value.replace(_QUESTION_MARK, "?").replace(_STRAY_BOM, "")


def _report_tabs(text: str, tree: YamlNode | None, report: Report) -> None:
    """Report stray tabs. One that indents raises `GameError`, since other faults may only follow from it."""
    spans = [span_at(text, at) for at in islice(_stray_tabs(text, tree), _MOST_TABS)] if "\t" in text else []
    indents = [span for span in spans if not text[span.start - span.column + 1 : span.start].strip(" -")]
    for span in spans if tree else indents:
        report.error(span, "file.tab")
    if indents:
        raise GameError(report.problems)


def _stray_tabs(text: str, tree: YamlNode | None) -> Iterator[int]:
    """The offsets of the tabs that are not in a quoted or block text, at a comment, or at a line's end."""
    texts = [edge for node in scalars(tree) if node.style for edge in node.span[:2]] if tree else []

    def outside_texts(found: Iterator[re.Match[str]]) -> Iterator[re.Match[str]]:
        return (match for match in found if not bisect(texts, match.start()) % 2)

    for line in re.finditer(r"[^\r\n]+", text):
        tab = next(outside_texts(_TABS.finditer(text, *line.span())), None) if "\t" in line[0] else None
        if tab and tab[1] and not any(outside_texts(_COMMENT_SIGN.finditer(text, line.start(), tab.start()))):
            yield tab.start()


class _TreeBuilder:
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
    value = _unmask(event.value)
    if not event.style and value in _NULLS and not _awaits_key(parent):
        return YamlScalar(span, "", null=True)
    if event.style == '"':  # the only style with escapes; JSON writes an emoji as two of them
        value = value.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        if control := _ESCAPED_CONTROL.search(value):
            report.error(span, "file.control", code=ord(control[0]))
            return YamlNode(span)
    if parent.flow and span.start == span.end:
        span = _gap_in(parent, text) or span
    cut = not event.style and bool(_COMMENT.match(text, span.end))
    verbatim = len(value) == span.end - span.start and text.startswith(event.value, span.start)
    return YamlScalar(span, value, event.style or "", cut, verbatim)


def parse(source: Source, report: Report) -> YamlNode:
    """Parse the source into a tree of nodes. Raises `GameError` if it is not YAML."""
    if control := _CONTROL.search(source.text):
        raise report.fatal(span_at(source.text, control.start()), "file.control", code=ord(control[0]))
    text, found = _mask(source.text), Report(source.name)
    _refuse_long_main_line(text, report)
    try:
        tree = _mended_tree(source.text, text, found)
    except GameError as error:
        _report_tabs(source.text, None, report)
        raise GameError(report.take(error.problems)) from None
    _report_tabs(source.text, tree, report)
    report.take(found.problems)
    return tree


def _refuse_long_main_line(text: str, report: Report) -> None:
    """Raise `GameError` for too many steps. Counting dashes is much quicker than parsing the file."""
    if not (first := _MAIN_LINE.search(text)):
        return
    end = _NEXT_KEY.search(text, first.end())
    dash = re.compile(rf"\n{first[1]}- +\S")
    dashes = dash.finditer(text, first.start(), end.start() if end else len(text))
    if surplus := next(islice(dashes, MAX_STEPS, None), None):
        raise report.fatal(span_at(text, surplus.end() - 1), "file.too-many-steps", n=MAX_STEPS)


def _mended_tree(typed: str, text: str, report: Report) -> YamlNode:
    """Parse the masked text. A colon in prose is reported and replaced, to find later faults too."""
    loader = yaml.BaseLoader if _BEYOND_LIBYAML.search(text) else _LOADER
    reread = 0
    while len(report) < _MAX_REPAIRS and reread <= _MAX_REREAD:
        builder = _TreeBuilder(text, Report(report.file, MAX_ERRORS))
        try:
            tree = builder.build(yaml.parse(text, loader))
        except GameError as error:
            raise GameError(report.take(error.problems)) from None
        except yaml.MarkedYAMLError as error:
            at = error.problem_mark.index + 1 if error.problem_mark else 0
            if text[at - 1 : at + 1] == ": " and typed[at] in TYPESET_SPACES and reread + at <= _MAX_REREAD:
                text, reread = text[:at] + typed[at] + text[at + 1 :], reread + at  # it was no key's colon
                continue
            span, message = _diagnose(text, error, builder.in_brackets)
            report.add(span, message)
            if message.code != "file.colon":
                raise GameError(report.problems) from None
            text = text[: span.start] + ";" + text[span.end :]
            reread += span.start
        except (ValueError, OverflowError):  # without libyaml, for an escape like \UFFFFFFFF
            raise report.fatal(span_at(text, max(0, text.find("\\U"))), "file.bad-escape") from None
        else:
            report.take(builder.report.problems)
            if (spaced := _unmask_spaces(typed, text, tree)) == text:
                return tree
            return _TreeBuilder(spaced, Report(report.file)).build(yaml.parse(spaced, loader))
    raise report.fatal(report.problems[-1].span, "file.too-many-errors", n=len(report))


def _diagnose(text: str, error: yaml.MarkedYAMLError, in_brackets: bool) -> tuple[Span, Message]:
    """Explain a syntax error from its places alone, since its wording differs between builds of PyYAML."""
    span = span_at(text, error.problem_mark.index if error.problem_mark else 0)
    opened = span_at(text, error.context_mark.index) if error.context_mark else span
    line_start, sign = span.start - span.column + 1, text[opened.start : opened.end]
    in_a_token = isinstance(error, ScannerError)
    if in_a_token and sign == ":" and not error.context_mark:
        return span, _stray_colon(text[line_start : span.start], text[:line_start])
    if found := _HASHED_NUMBER.search(text):
        return span_at(text, found.start(1)), Message("deal.hashed-number")
    if in_a_token and (fault := _token_fault(text, opened, span)):
        return fault
    if in_brackets and not in_a_token:
        return opened, Message("file.brackets")
    if found := _SPECIAL_START.search(text[line_start : span.end]):
        return span_at(text, line_start + found.start(1)), Message("file.special-start", sign=found[1])
    return span, Message("file.indent")


def _stray_colon(before: str, above: str) -> Message:
    """Explain an unexpected colon: it is in prose, or its line was taken for more of the value above it."""
    lines = (line.partition(" #")[0].strip() for line in reversed(above.splitlines()))
    line = next((line for line in lines if line and not line.startswith("#")), "")
    name, colon, _ = line.lstrip("- ").partition(": ")
    bare_move = line.startswith("- ") and is_whole_move(name) and not colon
    if not (key := _KEY_LINE.fullmatch(before)):
        swallowed = bare_move and before.lstrip().startswith("- ") and ": " not in before
        return Message("file.step-under-move" if swallowed else "file.colon")
    if colon or bare_move:
        code = "file.key-under-move" if colon else "file.bare-move"
        return Message(code, key=key[1], move=excerpt(name))
    return Message("file.indent")


def _token_fault(text: str, opened: Span, stopped: Span) -> tuple[Span, Message] | None:
    sign = text[opened.start : opened.end]
    if opened == stopped:  # libyaml, which looks ahead, meets its own limit on brackets before we meet ours
        return (opened, Message("file.too-deep", n=MAX_VARIATION_DEPTH)) if sign in ("[", "{") else None
    if sign == '"' and (backslash := text.rfind("\\", max(0, stopped.start - 2), stopped.end)) >= 0:
        return span_at(text, backslash), Message("file.bad-escape")
    if sign in "'\"" and not _QUOTED.match(text, opened.start, stopped.start):
        return opened, Message("file.special-start", sign=sign)
    return None if sign in "&*!>|%" else (opened, Message("file.no-colon"))
