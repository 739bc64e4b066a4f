"""Writing a game up as a lesson. It goes on by the fair hints, so no reason needs a hidden card."""

from collections.abc import Iterator
from functools import reduce
from itertools import accumulate
from typing import Any

from tutor.authoring.addresses import continuation
from tutor.authoring.drafts import Drafter, with_drafts
from tutor.authoring.engine_notes import with_review
from tutor.coach import reviews
from tutor.coach.advice import because, chance_in_words
from tutor.coach.forks import hinted_game, question_for, refutation
from tutor.coach.narration import Narration, Temptation, narrate
from tutor.coach.outlook import outlook
from tutor.coach.reasons.kinds import ReasonKind
from tutor.play.stops import main_stops
from tutor.rules import Move, Table
from tutor.rules.notation import cards_in_prose
from tutor.script import Game, edits, languages_of
from tutor.script.game_edit import Translations
from tutor.script.syntax.splice import AppendedItems
from tutor.text import Message, as_commentary

_MOST_POINTED_AT = 4


def as_lesson(game: Game, drafter: Drafter) -> Game:
    """Write a game without drafts up as a lesson. Where the author has written something, that stays."""
    played, languages = game.moves, languages_of(game)
    if played:
        game = with_review(game, reviews.review(game.start, played), drafter, hindsight=False)
    moves = [*played, *_hinted_moves(game.table())]
    tables = list(accumulate(moves, Table.after, initial=game.start))
    steps = [_keys(drafter, *each) for each in zip(tables, moves, narrate(tables, moves), strict=False)]
    game = _with_played(game, drafter, steps[: len(played)])
    new = [{"move": str(move)} | keys for move, keys in zip(moves, steps, strict=True)][len(played) :]
    if tables[-1].won and new:
        new[-1]["expect"] = {"won": True}
    elif not tables[-1].won and (new or not any(step.say and not step.move for step in game.main.steps[-1:])):
        new.append({"say": drafter.text(_ending(tables[-1]))})
    if new:
        game = edits.add_steps(edits.in_block_style(game), (len(game.main.steps),), drafter.line(new))
    return _with_heading(game, drafter, languages)


def _with_heading(game: Game, drafter: Drafter, languages: tuple[str, ...]) -> Game:
    """Add a missing title and summary, and translate those that the engine wrote earlier."""
    if not set(languages) <= set(drafter.languages):
        return game  # these have no checksum, so `check` would miss a third language in them
    rules = game.start.rules
    summary = Message(
        "lesson.summary-limited" if rules.passes else "lesson.summary", draw=rules.draw, n=rules.passes
    )
    missing, translated = {}, {}
    for key, message in {"title": Message("lesson.title"), "summary": summary}.items():
        old, new = dict(getattr(game, key).versions), as_commentary([message], drafter.languages)
        if not old:
            missing[key] = Translations(new)
        elif old.items() < new.items():
            translated[key] = Translations({lang: text for lang, text in new.items() if lang not in old})
    game = edits.add_heading(game, missing)
    return edits.set_keys(game, {(): translated}) if translated else game


def cards_to_highlight(text: str, before: Table, move: Move | None) -> list[str]:
    """The cards to highlight: those in the columns that the text names, unless they have just moved."""
    table = before.after(move) if move else before
    marked = (move.card, *before.shown_by(move)) if move else ()
    named = dict.fromkeys(card for _, _, card in cards_in_prose(text))
    cards = [str(card) for card in named if table.column_of(card) and card not in marked]
    pile = table.column(move.column).up if move and move.column else ()
    just_covered = pile[: pile.index(move.card)][-1:] if move and pile else ()
    return cards if len(cards) <= _MOST_POINTED_AT and set(cards) - set(map(str, just_covered)) else []


def _hinted_moves(table: Table) -> Iterator[Move]:
    """The hints' moves, until the game is won or proved lost, or a card shows that the file does not name."""
    for here, plan in hinted_game(table):
        if outlook(here.view()).obstacles or not all(card.known for card in here.shown_by(plan.moves[0])):
            return
        yield plan.moves[0]


def _keys(drafter: Drafter, table: Table, move: Move, narration: Narration) -> dict[str, Any]:
    keys: dict[str, Any] = {"section": drafter.text([narration.section] if narration.section else [])}
    sentences = narration.sentences
    if temptation := narration.temptation:
        keys |= {
            "ask": drafter.text([question_for(table.view())]),
            "accept": list(map(str, temptation.as_good)),
        }
        alternative = Message("advice.alternative", move=temptation.move, why=temptation.against.message)
        sentences = [*sentences, alternative]
    if said := drafter.text(sentences):
        text = next(iter(said.versions.values()))  # every language names the same cards
        keys |= {"say": said, "highlight": ", ".join(cards_to_highlight(text, table, move))}
    if temptation:
        keys["variations"] = [{"moves": drafter.line(_refutation_steps(drafter, table, move, temptation))}]
    return keys


def _refutation_steps(
    drafter: Drafter, table: Table, right: Move, temptation: Temptation
) -> list[dict[str, Any]]:
    """The steps of the variation that shows where the tempting move leads."""
    moves, (best, chance) = refutation(table, temptation.move), temptation.chances
    steps: list[dict[str, Any]] = [{"move": str(move)} for move in moves]
    steps[0] |= {"mark": temptation.mark, "say": drafter.text([temptation.against.message])}
    if chance_in_words(best) == chance_in_words(chance):
        compared = Message("lesson.slightly-worse", best=right)
    else:
        compared = Message(
            "advice.chances",
            own=chance_in_words(chance),
            move=moves[0],
            other=chance_in_words(best),
            best=right,
        )
    closing = _proof_of_loss(reduce(Table.after, moves, table)) or [compared]
    return [*steps, {"say": drafter.text(closing)}]


def _with_played(game: Game, drafter: Drafter, steps: list[dict[str, Any]]) -> Game:
    """Add the drafted keys to the steps that the game has already."""
    changes = {}
    places = {step: address for address, step in edits.addresses(game.main)}
    for stop, keys in zip(main_stops(game)[1:], steps, strict=True):
        step, variations = stop.played, keys.pop("variations", None)
        assert step
        assert stop.previous
        if step.say:
            keys["highlight"] = None
        if step.ask:
            keys["accept"] = None
        new = drafter.keys(step, **keys)
        if variations and not step.ask:
            tempting = Move(variations[0]["moves"][0]["move"])
            if not continuation(stop.previous, tempting):
                new["variations"] = AppendedItems(variations)
        if new:
            changes[places[step]] = new
    return with_drafts(game, changes)


def _ending(table: Table) -> list[Message]:
    undecided = Message("lesson.unknown-cards" if table.missing() else "lesson.no-way-on")
    return _proof_of_loss(table) or [undecided]


def _proof_of_loss(table: Table) -> list[Message]:
    obstacles = [reason.message for reason in outlook(table.view()).obstacles]
    return [because(ReasonKind.ONLY_TIDYING).message, *obstacles] if obstacles else []
