"""The next move and why."""

from tutor.coach.advice import Alternative, Hint, Reason, because
from tutor.coach.habits import STOCK_WORTH, ranked
from tutor.coach.reasons import drawbacks, merits, stock_plan
from tutor.rules import Move, Table, View

_MAX_ALTERNATIVES = 3


def hint(table: Table) -> Hint:
    """Advice from what the player has seen: everything below this call has only the view."""
    return advise(table.view())


def advise(view: View) -> Hint:
    if view.won:
        return Hint("won", (because("won"),))
    if places := view.unnamed_places():
        return Hint("needs-card", tuple(map(_unnamed, places)))
    moves = ranked(view)
    best = moves[0][0] if moves else 0
    stock = stock_plan(view)
    quiet = because("table-quiet")
    plan: tuple[Move, ...]
    reasons: tuple[Reason, ...]
    if stock and STOCK_WORTH[stock[1].code] > best:
        plan, reasons = stock[0], (quiet, stock[1])
    elif best:
        _, move = moves.pop(0)
        plan, reasons = (move,), merits(view, move)
    else:
        plan, reasons = (), (quiet, because("stock-spent"))
    others = tuple(_left_out(view, move, plan) for _, move in moves[:_MAX_ALTERNATIVES])
    return Hint("move" if plan else "stuck", reasons, plan, alternatives=others)


def _unnamed(column: int) -> Reason:
    return because("unnamed-column", column=column) if column else because("unnamed-waste")


def _left_out(view: View, move: Move, plan: tuple[Move, ...]) -> Alternative:
    """A move with what speaks against it, or else with what it would achieve."""
    reasons = drawbacks(view, move) or (*merits(view, move)[:1], because("comes-later", move=plan[:1]))
    return Alternative(move, reasons)
