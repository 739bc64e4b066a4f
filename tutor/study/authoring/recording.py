"""The author's actions on moves and lines. Each raises `MessageError` for what cannot be done."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from tutor.rules import UNKNOWN, Cards, UnreadableMove, parse_cards, parse_move
from tutor.rules.referee import resolve
from tutor.script import Step
from tutor.script.edit import edits
from tutor.script.edit.write import row, step_value
from tutor.study.authoring.addresses import add_moves, address_of, continuation, named_cards, place_of
from tutor.study.authoring.editing import EditSession
from tutor.study.authoring.shown_cards import with_cards
from tutor.study.notes import Remark
from tutor.study.session import ReportProgress, Work
from tutor.study.unknown_cards import name_in_deal, name_open_cards
from tutor.text import Message, MessageError

if TYPE_CHECKING:
    from tutor.search import Solution


def answer(session: EditSession, text: str) -> None:
    """A line that names no action: the cards that were asked for, or else a move."""
    table = session.here.table
    cards: Cards = ()
    with suppress(UnreadableMove):
        cards = parse_cards(text)
    # A card that lies open is a move, unless a name was just asked for: a slip must not move anything.
    if cards and (session.asking or (table.unnamed_places() and cards[-1] in table.view().missing())):
        name(session, text)
    else:
        record(session, text)


def record(session: EditSession, text: str) -> None:
    """Follow the move if the file has it here. Otherwise write it, on the line or as a new variation."""
    here, written = session.here, parse_move(text)
    move = resolve(here.table, written, bare=True)
    shown = Step(move, 0, here.table, here.table.play(move, written.shows)).shows
    if known := continuation(here, move):
        session.study.jump(known)
        assert known.played
        keys: dict[str, Any] = {"shows": row(shown)} if shown != known.played.shows else {}
        keys |= {"mark": written.mark} if written.mark not in (None, known.played.mark) else {}
        if keys:
            session.set_keys(known.played, keys)
        return
    news = {card for card in shown if card.known} - named_cards(session.game, here.path())
    step = step_value(move, shown if news or written.shows else None, mark=written.mark)
    session.change(*add_moves(session.game, here, [step]))
    if here.next:
        session.say("editor.new-variation", move=move)
    if len(shown) > 1 and session.asking:
        session.say("editor.name-drawn", n=len(shown))


def name(session: EditSession, text: str) -> None:
    """Name the open card that is unknown."""
    here, cards = session.here, parse_cards(text)
    if not cards:
        raise MessageError(Message("editor.shows-what"))
    if any(card.known for card in cards):
        named = replace(here, table=name_open_cards(here.table, cards))
        session.change(with_cards(session.game, name_in_deal(session.game.start, [*here.path()[:-1], named])))
    else:
        session.say("editor.stays-unknown")


def correct(session: EditSession, text: str) -> None:
    """Change the name of what the last move showed, or give it if there is none yet."""
    step, cards = session.here.played, parse_cards(text)
    if step and cards and step.shows and step.shows[-1].known:
        shows = row(step.shows[: -len(cards)] + cards)
        session.set_keys(step, {"shows": shows})
    else:
        name(session, text)


def played(session: EditSession) -> Step:
    if not session.here.played:
        raise MessageError(Message("editor.needs-move"))
    return session.here.played


def delete(session: EditSession, _: str) -> None:
    """The last move and all that follows it. Its alternatives stay: the first of them takes its place."""
    game, here = session.game, session.here
    if not here.previous:
        raise MessageError(Message("editor.needs-move"))
    address, move = session.place, here.played
    number = next((n for n, line in enumerate(move.variations) if line.moves), None) if move else None
    if move and number is not None:
        address = address_of(game, move)
        promoted = move.variations[number]
        notes, first = next((n, step) for n, step in enumerate(promoted.steps) if step.move)
        game = edits.promote(game, (*address, number))
        address = (*address[:-1], address[-1] + notes, len(first.variations), 0)
    session.change(edits.cut(game, address), place_of(session.game, here.previous))
    session.say("editor.deleted", n=sum(bool(stop.played) for stop in here.onwards()))


def promote(session: EditSession, _: str) -> None:
    """Make the line through here the main one. What it replaces becomes a variation."""
    if not session.here.replaces:
        raise MessageError(Message("editor.not-in-variation"))
    game, address = session.game, address_of(session.game, played(session))
    while len(address) > 1:
        *line, index, number, inner = address
        game = edits.promote(game, (*line, index, number))
        address = (*line, index + inner)
    session.change(game, address)
    session.say("editor.promoted")


def finish(session: EditSession, _: str) -> None:
    """Let the solver play from here to the win."""
    from tutor import search
    from tutor.study.authoring import engine_notes
    from tutor.study.authoring.winning_lines import Win

    table = session.here.table
    if UNKNOWN in table.cards():
        raise MessageError(Message("editor.finish-unknown"))

    def solve(report: ReportProgress) -> "Solution":
        return search.shorten(table, search.solve(table, progress=lambda *_: report(None)))

    def write(solution: "Solution") -> None:
        if solution.moves:
            languages = engine_notes.draft_languages(session.game, session.lang, asked=True)
            session.change(
                engine_notes.with_win(
                    session.game, session.study.line, Win(session.game.start, solution.moves), languages
                )
            )
            session.say("editor.finished", "good", n=len(solution.moves))
        else:
            session.say(f"solve.{'won' if table.won else solution.verdict}")

    session.work = Work("player.solving", solve, write)


def undo(session: EditSession, _: str) -> None:
    session.say("editor.undone" if session.undo() else "editor.nothing-to-undo")


def redo(session: EditSession, _: str) -> None:
    session.say("editor.redone" if session.redo() else "editor.nothing-to-redo")


def save(session: EditSession, argument: str) -> None:
    """With a name, the game goes into that new file, and editing goes on there."""
    notices = session.game_file.save(os.path.expanduser(argument.strip("\"'")))  # noqa: PTH111  (never raises)
    session.notes += map(Remark, notices)
    session.say("editor.saved", "good", file=session.game_file.path)
