"""What drawing alone will bring to the top of the waste, and how taking a card changes that."""

from dataclasses import replace

from tutor.rules.cards import Card, Cards
from tutor.rules.table import View


def draws_left(view: View) -> list[Cards]:
    """The cards of each draw that is left in this pass, the playable one last."""
    size = view.rules.draw
    return [view.stock[start : start + size] for start in range(0, len(view.stock), size)]


def next_pass(view: View) -> list[Cards]:
    """The draws after the next redeal, if no card is taken until then. None follow the last pass."""
    return [] if view.last_pass else draws_left(replace(view, stock=view.waste + view.stock))


def drawn_to(view: View, card: Card, by_pass: int | None = None) -> View | None:
    """Turn the stock until the card tops the waste. None if it does not by that pass, or by the next one."""
    last = by_pass or view.pass_number + 1
    while view.pass_number <= last:
        if view.waste[-1:] == (card,):
            return view
        if not view.stock_move:
            break
        view = view.after(view.stock_move)
    return None
