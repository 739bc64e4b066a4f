"""The author's actions on moves and lines. Each raises `MessageError` for what cannot be done."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from tutor.rules import UNKNOWN, Cards, UnreadableMove, parse_cards, parse_move
from tutor.rules.referee import resolve
from tutor.script import Step, edits
from tutor.script.write import row, step_value
from tutor.study.authoring.desk import Desk
from tutor.study.authoring.grafting import address_of, continuation, graft, named_cards, place_of
from tutor.study.authoring.showing import with_cards
from tutor.study.naming import name_in_deal, name_open_cards
from tutor.study.notes import Remark
from tutor.study.session import Report, Work
from tutor.text import Message, MessageError

if TYPE_CHECKING:
    from tutor.search import Solution


def answer(desk: Desk, text: str) -> None:
    """A line that names no action: the cards that were asked for, or else a move."""
    table = desk.here.table
    cards: Cards = ()
    with suppress(UnreadableMove):
        cards = parse_cards(text)
    # A card that lies open is a move, unless a name was just asked for: a slip must not move anything.
    if cards and (desk.asking or (table.unnamed_places() and cards[-1] in table.view().missing())):
        name(desk, text)
    else:
        record(desk, text)


def record(desk: Desk, text: str) -> None:
    """Follow the move if the file has it here. Otherwise write it, on the line or as a new variation."""
    here, written = desk.here, parse_move(text)
    move = resolve(here.table, written, bare=True)
    shown = Step(move, 0, here.table, here.table.play(move, written.shows)).shows
    if known := continuation(here, move):
        desk.study.jump(known)
        assert known.played
        keys: dict[str, Any] = {"shows": row(shown)} if shown != known.played.shows else {}
        keys |= {"mark": written.mark} if written.mark not in (None, known.played.mark) else {}
        if keys:
            desk.change(edits.set_keys(desk.game, {address_of(desk.game, known.played): keys}))
        return
    news = {card for card in shown if card.known} - named_cards(desk.game, here.path())
    step = step_value(move, shown if news or written.shows else None, mark=written.mark)
    desk.change(*graft(desk.game, here, [step]))
    if here.next:
        desk.say("editor.new-variation", move=move)
    if len(shown) > 1 and desk.asking:
        desk.say("editor.name-drawn", n=len(shown))


def name(desk: Desk, text: str) -> None:
    """Name the open card that is unknown."""
    here, cards = desk.here, parse_cards(text)
    if not cards:
        raise MessageError(Message("editor.shows-what"))
    if any(card.known for card in cards):
        named = replace(here, table=name_open_cards(here.table, cards))
        desk.change(with_cards(desk.game, name_in_deal(desk.game.start, [*here.path()[:-1], named])))
    else:
        desk.say("editor.stays-unknown")


def correct(desk: Desk, text: str) -> None:
    """Change the name of what the last move showed, or give it if there is none yet."""
    step, cards = desk.here.played, parse_cards(text)
    if step and cards and step.shows and step.shows[-1].known:
        shows = row(step.shows[: -len(cards)] + cards)
        desk.change(edits.set_keys(desk.game, {address_of(desk.game, step): {"shows": shows}}))
    else:
        name(desk, text)


def played(desk: Desk) -> Step:
    if not desk.here.played:
        raise MessageError(Message("editor.needs-move"))
    return desk.here.played


def delete(desk: Desk, _: str) -> None:
    """The last move and all that follows it. Its alternatives stay: the first of them takes its place."""
    game, here = desk.game, desk.here
    if not here.previous:
        raise MessageError(Message("editor.needs-move"))
    address, move = desk.place, here.played
    number = next((n for n, line in enumerate(move.variations) if line.moves), None) if move else None
    if move and number is not None:
        address = address_of(game, move)
        promoted = move.variations[number]
        notes, first = next((n, step) for n, step in enumerate(promoted.steps) if step.move)
        game = edits.promote(game, (*address, number))
        address = (*address[:-1], address[-1] + notes, len(first.variations), 0)
    desk.change(edits.cut(game, address), place_of(desk.game, here.previous))
    desk.say("editor.deleted", n=sum(bool(stop.played) for stop in here.onwards()))


def promote(desk: Desk, _: str) -> None:
    """Make the line through here the main one. What it replaces becomes a variation."""
    if not desk.here.replaces:
        raise MessageError(Message("editor.not-in-variation"))
    game, address = desk.game, address_of(desk.game, played(desk))
    while len(address) > 1:
        *line, index, number, inner = address
        game = edits.promote(game, (*line, index, number))
        address = (*line, index + inner)
    desk.change(game, address)
    desk.say("editor.promoted")


def finish(desk: Desk, _: str) -> None:
    """Let the solver play from here to the win."""
    from tutor import search
    from tutor.study.authoring import drafts
    from tutor.study.authoring.filling import Win

    table = desk.here.table
    if UNKNOWN in table.cards():
        raise MessageError(Message("editor.finish-unknown"))

    def solve(report: Report) -> "Solution":
        return search.shorten(table, search.solve(table, progress=lambda *_: report(None)))

    def write(solution: "Solution") -> None:
        if solution.moves:
            languages = drafts.draft_languages(desk.game, desk.lang, asked=True)
            desk.change(
                drafts.with_win(desk.game, desk.study.line, Win(desk.game.start, solution.moves), languages)
            )
            desk.say("editor.finished", "good", n=len(solution.moves))
        else:
            desk.say(f"solve.{'won' if table.won else solution.verdict}")

    desk.work = Work("player.solving", solve, write)


def undo(desk: Desk, _: str) -> None:
    desk.say("editor.undone" if desk.undo() else "editor.nothing-to-undo")


def redo(desk: Desk, _: str) -> None:
    desk.say("editor.redone" if desk.redo() else "editor.nothing-to-redo")


def save(desk: Desk, argument: str) -> None:
    """With a name, the game goes into that new file, and editing goes on there."""
    notices = desk.manuscript.save(os.path.expanduser(argument.strip("\"'")))  # noqa: PTH111  (never raises)
    desk.notes += map(Remark, notices)
    desk.say("editor.saved", "good", file=desk.manuscript.path)
