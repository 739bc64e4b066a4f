"""Parsing a source, and telling its author in plain words which of YAML's traps a syntax error is."""

import re
from itertools import islice

import yaml
from yaml.scanner import ScannerError

from tutor.rules.notation import excerpt, is_whole_move
from tutor.script.problems import GameError, Report, Span
from tutor.script.source import MAX_BYTES, MAX_ERRORS, MAX_STEPS, MAX_VARIATION_DEPTH, Source, span_at
from tutor.script.syntax.masking import TYPESET_SPACES, mask, report_tabs, unmask_spaces
from tutor.script.syntax.nodes import YamlNode
from tutor.script.syntax.tree import TreeBuilder
from tutor.text import Message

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
    r"|highlight"
    r"|rules|deal|passes|columns|stock|waste|foundations)",
    re.IGNORECASE,
)


def parse(source: Source, report: Report) -> YamlNode:
    """Parse the source into a tree of nodes. Raises `GameError` if it is not YAML."""
    if control := _CONTROL.search(source.text):
        raise report.fatal(span_at(source.text, control.start()), "file.control", code=ord(control[0]))
    text, found = mask(source.text), Report(source.name)
    _refuse_long_main_line(text, report)
    try:
        tree = _mended_tree(source.text, text, found)
    except GameError as error:
        report_tabs(source.text, None, report)
        raise GameError(report.take(error.problems)) from None
    report_tabs(source.text, tree, report)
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
        builder = TreeBuilder(text, Report(report.file, MAX_ERRORS))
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
            if (spaced := unmask_spaces(typed, text, tree)) == text:
                return tree
            return TreeBuilder(spaced, Report(report.file)).build(yaml.parse(spaced, loader))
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
