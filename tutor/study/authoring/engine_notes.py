"""What the engine writes into a game: a review's marks and better lines, or the way to a win.

The author's own marks and texts always stay as they are.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import Any

from tutor.coach import hints
from tutor.coach.lesson_warnings import languages_of
from tutor.coach.marks import Judged
from tutor.coach.reviews import Review
from tutor.rules import Card, Move, Table
from tutor.script import Game
from tutor.script.edit import edits
from tutor.script.edit.manuscript import Wording
from tutor.script.edit.write import step_value
from tutor.script.syntax.splice import More
from tutor.study.authoring.addresses import add_moves, address_of, continuation, named_cards
from tutor.study.authoring.shown_cards import with_cards
from tutor.study.authoring.winning_lines import Win
from tutor.study.stops import Stop, main_stops
from tutor.text import LANGUAGES, Message, Voice

_MOST_REASONS = 2


def note_languages(game: Game, reader: str, asked: bool = False) -> list[str]:
    """The file's own, as far as we speak them. The reader's joins them if it was asked for."""
    spoken = [lang for lang in languages_of(game) if lang in LANGUAGES]
    return spoken if reader in spoken or (spoken and not asked) else [*spoken, reader]


def worded(messages: Iterable[Message], languages: Iterable[str]) -> Wording | None:
    sentences = list(messages)
    versions = {lang: " ".join(map(Voice(lang, "symbols").word, sentences)) for lang in languages}
    return Wording(versions) if sentences and versions else None


def reasons_for(table: Table, move: Move, hinted: bool = False) -> list[Message]:
    """With `hinted`, the move is the hint, whose reasons also tell the plan behind it."""
    planned = [reason for reason in hints.hint(table).reasons if reason.code != "sure-win"] if hinted else []
    return [reason.message for reason in planned or hints.explain(table, move)][:_MOST_REASONS]


def with_review(game: Game, review: Review, languages: list[str]) -> Game:
    changes = {}
    for judged, stop in zip(review.moves, main_stops(game)[1:], strict=True):
        assert stop.played
        hindsight = list(review.conclusion()) if judged.n == review.lost_at else []
        if keys := _review_keys(game, stop, judged, hindsight, languages):
            changes[address_of(game, stop.played)] = keys
    return edits.set_keys(game, changes)


def _review_keys(
    game: Game, stop: Stop, judged: Judged, hindsight: list[Message], languages: list[str]
) -> dict[str, Any]:
    step, before = stop.played, stop.previous
    assert step
    assert before
    comment = [*filter(None, [judged.comment]), *hindsight]
    keys: dict[str, Any] = {"mark": not step.mark and judged.better and judged.mark}
    keys["say"] = None if step.say else worded(comment, languages)
    if judged.better and judged.comparison and not continuation(before, judged.better):
        # Where the author has commented on the move, the engine has its say in the variation.
        opening = (
            comment
            if step.say
            else [reason.message for reason in judged.comparison.best.reasons[:_MOST_REASONS]]
        )
        plan = judged.comparison.best.plan
        steps = _steps(game, before, before.table, plan, languages, opening=opening)
        keys["variations"] = More([{"moves": list(steps)}])
    return {key: value for key, value in keys.items() if value}


def with_win(game: Game, played: Sequence[Move], win: Win, languages: list[str]) -> Game:
    """The game with the moves played and then the winning ones, from where they leave what is written."""
    game = with_cards(game, win.start)
    here, moves = main_stops(game)[0], [*played, *win.moves]
    while moves and (onward := continuation(here, moves[0])):
        here, moves = onward, moves[1:]
    if not moves:
        return game
    table = reduce(Table.after, [*played, *win.moves][: here.number], win.start)
    hinted_from = max(0, len(moves) - len(win.moves)) if win.fair else len(moves)
    return add_moves(game, here, list(_steps(game, here, table, moves, languages, hinted_from=hinted_from)))[
        0
    ]


def _steps(
    game: Game,
    here: Stop,
    table: Table,
    moves: Sequence[Move],
    languages: list[str],
    opening: Sequence[Message] = (),
    hinted_from: int | None = None,
) -> Iterator[Any]:
    """The moves as steps with the engine's commentary. In a run of draws, only the first can have any."""
    named: set[Card] = named_cards(game, here.path())
    for index, move in enumerate(moves):
        hinted = hinted_from is not None and index >= hinted_from
        silent = move.turns_stock and (not hinted or (index and moves[index - 1].turns_stock))
        said = opening if opening and not index else () if silent else reasons_for(table, move, hinted)
        wording, shown, table = worded(said, languages), table.shown_by(move), table.play(move)
        news = {card for card in shown if card.known} - named
        named |= news
        say = wording and wording.value(game.language)
        yield step_value(move, shown if news else None, say=say, expect=table.won and {"won": True})
