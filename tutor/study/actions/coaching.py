"""Actions that ask the coach or the solver. Both are imported late, for a quick first screen."""

from collections.abc import Callable
from functools import reduce
from typing import TYPE_CHECKING

from tutor.rules import LENIENT, UNKNOWN, UNSEEN, Move, Table, parse_move
from tutor.rules.referee import resolve
from tutor.script.read.fields import whole_number
from tutor.study.notes import Advice, Weighed
from tutor.study.session import Outlook, Playback, ReportProgress, Session, Work
from tutor.study.stops import Stop

if TYPE_CHECKING:
    from tutor.coach import Comparison, Hint
    from tutor.search import Solution

LAST_LEVEL = 3
_SOLVER_SECONDS = 10
_FINISH_SECONDS = 1


def hint(session: Session, argument: str) -> None:
    """Each hint on the same table says more. `hint 3` says all at once."""
    here = session.here
    if here.table.unnamed_places():
        session.say("player.name-first")
        return
    session.hint_level = min(whole_number(argument) or session.hint_level + 1, LAST_LEVEL)
    _count_as_help(session)

    def search(_: ReportProgress) -> "Hint":
        from tutor import coach

        return coach.hint(here.table)

    def show(found: "Hint") -> None:
        step = session.question.step if session.question else here.next and here.next.played
        level = session.hint_level if found.move else LAST_LEVEL
        session.advice = Advice(found, level, step.move if step else None)
        session.notes.append(session.advice)

    if session.advice:
        show(session.advice.hint)
    else:
        session.work = Work("player.thinking", search, show)


def why(session: Session, argument: str) -> None:
    """Weigh a move against the best one. Without a move, weigh the one just played."""
    table, step = session.here.table, session.here.played
    if argument:
        move = resolve(table, parse_move(argument), bare=True)
        table.play(move)
        _count_as_help(session)
    elif step and step.move:
        move, table = step.move, step.before
    else:
        session.say("player.why-what")
        return
    weigh(session, move, lambda comparison: session.notes.append(Weighed(comparison)), table)


def weigh(
    session: Session, move: Move, then: Callable[["Comparison"], None], table: Table | None = None
) -> None:
    before = table or session.here.table

    def search(_: ReportProgress) -> "Comparison":
        from tutor import coach

        return coach.why(before, move)

    session.work = Work("player.thinking", search, then)


def _count_as_help(session: Session) -> None:
    if session.quiz and session.question:
        session.quiz.helped.add(session.question.key)


def winnable(session: Session, _: str) -> None:
    table = session.here.table

    def search(report: ReportProgress) -> "Solution":
        from tutor.search import solve

        return solve(table, _SOLVER_SECONDS, progress=lambda *_: report(None))

    def show(solution: "Solution") -> None:
        session.say(f"player.verdict-{solution.verdict}")

    if UNKNOWN in table.cards():
        session.say("player.verdict-unnamed")
    else:
        session.work = Work("player.solving", search, show)


def look_ahead(stop: Stop) -> Outlook:
    """Whether the game is stuck, or as good as won. Neither gives a hidden card away."""
    from tutor.search import plans

    table, view = stop.table, stop.table.view()
    if table.won or table.unnamed_places():
        return Outlook(stop)
    # Under the lenient rules, the order of the stock no longer matters once the columns are open.
    all_open = not table.hidden and (UNSEEN not in view.stock or table.rules == LENIENT)
    if all_open and UNKNOWN not in table.cards() and (moves := _winning_line(table)):
        return Outlook(stop, finish=moves)
    return Outlook(stop, stuck=not plans(view, quick=True))


def _winning_line(table: Table) -> tuple[Move, ...]:
    from tutor.search import shorten, solve

    solution = solve(table, _FINISH_SECONDS)
    if solution.verdict != "winnable":
        return ()
    moves = tuple(shorten(table, solution, seconds=0.05).moves)
    return moves if reduce(Table.play, moves, table).won else ()


def finish(session: Session, _: str) -> None:
    here, moves = session.here, session.finish
    if not moves:
        session.say("player.no-finish")
        return
    for move in moves:
        session.study.play(move)
    session.study.walk_to(here)
    session.playback = Playback("finish", len(moves))
