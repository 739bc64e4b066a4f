"""The author's actions on moves and lines. Each raises `MessageError` for what cannot be done."""

import os
from typing import TYPE_CHECKING

from tutor.rules import UNKNOWN, parse_cards
from tutor.script.edit import edits
from tutor.script.edit.write import row
from tutor.study.activities.activity import Host
from tutor.study.authoring.addresses import address_at, address_of
from tutor.study.authoring.editing import Editing
from tutor.study.notes import Remark
from tutor.study.requests import Solve
from tutor.text import Message, MessageError

if TYPE_CHECKING:
    from tutor.search import Solution


def correct(editing: Editing, host: Host, text: str) -> None:
    """Change the name of what the last move showed, or give it if there is none yet."""
    step, cards = editing.here.played, parse_cards(text)
    if step and cards and step.shows and step.shows[-1].known:
        shows = row(step.shows[: -len(cards)] + cards)
        editing.set_keys(step, {"shows": shows})
        host.say("naming.corrected", old=step.shows, new=editing.move_step.shows)
    else:
        editing.name(cards, host)


def delete(editing: Editing, host: Host, _: str) -> None:
    """The last move and all that follows it. Its alternatives stay: the first of them takes its place."""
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
    host.say("editor.deleted", n=sum(bool(stop.played) for stop in here.onwards()))


def promote(editing: Editing, host: Host, _: str) -> None:
    """Make the line through here the main one. What it replaces becomes a variation."""
    if not editing.here.replaces:
        raise MessageError(Message("editor.not-in-variation"))
    game, address = editing.game, address_of(editing.game, editing.move_step)
    while len(address) > 1:
        *line, index, number, inner = address
        game = edits.promote(game, (*line, index, number))
        address = (*line, index + inner)
    editing.change(game, address)
    host.say("editor.promoted")


def finish(editing: Editing, host: Host, _: str) -> None:
    """Let the solver play from here to the win."""
    from tutor.study.authoring.engine_notes import note_languages, with_win
    from tutor.study.authoring.winning_lines import Win

    table = editing.here.table
    if UNKNOWN in table.cards():
        raise MessageError(Message("editor.finish-unknown"))

    def write(solution: "Solution") -> None:
        if solution.moves:
            languages = note_languages(editing.game, editing.lang, asked=True)
            win = Win(editing.game.start, solution.moves)
            editing.change(with_win(editing.game, editing.cursor.line, win, languages))
            host.say("editor.finished", "good", n=len(solution.moves))
        else:
            host.say(f"solve.{'won' if table.won else solution.verdict}")

    host.ask(Solve(table, short=True), write, "player.solving")


def undo(editing: Editing, host: Host, _: str) -> None:
    host.say("editor.undone" if editing.undo() else "editor.nothing-to-undo")


def redo(editing: Editing, host: Host, _: str) -> None:
    host.say("editor.redone" if editing.redo() else "editor.nothing-to-redo")


def save(editing: Editing, host: Host, argument: str) -> None:
    """With a name, the game goes into that new file, and editing goes on there."""
    notices = editing.game_file.save(os.path.expanduser(argument.strip("\"'")))  # noqa: PTH111  (never raises)
    for notice in notices:
        host.tell(Remark(notice))
    host.say("editor.saved", "good", file=editing.game_file.path)
