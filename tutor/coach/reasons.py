"""What speaks for a move and what against it, as facts that the player can verify on the table."""

from collections.abc import Iterator

from tutor.coach.advice import Reason, because
from tutor.rules import ACE, DECK, KING, Card, Cards, Column, Move, View


def merits(view: View, move: Move) -> tuple[Reason, ...]:
    """What a legal card move achieves, the weightiest first. It gains nothing if there is none."""
    return (*_going_up(view, move), *_turning_up(view, move), *_opening(view, move), *_from_waste(view, move))


def drawbacks(view: View, move: Move) -> tuple[Reason, ...]:
    """What speaks against a legal card move."""
    return tuple(_drawbacks(view, move))


def waiting_for(view: View, card: Card) -> Cards:
    """The cards not yet on a foundation that could need this one to lie on. Aces never do."""
    return tuple(c for c in DECK if c.fits_on(card) and c.rank != ACE and not view.on_foundation(c))


def stock_plan(view: View) -> tuple[tuple[Move, ...], Reason] | None:
    """The way to the next stock card that is new or can be played, or None if the stock has no such card."""
    plan: list[Move] = []
    ahead = view
    # After one whole pass with nothing played, the stock only repeats itself.
    while (turn := ahead.stock_move) and ahead.pass_number <= view.pass_number + 1:
        ahead = ahead.after(turn)
        plan.append(turn)
        if not ahead.waste:
            continue
        top = ahead.waste[-1]
        if not top.known:
            return tuple(plan), because("new-stock-card")
        if play := next((move for move in ahead.legal_moves() if move.card == top), None):
            return (*plan, play), because("reaches-card", card=top, move=play)
    return None


def _going_up(view: View, move: Move) -> Iterator[Reason]:
    if move.kind != "foundation":
        return
    if move.card.rank <= 2:
        yield because("ace-up" if move.card.rank == ACE else "two-up", card=move.card)
    elif not waiting_for(view, move.card):
        yield because("safe-up", card=move.card, riders=[c for c in DECK if c.fits_on(move.card)])
    else:
        yield because("builds-foundation", card=move.card)


def _turning_up(view: View, move: Move) -> Iterator[Reason]:
    source = view.uncovers(move)
    if not source:
        return
    hidden = view.column(source).hidden
    yield because("turns-up", column=source, n=hidden)
    rivals = [view.column(other).hidden for other in _diggable(view) - {source}]
    if rivals and hidden > max(rivals):
        yield because("most-hidden", column=source)


def _opening(view: View, move: Move) -> Iterator[Reason]:
    """What the move makes possible next."""
    after = view.after(move)
    possible = {other.card for other in view.legal_moves()} | {move.card}
    new = [other for other in after.choices() if other.card not in possible]
    digs = [other for other in new if after.uncovers(other) and other.kind == "column"]
    source = view.column_of(move.card)
    if source and not after.column(source).up and (kings := [m.card for m in new if m.card.rank == KING]):
        yield because("empties-for-king", column=source, king=kings[0])
    elif digs:
        yield because("makes-room", card=digs[0].card, column=after.uncovers(digs[0]))
    freed = after.column(source).up[-1:] if source else ()
    # Covering one card that could go up to free another would be undone by the same reasoning.
    covered = view.column(move.column).up[-1:] if move.kind == "column" else ()
    if freed and after.fits_foundation(freed[0]) and not any(map(view.fits_foundation, covered)):
        yield because("frees-card", card=freed[0])


def _from_waste(view: View, move: Move) -> Iterator[Reason]:
    if move.kind == "column" and move.card in view.waste:
        yield because("from-waste", card=move.card, column=move.column)


def _drawbacks(view: View, move: Move) -> Iterator[Reason]:
    gains = {reason.code for reason in merits(view, move)}
    if not gains:
        yield because("gains-nothing", card=move.card)
    if "builds-foundation" in gains:
        yield because("still-needed", card=move.card, riders=waiting_for(view, move.card))
    if gains == {"from-waste"} and move.card.rank == KING and view.columns.count(Column()) == 1:
        yield because("keep-empty", card=move.card, column=move.column)
    if view.rules.draw > 1 and move.card in view.waste and view.stock and not view.last_pass:
        yield because("shifts-triples", card=move.card)
    if source := view.uncovers(move):
        deepest = max(sorted(_diggable(view)), key=lambda number: view.column(number).hidden)
        if view.column(deepest).hidden > view.column(source).hidden:
            yield because("hides-more", column=deepest, n=view.column(deepest).hidden)


def _diggable(view: View) -> set[int]:
    """The columns in which some move turns up a card."""
    return set(map(view.uncovers, view.legal_moves())) - {0}
