"""Writing a game up as a lesson. It goes on by the fair hints, so no reason needs a hidden card."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from tutor.authoring.addresses import continuation
from tutor.authoring.drafts import Drafter, with_drafts
from tutor.authoring.engine_notes import with_review
from tutor.authoring.new_file import placeholder_title
from tutor.coach import reviews
from tutor.coach.advice import because, chance_in_words, mark_for
from tutor.coach.forks import hinted_game
from tutor.coach.narration import Narration, TurningPoint, narrate, theme_of, turning_points
from tutor.coach.outlook import outlook
from tutor.coach.puzzle import Topic
from tutor.coach.reasons.kinds import ReasonKind
from tutor.play.refutations import refutation
from tutor.play.stops import main_stops
from tutor.rules import Move, Rules, Table
from tutor.rules.notation import cards_in_prose
from tutor.script import Game, edits, languages_of, loads
from tutor.script.game_edit import Translations
from tutor.script.syntax.splice import AppendedItems
from tutor.script.writing import game_text
from tutor.text import Message, MessageError, as_commentary

_MOST_POINTED_AT = 4
_LEAD_IN = 3  # moves before the first question of an excerpt


def as_lesson(game: Game, drafter: Drafter, topic: Topic | None = None, plays_on: bool = True) -> Game:
    """Write a game without drafts up as a lesson. Where the author has written something, that stays.

    Raises `MessageError` if the game has nothing to teach on the `topic`.
    """
    played, languages = game.moves, languages_of(game)
    if played:
        game = with_review(game, reviews.review(game.start, played), drafter, hindsight=False)
    moves = [*played, *(_hinted_moves(game.table()) if plays_on else ())]
    tables = list(accumulate(moves, Table.after, initial=game.start))
    narrations = narrate(tables, moves, topic)
    theme, points = _theme(narrations, topic, tables, moves)
    steps = [_keys(drafter, *each) for each in zip(tables, moves, narrations, strict=False)]
    game = _with_played(game, drafter, steps[: len(played)])
    new = [{"move": str(move)} | keys for move, keys in zip(moves, steps, strict=True)][len(played) :]
    if tables[-1].won and new:
        new[-1]["expect"] = {"won": True}
    closing = [*_ending(tables[-1], plays_on), *_takeaway(theme, points, moves)]
    if closing and (new or not any(step.say and not step.move for step in game.main.steps[-1:])):
        new.append({"say": drafter.text(closing)})
    if new:
        game = edits.add_steps(edits.in_block_style(game), (len(game.main.steps),), drafter.line(new))
    heading = _heading(game.start.rules, theme, points, plays_on and is_lost(tables[-1]))
    return _with_heading(game, drafter, languages, heading)


def excerpt(game: Game, length: int, topic: Topic | None) -> Game:
    """About so many moves of the game, round its turning points, as a game under way without commentary."""
    moves = [*game.moves, *_hinted_moves(game.table())]
    tables = list(accumulate(moves, Table.after, initial=game.start))
    _, points = _theme(narrate(tables, moves, topic), topic, tables, moves)

    def at_stake(start: int) -> float:
        return sum(point.cost for point in points if start < point.number <= start + length)

    lead_in = min(_LEAD_IN, length // 4)
    start = max((max(point.number - 1 - lead_in, 0) for point in points), key=at_stake, default=0)
    # It ends where a plan does, so that no move is left without its point.
    ends = [n + 1 for n in range(start, len(moves)) if tables[n].uncovers(moves[n])] + [len(moves)]
    last = max((point.number for point in points if start < point.number <= start + length), default=start)
    end = min((n for n in ends if n >= last), key=lambda n: abs(n - start - length))
    end = end if abs(end - start - length) <= length // 4 else start + length
    language = None if game.language == "en" else game.language
    return loads(game_text(tables[start], list(map(str, moves[start:end])), language=language))


def is_lost(table: Table) -> bool:
    """Whether the hints, having played to this table, stop because they cannot win."""
    return not table.won and (not table.missing() or bool(outlook(table.view()).obstacles))


def _theme(
    narrations: list[Narration], topic: Topic | None, tables: list[Table], moves: list[Move]
) -> tuple[Topic | None, list[TurningPoint]]:
    """The lesson's theme with its turning points."""
    theme = theme_of(points := turning_points(narrations))
    if topic and not theme:
        others = sorted({point.topic for point in turning_points(narrate(tables, moves)) if point.topic})
        code = "author.topic-absent" if others else "author.no-turning-point"
        raise MessageError(Message(code, topic=Message(f"topic.{topic}"), others=others))
    return theme, [point for point in points if theme and point.topic == theme]


def _heading(
    rules: Rules, theme: Topic | None, points: list[TurningPoint], lost: bool
) -> dict[str, list[Message]]:
    code = "lesson.summary-limited" if rules.passes else "lesson.summary"
    summary = [Message(code, draw=rules.draw, n=rules.passes)]
    summary += [Message(f"house.{rule}-about") for rule in rules.house]
    if theme:
        numbers = [point.number for point in points]
        summary.append(Message("lesson.theme", topic=Message(f"topic.{theme}"), moves=numbers))
    summary.append(Message("lesson.ends-lost" if lost else "lesson.fair"))
    return {"title": [Message(f"lesson.title-{theme}" if theme else "lesson.title")], "summary": summary}


def _takeaway(theme: Topic | None, points: list[TurningPoint], moves: list[Move]) -> list[Message]:
    if not theme:
        return []
    point = max(points, key=lambda point: point.cost)
    code = "lesson.takeaway-played" if moves[point.number - 1] == point.move else "lesson.takeaway"
    facts = {"n": point.number, "move": point.move, "card": point.consequence.card}
    return [Message(code, maxim=Message(f"maxim.{theme}"), **facts)]


def _with_heading(
    game: Game, drafter: Drafter, languages: tuple[str, ...], heading: dict[str, list[Message]]
) -> Game:
    """Add a missing title and summary, and translate those that the engine wrote earlier."""
    if not set(languages) <= set(drafter.languages):
        return game  # these have no checksum, so `check` would miss a third language in them
    missing, changed = {}, {}
    placeholder = placeholder_title(game.source.name) if game.source else ""
    for key, messages in heading.items():
        old, new = dict(getattr(game, key).versions), as_commentary(messages, drafter.languages)
        if not old:
            missing[key] = Translations(new)
        elif key == "title" and list(old.values()) == [placeholder] and not game.summary:
            changed[key] = Translations(new)
        elif old.items() < new.items():
            changed[key] = Translations({lang: text for lang, text in new.items() if lang not in old})
    game = edits.add_heading(game, missing)
    return edits.set_keys(game, {(): changed}) if changed else game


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
    if question := narration.question:
        keys |= {"ask": drafter.text([Message("practice.ask")]), "accept": list(map(str, question.as_good))}
        why = [reason.message for reason in question.consequence.reasons]
        sentences = [*sentences, Message("advice.alternative", move=question.move, why=why)]
    if said := drafter.text(sentences):
        text = next(iter(said.versions.values()))  # every language names the same cards
        keys |= {"say": said, "highlight": ", ".join(cards_to_highlight(text, table, move))}
    if question:
        keys["variations"] = [{"moves": drafter.line(_refutation_steps(drafter, move, question))}]
    return keys


def _refutation_steps(drafter: Drafter, right: Move, point: TurningPoint) -> list[dict[str, Any]]:
    """The steps of the variation that shows where the tempting move leads."""
    best, own = map(chance_in_words, point.chances)
    compared = (
        [Message("advice.chances", own=own, move=point.move, other=best, best=right)] if own != best else []
    )
    steps = refutation(point.consequence, mark_for(*point.chances), *compared)
    return [step | {"say": drafter.text(step["say"])} for step in steps]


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


def _ending(table: Table, played_on: bool) -> list[Message]:
    """Why the lesson ends at this table, unless that is because the game is won."""
    ahead = outlook(table.view())
    if ahead.obstacles:
        return [because(ReasonKind.ONLY_TIDYING).message, *(reason.message for reason in ahead.obstacles)]
    if table.won:
        return []
    if not played_on and ahead.chance is not None:
        return [Message("lesson.excerpt-ends", chance=chance_in_words(ahead.chance))]
    return [Message("lesson.unknown-cards" if table.missing() else "lesson.no-way-on")]
