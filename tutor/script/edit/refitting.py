"""Removing, replacing or inserting one move, and keeping all that still fits after it."""

from tutor.rules import Move
from tutor.script.edit.edits import addresses
from tutor.script.edit.manuscript import Address, GameEdit
from tutor.script.game import Game, ParsedStep
from tutor.script.problems import GameError, has_errors
from tutor.script.read.games import examine

Refitted = tuple[Game, list[str]]  # with the later moves that had to go


def remove_move(game: Game, address: Address) -> Refitted:
    """Remove one move, and keep all that still fits after it."""
    edit = GameEdit.of(game)
    edit.drop_step(address)
    return _refitted(edit)


def replace_move(game: Game, address: Address, move: Move) -> Refitted:
    """Replace one move, and keep its commentary, its variations and all that still fits after it."""
    edit = GameEdit.of(game)
    step = edit.step(address)
    assert step.move_span
    edit.splicer.splice(*step.move_span[:2], str(move))
    edit = edit.reparsed()
    _drop_key(edit, edit.step(address), "shows")
    return _refitted(edit)


def insert_move(game: Game, before: Address, move: Move) -> Refitted:
    """Insert a move before an existing step, and keep all that still fits after it."""
    edit = GameEdit.of(game)
    items, index = edit.item(before)
    edit.splicer.insert(items, index, [str(move)])
    return _refitted(edit)


def _refitted(edit: GameEdit) -> Refitted:
    """Make the game playable again, by removing each move, `shows` or `accept` that no longer fits."""
    dropped: list[str] = []
    while True:
        edit = edit.reparsed()
        game, problems = examine(edit.source)
        if game and not has_errors(problems):
            return game, dropped
        place = next(problem.span for problem in problems if problem.severity == "error")
        steps = addresses(game.main) if game else ()
        faulty = [
            (at, s)
            for at, s in steps
            if s.parsed and s.parsed.node.span.start <= place.start < s.parsed.node.span.end
        ]
        if not faulty:
            raise GameError(problems)
        address, step = faulty[-1]
        written = edit.step(address)
        if step.move is None and written.move:
            dropped.append(str(written.move))
            edit.drop_step(address)
        elif place in [span for _, span in written.accept]:
            _drop_key(edit, written, "accept")
        else:
            _drop_key(edit, written, "shows")
        if edit.new_source() == edit.source:
            raise GameError(problems)


def _drop_key(edit: GameEdit, step: ParsedStep, name: str) -> None:
    edit.strip_from_move(step, name)
    edit.drop_key(step, name)
