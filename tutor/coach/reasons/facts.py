"""Small questions about a view, which reasons of every kind ask."""

from tutor.rules import ACE, KING, RIDERS, UNSEEN, Card, Cards, View


def waiting_for(view: View, card: Card) -> Cards:
    """The cards not yet on a foundation that could need this one to lie on. Aces never do."""
    return tuple(rider for rider in RIDERS[card] if rider.rank != ACE and not view.on_foundation(rider))


def blockers(view: View) -> list[Card]:
    """The known cards that lie directly on face-down ones, those that hide the most first."""
    hiding = sorted((column for column in view.columns if column.down), key=lambda column: -column.hidden)
    return [column.up[0] for column in hiding if column.up[0].known]


def has_place(view: View, card: Card) -> bool:
    """Whether some column would take the card."""
    return any(card.fits_on(up[-1]) if up else card.rank == KING for _, up in view.columns)


def fits(view: View, card: Card) -> bool:
    """Whether the card could be played to a foundation or a column, were it free."""
    return card.known and (view.fits_foundation(card) or has_place(view, card))


def empty_columns(view: View) -> int:
    return sum(not column.up for column in view.columns)


def unseen_in_stock(view: View) -> int:
    return view.stock.count(UNSEEN)


def within_reach(view: View) -> Cards:
    """The known cards that top the waste now, or will if the stock is only turned; the soonest first."""
    tops = view.waste[-1:] + _tops(view.stock, view.rules.draw) + next_pass(view)
    return tuple(card for card in dict.fromkeys(tops) if card.known)


def next_pass(view: View) -> Cards:
    """The cards that will top the waste in the next pass, if none is played until then."""
    return () if view.last_pass else _tops(view.waste + view.stock, view.rules.draw)


def _tops(pile: Cards, draw: int) -> Cards:
    return pile[draw - 1 :: draw] + (pile[-1:] if len(pile) % draw else ())
