"""Writing the text of a new game file."""

from collections.abc import Iterable
from typing import Any

from tutor.rules import UNKNOWN, Cards, Column, Move, Rules, Table, fresh_table
from tutor.rules.deals import canonical_number
from tutor.rules.layout import DEALT_STOCK
from tutor.script.game import Step
from tutor.script.read.steps import FORMAT
from tutor.script.syntax.spelling import Verbatim, entry, inline, storable


def dumps(
    start: Table, moves: Iterable[Move] = (), *, number: int | str | None = None, title: str = ""
) -> str:
    """The text of a game file with this table and these moves. With `number`, that stands for the cards."""
    return game_text(start, list(map(str, moves)), number, title=storable(title))


def game_text(start: Table, steps: list[Any], number: int | str | None = None, **texts: Any) -> str:
    """The text of a game file with these steps. `texts` are the title and the summary."""
    values = {
        "format": FORMAT,
        **texts,
        "rules": Verbatim(inline(_rules_value(start.rules))),
        "deal": deal_value(start) if number is None else _numbered(canonical_number(number)),
        "moves": steps,
    }
    return "".join(entry(key, value, 0) + "\n" for key, value in values.items() if value)


def _rules_value(rules: Rules) -> dict[str, Any]:
    """What stands under `rules`. A house rule is named only if it is in force."""
    return {"draw": rules.draw, "passes": "unlimited"} | rules.unusual


def deal_value(table: Table) -> dict[str, Any]:
    """What stands under `deal`, in the shortest form that gives this very table."""
    columns = [column.down + column.up for column in table.columns]
    stock = table.stock
    fresh = [len(cards) for cards in columns] == list(range(1, 8)) and len(stock) == DEALT_STOCK
    if not fresh or table != fresh_table(columns, stock, table.rules):
        return _under_way(table)
    while stock and stock[-1] == UNKNOWN:
        stock = stock[:-1]
    known_stock = {"stock": row(stock)} if stock else {}
    if any(card.known for column in table.columns for card in column.down):
        return {"columns": [row(cards) for cards in columns]} | known_stock
    return {"up": row(tuple(cards[-1] for cards in columns))} | known_stock


def step_value(move: object, shows: Cards | None = None, **more: Any) -> Any:
    """The YAML value of a step: the bare move, or a mapping of the keys that are not empty."""
    keys = {"shows": row(shows) if shows else None} | more
    keys = {key: value for key, value in keys.items() if value}
    return {"move": str(move)} | keys if keys else str(move)


def played_value(step: Step, **more: Any) -> Any:
    """The YAML value of a played step. It has `shows` only if that names a card the table did not know."""
    assert step.move
    shows = None if step.shows == step.before.shown_by(step.move) else step.shows
    return step_value(step.move, shows, **more)


def row(cards: Cards) -> Verbatim:
    """Cards as they are written in a game file."""
    return Verbatim(" ".join(map(str, cards)) or "empty")


def _under_way(table: Table) -> dict[str, Any]:
    values: dict[str, Any] = {"columns": [_parted(column) for column in table.columns]}
    if table.foundation_tops:
        values["foundations"] = row(table.foundation_tops)
    if table.stock:
        values["stock"] = row(table.stock) if any(card.known for card in table.stock) else len(table.stock)
    if table.waste:
        values["waste"] = row(table.waste)
    values["pass"] = table.pass_number
    if table.stock_seen and table.pass_number == 1:
        values["stock_seen"] = True
    return values


def _parted(column: Column) -> str:
    return " ".join(map(str, (*column.down, "/", *column.up))) if column.up else "empty"


def _numbered(number: str) -> Verbatim:
    """The YAML of a numbered deal. A long number is quoted, since some readers would round it."""
    return Verbatim(f'{{number: "{number}"}}' if len(number) > 15 else f"{{number: {number}}}")
