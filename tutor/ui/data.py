"""The JSON view. Cards and moves are canonical in every language."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tutor.script.problems import Problem, has_errors
from tutor.text import Voice
from tutor.text.cards import SUIT_LETTERS

if TYPE_CHECKING:
    from tutor.study import Stop, Study

Json = dict[str, Any]


def study_json(study: "Study") -> Json:
    return table_json(study.here) | {"line": names(study.line)}


def table_json(stop: "Stop") -> Json:
    view = stop.table.view()
    return {
        "at": stop.number,
        "columns": [{"hidden": column.hidden, "up": names(column.up)} for column in view.columns],
        "foundations": dict(zip(SUIT_LETTERS, view.foundations, strict=True)),
        "stock": len(view.stock),
        "waste": names(view.waste),
        "pass": view.pass_number,
        "legal": names(view.legal_moves()),
        "won": view.won,
    }


def line_json(first: "Stop", lang: str) -> list[Json]:
    """Every stop from this one on, with its commentary and variations."""
    return [
        table_json(stop)
        | {
            "move": str(stop.played.move) if stop.played else None,
            "say": [step.say.get(lang) for step in stop.steps if step.say],
            "variations": [line_json(variation, lang) for variation in stop.variations],
        }
        for stop in first.onwards()
    ]


def problems_json(problems: list[Problem], lang: str) -> Json:
    return {
        "ok": not has_errors(problems),
        "problems": [
            {
                "file": problem.file,
                "line": problem.span.line,
                "column": problem.span.column,
                "severity": problem.severity,
                "message": Voice(lang).word(problem.message),
            }
            for problem in problems
        ],
    }


def names(items: Iterable[object]) -> list[str]:
    return [str(item) for item in items]
