"""Judging a move: which move was meant, and which rule it breaks.

Only open cards are looked at here, so no reply can give away an unseen one.
"""

from tutor.rules.cards import ACE, JACK, KING, QUEEN, Card, card_of
from tutor.rules.layout import COLUMNS, Layout
from tutor.rules.moves import AmbiguousMove, IllegalMove, Move, UnreadableMove, to_column, to_foundation
from tutor.rules.notation import WrittenMove, parse_move
from tutor.text import Message

_RANK_NAMES = {ACE: "ace", JACK: "jack", QUEEN: "queen"}


def refusal(layout: Layout, move: Move) -> Message | None:
    """Why the rules refuse the move, or None if it is legal."""
    if move.turns_stock:
        return None if move == layout.stock_move else _stock_refusal(layout, move)
    source = layout.column_of(move.card) if move.card.known else 0
    if not source and (reason := _out_of_reach(layout, move.card)):
        return reason
    if move.kind == "foundation":
        return _foundation_refusal(layout, move.card, source)
    return _column_refusal(layout, move, source) or _splits_run(layout, move.card, source)


def resolve(layout: Layout, written: WrittenMove, bare: bool = False) -> Move:
    """The move that was meant. With `bare`, a card alone stands for its one sensible move."""
    if written.move:
        return written.move
    if written.onto:
        return _onto(layout, written.card, written.onto)
    if not bare:
        raise UnreadableMove(Message("rules.needs-target", card=written.card))
    return _sensible_move(layout, written.card)


def legal_move(layout: Layout, text: str) -> Move:
    """The move that was typed at a prompt. Raises `IllegalMove`."""
    move = resolve(layout, parse_move(text), bare=True)
    if reason := refusal(layout, move):
        raise IllegalMove(reason)
    return move


def _stock_refusal(layout: Layout, move: Move) -> Message:
    if layout.stock:
        return Message("rules.stock-not-empty", n=len(layout.stock))
    if not layout.waste:
        return Message("rules.waste-empty")
    if move.kind == "draw":
        return Message("rules.stock-spent" if layout.last_pass else "rules.stock-empty")
    return Message("rules.no-pass-left", n=layout.rules.passes)


def _out_of_reach(layout: Layout, card: Card) -> Message | None:
    """Why a card that is not face up in a column cannot be taken."""
    if card.known and card in layout.waste:
        top = layout.waste[-1]
        return None if card == top else Message("rules.under-waste", card=card, top=top)
    if layout.on_foundation(card) and not layout.rules.take_back:
        return Message("rules.no-take-back", card=card)
    if layout.on_foundation(card):
        top = card_of(layout.foundations[card.suit], card.suit)
        return None if card == top else Message("rules.under-foundation", card=card, top=top)
    return _unnamed(card) if card.known and layout.unnamed_places() else Message("rules.not-open", card=card)


def _unnamed(card: Card) -> Message:
    """The refusal of a card that is nowhere to be seen, and so may be the open one that has no name."""
    return Message("rules.name-first", why=Message("rules.not-named", card=card), typed=str(card))


def _foundation_refusal(layout: Layout, card: Card, source: int) -> Message | None:
    if layout.on_foundation(card):
        return Message("rules.already-up", card=card)
    if source and (top := layout.column(source).up[-1]) != card:
        return Message("rules.covered", card=card, top=top)
    if layout.fits_foundation(card):
        return None
    wanted = card_of(layout.foundations[card.suit] + 1, card.suit)
    return Message("rules.foundation-order", card=card, wanted=wanted)


def _column_refusal(layout: Layout, move: Move, source: int) -> Message | None:
    card, column = move.card, move.column
    if column not in COLUMNS:
        return Message("rules.no-column", column=column)
    if column == source:
        return Message("rules.already-there", card=card, column=column)
    up = layout.column(column).up
    if not up:
        return None if card.rank == KING else Message("rules.needs-king", card=card, column=column)
    return None if card.fits_on(up[-1]) else _misfit(card, up[-1], column)


def _splits_run(layout: Layout, card: Card, source: int) -> Message | None:
    """The refusal of a card that may not leave its run under the house rule."""
    if layout.rules.whole_runs and source and (head := layout.column(source).up[0]) != card:
        return Message("rules.whole-runs", card=card, head=head)
    return None


def _misfit(card: Card, top: Card, column: int) -> Message:
    if not top.known:
        return Message("rules.onto-unknown", column=column)
    if top.rank == ACE:
        return Message("rules.onto-ace", column=column, top=top)
    rank = top.rank - 1
    colour, other = ("red", "black") if top.red else ("black", "red")
    return Message(
        "rules.same-colour" if card.red == top.red else "rules.wrong-rank",
        card=card,
        top=top,
        column=column,
        colour=Message(f"cards.{colour}"),
        wanted=Message(f"cards.{other}-{_RANK_NAMES.get(rank, 'number')}", rank=rank),
    )


def _onto(layout: Layout, card: Card, target: Card) -> Move:
    column = layout.column_of(target)
    if column and layout.column(column).up[-1] == target:
        return to_column(card, column)
    if target in layout.foundation_tops and target.suit == card.suit:
        return to_foundation(card)
    in_sight = column or target in layout.waste or layout.on_foundation(target)
    if not in_sight and any(layout.unnamed_places()):
        raise IllegalMove(_unnamed(target))
    raise IllegalMove(Message("rules.not-a-target", target=target))


def _sensible_move(layout: Layout, card: Card) -> Move:
    if not layout.column_of(card) and (reason := _out_of_reach(layout, card)):
        raise IllegalMove(reason)
    moves = [
        move
        for move in layout.legal_moves()
        if move.card == card and layout.normal(move) == move and not layout.shifts_king(move)
    ]
    if not moves:
        barred = any(move.card == card for move in layout.barred_moves())
        split = _splits_run(layout, card, layout.column_of(card)) if barred else None
        raise IllegalMove(split or Message("rules.fits-nowhere", card=card))
    # Nothing worth having can be built on an ace or a two, so its foundation is its one sensible place.
    if len(moves) == 1 or (card.rank <= 2 and moves[0].kind == "foundation"):
        return moves[0]
    raise AmbiguousMove(Message("rules.ambiguous", card=card, moves=moves))
