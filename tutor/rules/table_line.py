"""A table in one line of text, as FEN is for chess. `tutor.script.read_table_line` reads it back."""

from tutor.rules.cards import Cards
from tutor.rules.layout import Column, Layout


def line_of(layout: Layout) -> str:
    """The table in one line, with only what the player knows. `tutor.script.read_table_line` reads it."""
    rules = layout.rules
    details = {
        "foundations": _row(layout.foundation_tops),
        "waste": _row(layout.waste),
        "stock": _stock(layout),
        "pass": layout.pass_number if layout.pass_number > 1 else None,
        "draw": rules.draw if rules.draw > 1 else None,
        "passes": rules.passes,
    }
    said = (f"{word} {value}" for word, value in details.items() if value)
    return " | ".join([*map(_column, layout.columns), *said])


def _column(column: Column) -> str:
    return f"{column.hidden}/{_row(column.up)}" if column.down else _row(column.up) or "-"


def _stock(layout: Layout) -> str:
    if layout.stock_seen and any(card.known for card in layout.stock):
        return _row(layout.stock)
    # A named card or a later pass shows that the stock has been seen. Without either, a word must.
    if layout.stock_seen and layout.pass_number == 1:
        return f"{len(layout.stock)} seen"
    return str(len(layout.stock))


def _row(cards: Cards) -> str:
    return " ".join(map(str, cards))
