"""Parsing a source, and telling its author in plain words which of YAML's traps a syntax error is."""

import re
from contextlib import suppress

import yaml

from tutor.script.nodes import Node, build_tree
from tutor.script.problems import GameError, Report, Span
from tutor.script.source import MAX_BYTES, Source, span_at

_MAX_REPAIRS = 30
_LONG = 20_000  # characters
_ODD_SPACES = dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f"), " ")
_FENCE = re.compile(r"^```", re.MULTILINE)  # left by copying from Markdown; it is read as a comment
_TAB_INDENT = re.compile(r"^( *(?:- *)?)\t[ \t]*(?=\S)", re.MULTILINE)
_HASHED_NUMBER = re.compile(r"\{\s*number: +(#\w+)", re.IGNORECASE)
_SPECIAL_START = re.compile(r"""(?:: +|^ *- +)([*`@%?,'"\[>|!&])""")
_KEY_LINE = re.compile(
    r"^ *(?:move|say|shows|mark|ask|section|expect|variations|accept|moves)$", re.IGNORECASE
)


def parse(source: Source, report: Report) -> Node:
    """The source's tree. Raises `GameError` if there is none to be had.

    A fault with an evident cure is reported and mended in a copy of the same length, so that the faults
    behind it are found too, each at its true place.
    """
    text = _FENCE.sub("###", source.text.translate(_ODD_SPACES))
    if len(text) > _LONG and (tree := _parse_quickly(text, report)):
        return tree
    for _ in range(min(_MAX_REPAIRS, 1 + MAX_BYTES // (len(text) + 1))):
        try:
            return build_tree(text, report)
        except GameError:
            raise
        except yaml.reader.ReaderError as error:
            raise report.fatal(span_at(text, error.position), "file.control", code=error.character) from None
        except yaml.MarkedYAMLError as error:
            text = _repair(text, error, report)
        except (ValueError, OverflowError):  # from PyYAML, for an escape like \UFFFFFFFF
            raise report.fatal(Span(), "file.bad-escape") from None
    raise GameError(report.problems)


def _parse_quickly(text: str, report: Report) -> Node | None:
    """With libyaml, if it is installed. Its errors say less, so a faulty text is left to the other parser."""
    with suppress(yaml.YAMLError, UnicodeError):
        return build_tree(text, report, yaml.CBaseLoader) if yaml.__with_libyaml__ else None
    return None


def _repair(text: str, error: yaml.MarkedYAMLError, report: Report) -> str:
    at = error.problem_mark.index if error.problem_mark else 0
    span = span_at(text, at)
    before = text[at - span.column + 1 : at]
    if text[at : at + 1] == "\t":
        if not before.strip(" -") and _report_tab_indents(text, report):
            raise GameError(report.problems)
        report.error(span, "file.tab")
        return text[:at] + " " + text[at + 1 :]
    if error.problem == "mapping values are not allowed here":
        if _KEY_LINE.match(before):
            raise report.fatal(span, "file.indent")
        report.error(span, "file.colon")
        return text[:at] + ";" + text[at + 1 :]
    raise _diagnose(text, error, span, report)


def _report_tab_indents(text: str, report: Report) -> bool:
    tabs = [found.end(1) for found in _TAB_INDENT.finditer(text)]
    for offset in tabs[:_MAX_REPAIRS]:
        report.error(span_at(text, offset), "file.tab")
    return bool(tabs)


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
