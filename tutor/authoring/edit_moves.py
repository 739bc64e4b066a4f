"""The author's actions on moves and lines. Each raises `MessageError` for what cannot be done."""

import os
from typing import TYPE_CHECKING

from tutor.authoring.addresses import address_at, address_of
from tutor.authoring.editing import Editing
from tutor.play.events import Events, Remark, Search, said
from tutor.play.searches import Solve
from tutor.rules import UNKNOWN, WrittenMove, parse_cards
from tutor.rules.referee import legal_move
from tutor.script import edits
from tutor.script.writing import row
from tutor.text import Message, MessageError, Voice

if TYPE_CHECKING:
    from tutor.search import Solution


def correct(editing: Editing, text: str) -> Events:
    """Change the name of what the last move showed, or give it if there is none yet."""
    step, cards = editing.here.played, parse_cards(text)
    if step and cards and step.shows and step.shows[-1].known:
        shows = row(step.shows[: -len(cards)] + cards)
        editing.set_keys(step, {"shows": shows})
        return said("naming.corrected", old=step.shows, new=editing.move_step.shows)
    return editing.name(cards)


def delete(editing: Editing, _: str) -> Events:
    """Delete the last move and all that follows it. Its first variation takes its place."""
    game, here = editing.game, editing.here
    if not here.previous:
        raise MessageError(Message("editor.needs-move"))
    address, move = editing.address, here.played
    number = next((n for n, line in enumerate(move.variations) if line.moves), None) if move else None
    if move and number is not None:
        address = address_of(game, move)
        promoted = move.variations[number]
        notes, first = next((n, step) for n, step in enumerate(promoted.steps) if step.move)
        game = edits.promote(game, (*address, number))
        address = (*address[:-1], address[-1] + notes, len(first.variations), 0)
    editing.change(edits.cut(game, address), address_at(editing.game, here.previous))
    return said("editor.deleted", n=sum(bool(stop.played) for stop in here.onwards()))


def remove(editing: Editing, _: str) -> Events:
    """Remove the last move, and keep the later ones that still fit."""
    step, previous = editing.move_step, editing.here.previous
    assert previous
    game, dropped = edits.remove_move(editing.game, address_of(editing.game, step))
    editing.change(game, address_at(editing.game, previous))
    return _refitted(Message("editor.removed", move=step.move), dropped)


def replace(editing: Editing, text: str) -> Events:
    step = editing.move_step
    move = legal_move(step.before, text)
    game, dropped = edits.replace_move(editing.game, address_of(editing.game, step), move)
    editing.change(game)
    return _refitted(Message("editor.replaced", move=move, old=step.move), dropped)


def insert(editing: Editing, text: str) -> Events:
    """Insert a move at this table, and keep the later ones that still fit."""
    here, move = editing.here, legal_move(editing.here.table, text)
    if not (here.next and here.next.played):
        return editing.play(move, WrittenMove(move))
    address = address_of(editing.game, here.next.played)
    game, dropped = edits.insert_move(editing.game, address, move)
    editing.change(game, address)
    return _refitted(Message("editor.inserted", move=move), dropped)


def _refitted(done: Message, dropped: list[str]) -> Events:
    return said("editor.refitted-but" if dropped else "editor.refitted", done=done, moves=dropped)


def promote(editing: Editing, _: str) -> Events:
    """Make the line through here the main one. What it replaces becomes a variation."""
    if not editing.here.replaces:
        raise MessageError(Message("editor.not-in-variation"))
    game, address = editing.game, address_of(editing.game, editing.move_step)
    while len(address) > 1:
        *line, index, number, inner = address
        game = edits.promote(game, (*line, index, number))
        address = (*line, index + inner)
    editing.change(game, address)
    return said("editor.promoted")


def finish(editing: Editing, _: str) -> Events:
    """Let the solver play from here to the win."""
    from tutor.authoring.drafts import start_drafting
    from tutor.authoring.engine_notes import Win, with_win

    table = editing.here.table
    if UNKNOWN in table.cards():
        raise MessageError(Message("editor.finish-unknown"))

    def write(solution: "Solution") -> Events:
        if solution.moves:
            game, drafter = start_drafting(editing.game, "solve", Voice.of([editing.lang]).lang, asked=True)
            win = Win(editing.game.start, solution.moves)
            editing.change(with_win(game, editing.cursor.line, win, drafter))
            return said("editor.finished", "good", n=len(solution.moves))
        return said(f"solve.{'won' if table.won else solution.verdict}")

    return [Search(Solve(table), write, "player.solving")]


def undo(editing: Editing, _: str) -> Events:
    return said("editor.undone" if editing.undo() else "editor.nothing-to-undo")


def redo(editing: Editing, _: str) -> Events:
    return said("editor.redone" if editing.redo() else "editor.nothing-to-redo")


def save(editing: Editing, argument: str) -> Events:
    """Save the game. With a name, save it as that new file and go on editing there."""
    notices = editing.game_file.save(os.path.expanduser(argument.strip("\"'")))  # noqa: PTH111  (never raises)
    return [*map(Remark, notices), *said("editor.saved", "good", file=editing.game_file.path)]
