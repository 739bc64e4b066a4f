"""Checking the claims that an author makes under `expect`. Each judge yields what is false in its claim."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from tutor.rules import Cards, IllegalMove, Move, Table
from tutor.rules.deadlock import deadlock
from tutor.rules.referee import refusal, resolve
from tutor.script import Claim, Game, Problem, Source, examine
from tutor.script.problems import Report, in_file_order
from tutor.text import Message

Faults = Iterator[Message]


def check(source: Source) -> tuple[Game | None, list[Problem]]:
    """Read a game and test its claims. Gives as much of it as can be played, and all of its problems."""
    game, problems = examine(source)
    report = Report(source.name)
    judges = _JUDGES | {"winnable": partial(_winnable, cache(_verdict))}
    for step in game.main.walk() if game else ():
        for pointer in step.highlight:
            if step.parsed and not pointer.in_sight(step.after):
                report.error(step.parsed.highlight_span, "claim.not-in-sight", what=str(pointer))
        for claim in step.claims:
            for fault in judges[claim.key](step.after, claim):
                report.add(claim.span, fault, "warning" if fault.code == "claim.undecided" else "error")
    return game, in_file_order(problems + report.problems)


def _verdict(table: Table) -> str:
    from tutor.search import proof

    return "lost" if deadlock(table) else proof(table).verdict


def _winnable(verdict_of: Callable[[Table], str], table: Table, claim: Claim) -> Faults:
    # The solver sees every card, and without a limit one pass is as good as another.
    verdict = verdict_of(
        replace(table, stock_seen=True, pass_number=table.pass_number if table.rules.passes else 1)
    )
    if verdict == "unknown":
        yield Message("claim.undecided")
    elif (verdict == "winnable") != claim.value:
        yield Message(f"claim.{verdict}")


def _won(table: Table, claim: Claim) -> Faults:
    if table.won != claim.value:
        yield Message("claim.won" if table.won else "claim.not-won")


def _columns(table: Table, claim: Claim) -> Faults:
    yield from _same_cards(claim, table.column(claim.column).up, claim.value)


def _foundations(table: Table, claim: Claim) -> Faults:
    yield from _same_cards(claim, table.foundation_tops, tuple(sorted(claim.value)))


def _waste(table: Table, claim: Claim) -> Faults:
    yield from _same_cards(claim, table.waste[-1:], claim.value)


def _same_cards(claim: Claim, actual: Cards, stated: Cards) -> Faults:
    if actual != stated:
        code = f"claim.{claim.key}"
        yield Message(code, column=claim.column, actual=actual or "empty", stated=stated or "empty")


def _hidden(table: Table, claim: Claim) -> Faults:
    if (hidden := table.column(claim.column).hidden) != claim.value:
        yield Message("claim.hidden", column=claim.column, n=hidden, stated=claim.value)


def _turned_up(table: Table, claim: Claim) -> Faults:
    if table.turned_up != claim.value:
        yield Message("claim.turned-up", n=table.turned_up, stated=claim.value)


def _illegal(table: Table, claim: Claim) -> Faults:
    try:
        table.play(claim.value)
    except IllegalMove:
        return
    yield Message("claim.legal", move=claim.value)


def _only_moves(table: Table, claim: Claim) -> Faults:
    listed: set[Move] = set()
    for written in claim.value:
        try:
            move = resolve(table, written)
            why = refusal(table, move)
        except IllegalMove as error:
            why = error.message
        if why:
            yield Message("claim.not-a-move", move=written, why=why)
        else:
            listed.add(table.normal(move))
    if missing := [move for move in table.choices() if move not in listed]:
        yield Message("claim.missing-moves", moves=missing)


_JUDGES: dict[str, Callable[[Table, Claim], Faults]] = {
    "columns": _columns,
    "hidden": _hidden,
    "foundations": _foundations,
    "waste": _waste,
    "turned_up": _turned_up,
    "only_moves": _only_moves,
    "illegal": _illegal,
    "won": _won,
}
