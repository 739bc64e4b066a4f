"""What each reason asserts, checked by playing moves on the real table. Nothing here uses the coach."""

from dataclasses import replace
from types import SimpleNamespace

from tutor.rules import DECK, DRAW, UNKNOWN, UNSEEN, IllegalMove, to_column, to_foundation


def tables_along(table, moves):
    tables = [table]
    for move in moves:
        tables.append(tables[-1].play(move))
    return tables


def legal(table, move):
    try:
        table.play(move)
    except IllegalMove:
        return False
    return True


def turning_only(table):
    """The tables that the stock alone leads to, this one first, until a whole new pass is over."""
    last = table.pass_number + 1
    while table and table.pass_number <= last:
        yield table
        table = table.stock_move and table.play(table.stock_move)


def reachable(table):
    return {t.waste[-1] for t in turning_only(table) if t.waste}


def offered_next_pass(table):
    return {t.waste[-1] for t in turning_only(table) if t.waste and t.pass_number > table.pass_number}


def would_fit(table, card):
    held = replace(table, waste=(card,))
    return any(move.card == card for move in held.legal_moves())


def tops(table):
    return [up[-1] for _, up in table.columns if up]


def is_up(table, card):
    return table.foundations[card.suit] >= card.rank


def carries(lower, upper):
    return lower.rank == upper.rank + 1 and lower.red != upper.red


def blocks(table, card, column):
    return table.column(column).down and table.column(column).up[0] == card


def turned(before, after):
    return [n for n in range(1, 8) if after.column(n).hidden < before.column(n).hidden]


def turn_moves(table):
    """Each move that turns up a card, with the number of cards that its column hides."""
    return {m: table.column(n).hidden for m in table.legal_moves() for n in turned(table, table.play(m))}


def empties(table):
    return sum(not up for _, up in table.columns)


def unseen(table):
    return table.view().stock.count(UNSEEN)


def target(table, move):
    return (
        table.column(move.column).up[-1] if move.kind == "column" and table.column(move.column).up else None
    )


def _turns(s):
    hidden = s.before.column(s.column).hidden
    last = s.what.code == "advice.last-hidden"
    return turned(s.before, s.after) == [s.column] and s.what["n"] == hidden and last == (hidden == 1)


def _went_up(s):
    return is_up(s.after, s.card) and not is_up(s.before, s.card)


def _bared(s):
    return s.freed in tops(s.after) and s.freed not in tops(s.before) and s.before.column_of(s.freed)


def _emptied(s):
    return s.before.column(s.column).up and not s.after.column(s.column).up


def _from_waste(s):
    return s.before.waste[-1:] == (s.card,)


def failing_without(table, later):
    """The cards of the later moves that cannot be played from this table, in as many passes as they had."""
    failing = []
    for planned, move in later:
        if move.turns_stock:
            continue
        ready = table
        while move.card in planned.waste and ready and ready.waste[-1:] != (move.card,):
            ready = ready.stock_move and ready.play(ready.stock_move)
            ready = ready if ready and ready.pass_number <= planned.pass_number else None
        tries = [move, *(to_column(move.card, n) for n in range(1, 8) if move.kind == "column")]
        if ready and (found := next((each for each in tries if legal(ready, each)), None)):
            table = ready.play(found)
        else:
            failing.append(move.card)
    return failing


def _shifts(s):
    """The next pass offers the wanted card only now; or the plan would miss it had this card stayed."""
    gained = offered_next_pass(s.after) - offered_next_pass(s.before)
    missed = failing_without(s.before, s.later)
    return _from_waste(s) and s.wanted in s.before.stock and (s.wanted in gained or s.wanted in missed)


def _may_need(table, card, riders):
    return riders and all(carries(card, rider) and not is_up(table, rider) for rider in riders)


# About the move of the plan that moves `card`: `before` and `after` are its tables, `later` the rest.
OF_A_MOVE = {
    "turns-up": lambda s: s.first and _turns(s),
    "leads-to-turn": lambda s: not s.first and not s.later and _turns(s),
    "reaches-card": lambda s: not s.first and _from_waste(s) and s.card in s.start.view().cards(),
    "ace-up": lambda s: s.card.rank == 1 and _went_up(s),
    "two-up": lambda s: s.card.rank == 2 and _went_up(s),
    "safe-up": lambda s: (
        _went_up(s)
        and set(s.riders) == {c for c in DECK if carries(s.card, c)}
        and all(is_up(s.before, c) for c in s.riders)
    ),
    "safe-enough": lambda s: (
        _went_up(s)
        and set(s.riders) == {c for c in DECK if carries(s.card, c) and not is_up(s.before, c)}
        and all(s.before.foundations[c.suit] == c.rank - 1 for c in s.riders)
    ),
    "leads-up": lambda s: _went_up(s) and (s.next.suit, s.next.rank) == (s.card.suit, s.card.rank + 1),
    "climbs-towards": lambda s: (
        _went_up(s) and s.blocker.suit == s.card.suit and blocks(s.after, s.blocker, s.column)
    ),
    "makes-room": lambda s: (
        s.card in tops(s.after) and s.card not in tops(s.before) and carries(s.card, s.rider)
    ),
    "builds-towards": lambda s: (
        s.card in tops(s.after)
        and blocks(s.after, s.blocker, s.column)
        and s.blocker.rank < s.card.rank
        and (s.card.rank - s.blocker.rank) % 2 == (s.card.red != s.blocker.red)
    ),
    "frees-card": lambda s: (
        _bared(s)
        and (legal(s.after, to_foundation(s.freed)) or any(m == to_foundation(s.freed) for _, m in s.later))
    ),
    "frees-place": lambda s: _bared(s) and carries(s.freed, s.rider) and s.rider != s.card,
    "empties-for-king": lambda s: _emptied(s) and s.king.rank == 13,
    "digs-foundation": lambda s: is_up(s.before, s.card) and s.under in s.after.foundation_tops,
    "stopover": lambda s: _went_up(s) and any(m.card == s.card for _, m in s.later),
    "uncovers-waste": lambda s: s.before.waste[-2:] == (s.under, s.card),
    "shifts-triples": _shifts,
    "new-triples": lambda s: (
        _from_waste(s) and bool(offered_next_pass(s.after) - offered_next_pass(s.before))
    ),
    "last-chance": lambda s: _from_waste(s) and s.before.pass_number == s.before.rules.passes,
    "now-or-never": lambda s: _from_waste(s) and s.card not in offered_next_pass(s.before),
    "clears-way": lambda s: s.next in failing_without(s.before, s.later),
    "builds-foundation": _went_up,
    "empties-column": _emptied,
    "opens-card": _bared,
    "offers-place": lambda s: s.card in tops(s.after) and _may_need(s.after, s.card, s.riders),
    "from-waste": _from_waste,
    "against-keep-down": lambda s: s.first and _went_up(s) and _may_need(s.before, s.card, s.riders),
    "against-keep-empty": lambda s: s.card.rank == 13 and (empties(s.before), empties(s.after)) == (1, 0),
}


def _blocked(s):
    covering = {up[0] for down, up in s.start.columns if down}
    return set(s.cards) == covering and s.n == s.start.hidden and not turn_moves(s.start)


def _is_short_of(s):
    """That the card never moves is tested with the proof."""
    places = {card for card in DECK if carries(card, s.card)}
    return set(s.places) == places and s.wanted.suit == s.card.suit and not is_up(s.start, s.wanted)


def _beneath(table, card):
    pile = next(p for p in (table.waste, *(down + up for down, up in table.columns)) if card in p)
    return set(pile[: pile.index(card)])


# About the table as a whole.
OF_THE_TABLE = {
    "look-through": lambda s: s.start.rules.passes is None and 0 < s.n == unseen(s.start),
    "new-stock-card": lambda s: s.plan[0] == DRAW and 0 < s.n == unseen(s.start),
    "name-stock": lambda s: (
        s.start.rules.passes is None and 0 < s.n == (s.start.waste + s.start.stock).count(UNKNOWN)
    ),
    "next-pass": lambda s: s.plan[0].kind == "redeal",
    "turns-stock": lambda s: s.plan[0] == DRAW,
    "table-quiet": lambda s: (
        not turn_moves(s.start)
        and not any(m.kind == "foundation" or m.card in s.start.waste for m in s.start.legal_moves())
    ),
    "most-hidden": lambda s: (
        turn_moves(s.start)[s.plan[0]] == s.start.column(s.column).hidden == max(turn_moves(s.start).values())
    ),
    "against-turn": lambda s: s.move in turn_moves(s.start) and s.plan[0] not in turn_moves(s.start),
    "against-deepest": lambda s: turn_moves(s.start)[s.move] > turn_moves(s.start)[s.plan[0]],
    "against-ace": lambda s: legal(s.start, s.move) and s.move.card.rank <= 2 and s.move != s.plan[0],
    "blocked": _blocked,
    "stock-empty": lambda s: not s.start.stock + s.start.waste,
    "no-pass-left": lambda s: s.start.stock_move is None and s.start.waste,
    "stock-spent": lambda s: not any(would_fit(s.start, card) for card in reachable(s.start)),
    "stock-no-help": lambda s: all(c in reachable(s.start) and would_fit(s.start, c) for c in s.cards),
    "out-of-reach": lambda s: all(c not in reachable(s.start) and would_fit(s.start, c) for c in s.cards),
    "never-all-free": lambda s: set(s.cards) == {*s.start.waste, *s.start.stock, *s.start.view().missing()},
    "buries-own": lambda s: _is_short_of(s) and {s.wanted, *s.places} <= _beneath(s.start, s.card),
    "all-stuck": lambda s: not any(is_up(s.start, card) for card in (*s.cards, *s.wanted)),
    "never-moves": _is_short_of,
    "one-place-for-two": lambda s: _is_short_of(s) and s.card in _beneath(s.start, s.twin),
    "king-stays": lambda s: s.card.rank == 13 and not empties(s.start) and not is_up(s.start, s.wanted),
    "won": lambda s: s.start.foundations == (13,) * 4,
}


def _planned(s, card):
    return [(table, move) for table, move in s.later if move.card == card]


def _planned_onto(s, card, onto):
    return any(target(table, move) == onto for table, move in _planned(s, card))


def _idle(s):
    same = (s.after.hidden, s.after.waste) == (s.before.hidden, s.before.waste)
    new_tops = set(tops(s.after)) - set(tops(s.before)) - {s.move.card}
    return same and s.move.kind == "column" and not any(legal(s.after, to_foundation(c)) for c in new_tops)


def _takes_empty(s):
    return empties(s.before) == 1 and not s.before.column(s.move.column).up


def _homeless(s, card):
    view = s.before.view().play(s.move)
    placed = any(card in up[1:] or (card in up and not down) for down, up in view.columns)
    return not placed and not is_up(view, card) and _has_no_place(s, card)


def _has_no_place(s, card):
    view = s.before.view().play(s.move)
    return not (
        empties(view) if card.rank == 13 else any(top.known and carries(top, card) for top in tops(view))
    )


def _hides(s, card):
    column = s.before.column_of(card)
    return blocks(s.before, card, column) and s.before.column(column).hidden == s.n == s.hidden["n"]


def _first_missed(s):
    table = s.after
    for card in (move.card for before, move in s.later if move.card in before.waste and move.card != s.card):
        table = next((t for t in turning_only(table) if t.waste[-1:] == (card,)), None)
        if table is None:
            return card
        table = replace(table, waste=table.waste[:-1])
    return None


# About a `move` that is left out: `before` and `after` are its tables; the plan is `later`, up to `end`.
OF_ANOTHER_MOVE = {
    "gains-nothing": _idle,
    "no-king": lambda s: (
        _idle(s)
        and empties(s.after) == 1
        and not any(c.rank == 13 for c in reachable(s.after.view()) if c.known)
    ),
    "still-needed": lambda s: _went_up(s) and _may_need(s.before, s.card, s.riders),
    "needed-below": lambda s: (
        _went_up(s)
        and carries(s.card, s.rider)
        and (_planned_onto(s, s.rider, s.card) or _has_no_place(s, s.rider))
    ),
    "keep-empty": lambda s: _takes_empty(s) and s.move.column == s.column,
    "takes-place": lambda s: target(s.before, s.move) == s.place and _planned_onto(s, s.rival, s.place),
    "contested-place": lambda s: (
        target(s.before, s.move) == s.place and carries(s.place, s.rival) and _has_no_place(s, s.rival)
    ),
    "spends-place": lambda s: (
        target(s.before, s.move) == s.place and carries(s.place, s.rival) and _homeless(s, s.rival)
    ),
    "last-column": lambda s: _takes_empty(s) and all(k.rank == 13 and _homeless(s, k) for k in s.kings),
    "upsets-plan": lambda s: _from_waste(s) and _first_missed(s) == s.wanted,
    "shifts-unseen": lambda s: _from_waste(s) and s.before.rules.draw == 3 and unseen(s.before),
    "takes-column": lambda s: _takes_empty(s) and s.king.rank == 13 and _homeless(s, s.king),
    "covers-card": lambda s: target(s.before, s.move) == s.covered,
    "better-place": lambda s: _planned_onto(s, s.card, s.onto) and target(s.before, s.move) != s.onto,
    "better-twin": lambda s: (
        s.plan[0] == to_column(s.card, s.before.column_of(s.onto)) and target(s.before, s.move) == s.kept
    ),
    "better-up": lambda s: to_foundation(s.card) in s.plan and s.move.kind == "column",
    "better-down": lambda s: s.card.rank == 13 and _planned_onto(s, s.card, None),
    "comes-later": lambda s: s.plan[0].card != s.card and _planned(s, s.card),
    "comes-round": lambda s: _from_waste(s) and s.card in reachable(s.end),
    "same-turn": lambda s: (
        turned(s.before, s.after) == turned(s.before, s.end) != []
        and set(s.cards) <= set(failing_without(s.before.view().play(s.move), s.later[:-1]))
    ),
    "can-wait": lambda s: legal(s.end, s.move),
    "hides-more": lambda s: (
        turned(s.before, s.after) == [s.other]
        and turned(s.before, s.end) == [s.column]
        and s.before.column(s.column).hidden == s.n > s.fewer == s.before.column(s.other).hidden
    ),
    "spoils-triples": lambda s: s.wanted in reachable(s.before) - reachable(s.after),
    "look-first": lambda s: unseen(s.before) and s.card in offered_next_pass(s.before),
    "stays-in-stock": lambda s: _from_waste(s) and s.card in offered_next_pass(s.before),
    "buries-card": lambda s: (
        s.card in s.before.waste and s.card not in s.after.waste[-1:] and _planned(s, s.card)
    ),
    "loses-card": lambda s: (
        s.move.turns_stock and _from_waste(s) and s.card not in offered_next_pass(s.before)
    ),
    "goes-round": lambda s: _from_waste(s) and s.card in reachable(s.after),
    "spends-pass": lambda s: s.move.kind == "redeal" and s.n == s.before.rules.passes - s.before.pass_number,
    "too-early": lambda s: s.before.rules.passes is None and unseen(s.before) and s.card == s.move.card,
    "regroups": lambda s: _from_waste(s) and s.before.rules.draw == 3 and not s.before.last_pass,
    # How often the card stays where it is, is tested with the consequences.
    "keeps-hidden": lambda s: _hides(s, s.card),
    "keeps-column": lambda s: (
        s.before.column(s.column).up[0] == s.card and not s.before.column(s.column).down
    ),
    "cannot-carry": lambda s: (
        _hides(s, s.blocker)
        and not s.before.column_of(s.card)
        and s.blocker.rank < s.card.rank
        and (s.card.rank - s.blocker.rank) % 2 == (s.card.red != s.blocker.red)
    ),
    "holds-up-suit": lambda s: (
        _hides(s, s.blocker)
        and s.card.suit == s.blocker.suit
        and s.before.foundations[s.card.suit] < s.card.rank < s.blocker.rank
    ),
    "cannot-return": lambda s: is_up(s.before, s.card),
    "stays-put": lambda s: not is_up(s.before, s.card),
    "table-first": lambda s: s.move.turns_stock and not s.plan[0].turns_stock,
}

# These say nothing that the table could bear out.
ESTIMATES = {"about-as-good", "wins-less", "no-single-cause", "plan-first"}
# These are proved by playing on, or have tests of their own.
ELSEWHERE = {"sure-win", "only-tidying", "unnamed-column", "unnamed-waste"}


def holds_for_plan(reason, table, plan):
    facts = dict(reason.message.facts) | {"start": table, "plan": plan}
    if reason.code in OF_THE_TABLE:
        return OF_THE_TABLE[reason.code](SimpleNamespace(**facts))
    tables = tables_along(table, plan)
    along = list(zip(tables, plan, strict=False))
    check = (OF_ANOTHER_MOVE | OF_A_MOVE)[reason.code]
    return any(
        check(
            SimpleNamespace(
                **facts, move=move, first=n == 0, before=before, after=tables[n + 1], later=along[n + 1 :]
            )
        )
        for n, (before, move) in enumerate(along)
        if move.card == facts["card"]
    )


def holds_against(reason, table, plan, move):
    tables = tables_along(table, plan)
    scene = {"before": table, "after": table.play(move), "move": move, "plan": plan, "end": tables[-1]}
    later = list(zip(tables, plan, strict=False))
    return OF_ANOTHER_MOVE[reason.code](SimpleNamespace(**dict(reason.message.facts), **scene, later=later))
