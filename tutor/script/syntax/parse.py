"""Parsing a source, and telling its author in plain words which of YAML's traps a syntax error is.

PyYAML's own parser says what a text means. libyaml is many times faster, so it goes first where it is
installed, but its answer counts only where the two are known to agree.
"""

import re
from itertools import islice

import yaml

from tutor.script.problems import GameError, Report, Span
from tutor.script.source import MAX_ERRORS, MAX_STEPS, Source, span_at
from tutor.script.syntax.masking import mask, report_tabs
from tutor.script.syntax.nodes import YamlNode
from tutor.script.syntax.tree import build_tree

_MAX_REPAIRS = 100

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# A directive, and a comment that touches a `>` or `|`: only libyaml takes some of these.
_DISPUTED = re.compile(r"(?:^|[\r\n])%|[>|][-+0-9]{0,2}#")
_MAIN_LINE = re.compile(r"^moves:(?:\s|#.*+)*?\n( *)- ", re.IGNORECASE | re.MULTILINE)
_NEXT_KEY = re.compile(r"\n[^-#\s]")
_HASHED_NUMBER = re.compile(r"\{\s*+number: +(#\w+)", re.IGNORECASE)
_SPECIAL_START = re.compile(r"""(?:: +|^ *- +)([*`@%,'"\[>|!&])""")
_KEY_LINE = re.compile(
    r"^ *(?:move|say|shows|mark|ask|section|expect|variations|accept|moves)$", re.IGNORECASE
)


def parse(source: Source, report: Report) -> YamlNode:
    """The source's tree. Raises `GameError` if there is none to be had."""
    if control := _CONTROL.search(source.text):
        raise report.fatal(span_at(source.text, control.start()), "file.control", code=ord(control[0]))
    text, found = mask(source.text), Report(source.name)
    _refuse_long_main_line(text, report)
    try:
        tree = _mended_tree(text, found)
    except GameError as error:
        report_tabs(source.text, None, report)
        raise GameError(report.take(error.problems)) from None
    report_tabs(source.text, tree, report)
    report.take(found.problems)
    return tree


def _refuse_long_main_line(text: str, report: Report) -> None:
    """The dashes of the main line can be counted much sooner than the file can be parsed."""
    if not (first := _MAIN_LINE.search(text)):
        return
    end = _NEXT_KEY.search(text, first.end())
    dash = re.compile(rf"\n{first[1]}- +\S")
    dashes = dash.finditer(text, first.start(), end.start() if end else len(text))
    if surplus := next(islice(dashes, MAX_STEPS, None), None):
        raise report.fatal(span_at(text, surplus.end() - 1), "file.too-many-steps", n=MAX_STEPS)


def _mended_tree(text: str, report: Report) -> YamlNode:
    """A colon in prose is reported and mended in the copy, so that the faults behind it are found too."""
    for repairs in range(_MAX_REPAIRS):
        attempt = Report(report.file, MAX_ERRORS)
        try:
            tree = _quick_tree(text, report.file, repairs > 0) or build_tree(text, attempt, yaml.BaseLoader)
        except GameError as error:
            raise GameError(report.take(error.problems)) from None
        except yaml.MarkedYAMLError as error:
            text = _repair(text, error, report)
        except (ValueError, OverflowError):  # from PyYAML, for an escape like \UFFFFFFFF
            raise report.fatal(span_at(text, max(0, text.find("\\U"))), "file.bad-escape") from None
        else:
            report.take(attempt.problems)
            return tree
    raise report.fatal(report.problems[-1].span, "file.too-many-errors", n=_MAX_REPAIRS)


def _quick_tree(text: str, file: str, expect_colon: bool) -> YamlNode | None:
    """By libyaml, or None if the other parser must decide. It raises only for a limit or a stray colon."""
    if not yaml.__with_libyaml__:
        return None
    doubts = Report(file, MAX_ERRORS)
    try:
        if expect_colon:  # a run that builds nothing finds the next one many times sooner
            yaml.CBaseLoader(text).raw_parse()
        tree = build_tree(text, doubts, yaml.CBaseLoader)
    except (yaml.YAMLError, UnicodeError) as error:
        if _is_stray_colon(error) and not (doubts or _DISPUTED.search(text)):
            raise
        return None
    return None if doubts or _DISPUTED.search(text) else tree


def _is_stray_colon(error: Exception) -> bool:
    return str(getattr(error, "problem", "")).startswith("mapping values are not allowed")


def _repair(text: str, error: yaml.MarkedYAMLError, report: Report) -> str:
    at = error.problem_mark.index if error.problem_mark else 0
    span = span_at(text, at)
    if not _is_stray_colon(error):
        raise _diagnose(text, error, span, report)
    if _KEY_LINE.match(text[at - span.column + 1 : at]):
        raise report.fatal(span, "file.indent")
    report.error(span, "file.colon")
    return text[:at] + ";" + text[at + 1 :]


def _diagnose(text: str, error: yaml.MarkedYAMLError, span: Span, report: Report) -> GameError:
    if found := _HASHED_NUMBER.search(text):
        return report.fatal(span_at(text, found.start(1)), "deal.hashed-number")
    context = error.context or ""
    opened = span_at(text, error.context_mark.index) if error.context_mark else span
    if "escape" in (error.problem or ""):
        return report.fatal(span, "file.bad-escape")
    if "quoted scalar" in context:
        return report.fatal(opened, "file.special-start", sign=text[opened.start])
    if "flow" in context:
        return report.fatal(opened, "file.brackets")
    if "simple key" in context:
        return report.fatal(opened, "file.no-colon")
    line_start = span.start - span.column + 1
    if found := _SPECIAL_START.search(text[line_start : span.start + 1]):
        return report.fatal(span_at(text, line_start + found.start(1)), "file.special-start", sign=found[1])
    return report.fatal(span, "file.indent")
