"""Removing, replacing or inserting one move, and keeping all that still fits after it."""

from tutor.rules import Move
from tutor.script.draft import DraftStep
from tutor.script.edit.edits import addresses
from tutor.script.edit.manuscript import Address, Manuscript
from tutor.script.game import Game
from tutor.script.problems import GameError, has_errors
from tutor.script.read.games import examine

Refitted = tuple[Game, list[str]]  # with the later moves that had to go


def remove_move(game: Game, address: Address) -> Refitted:
    manuscript = Manuscript.of(game)
    manuscript.drop_step(address)
    return _refitted(manuscript)


def replace_move(game: Game, address: Address, move: Move) -> Refitted:
    """Its commentary and its variations stay."""
    manuscript = Manuscript.of(game)
    step = manuscript.step(address)
    assert step.move_span
    manuscript.splicer.splice(*step.move_span[:2], str(move))
    manuscript = manuscript.turned()
    _drop_key(manuscript, manuscript.step(address), "shows")
    return _refitted(manuscript)


def insert_move(game: Game, before: Address, move: Move) -> Refitted:
    """Before a step that there is."""
    manuscript = Manuscript.of(game)
    items, index = manuscript.item(before)
    manuscript.splicer.insert(items, index, [str(move)])
    return _refitted(manuscript)


def _refitted(manuscript: Manuscript) -> Refitted:
    """Each round takes out the first move, `shows` or `accept` that does not fit."""
    dropped: list[str] = []
    while True:
        manuscript = manuscript.turned()
        game, problems = examine(manuscript.source)
        if game and not has_errors(problems):
            return game, dropped
        place = next(problem.span for problem in problems if problem.severity == "error")
        steps = addresses(game.main) if game else ()
        faulty = [
            (at, s)
            for at, s in steps
            if s.draft and s.draft.node.span.start <= place.start < s.draft.node.span.end
        ]
        if not faulty:
            raise GameError(problems)
        address, step = faulty[-1]
        written = manuscript.step(address)
        if step.move is None and written.move:
            dropped.append(str(written.move))
            manuscript.drop_step(address)
        elif place in [span for _, span in written.accept]:
            _drop_key(manuscript, written, "accept")
        else:
            _drop_key(manuscript, written, "shows")
        if manuscript.new_source() == manuscript.source:
            raise GameError(problems)


def _drop_key(manuscript: Manuscript, step: DraftStep, name: str) -> None:
    manuscript.strip_from_move(step, name)
    manuscript.drop_key(step, name)
