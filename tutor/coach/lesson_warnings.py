"""Warnings about a lesson that is correct as a game: idle questions, missing translations, misnamed cards."""

import re
from collections.abc import Iterator

from tutor.rules import Card, Table
from tutor.rules.notation import cards_in_prose
from tutor.script import Game, Passage, Problem, Step
from tutor.script.problems import Report

# The patterns are matched on a sentence in which each card has become `<index>`.
_CARD = r"<(\d+)>"
_ARTICLE = r"(?:(?:the|a|an|red|black|hidden|die|den|der|das|eine?n?|rot\w*|schwarz\w*) )*"
_TURNS_UP = re.compile(
    "|".join(
        (
            rf"\b(?:turns up|turns over|uncovers|reveals) {_ARTICLE}{_CARD}",
            rf"\b(?:we|you|i) (?:turn up|uncover|reveal) {_ARTICLE}{_CARD}",
            rf"{_CARD} (?:turns up|is (?:now )?(?:turned up|uncovered|revealed))(?= *(?:$|,|in |under|and ))",
            rf"\bdeck(?:t|st|en) [^<,]*{_CARD} (?:in Spalte \d )?auf(?= *(?:$|,|und ))",
            rf"{_CARD} wird (?:\w+ )?aufgedeckt",
            rf"\bwird {_ARTICLE}{_CARD} aufgedeckt",
        )
    ),
    re.IGNORECASE,
)
_TURNED_UP = re.compile(
    rf"\b(?:turned up|uncovered|revealed) {_ARTICLE}{_CARD}"
    rf"|{_CARD} (?:has |was )?(?:been )?turned up(?= *(?:$|,))",
    re.IGNORECASE,
)
# A sentence with one of these words speaks of what might be, or of another move.
_SUPPOSING = re.compile(
    r"\b(?:if|when|unless|until|once|would|could|might|may|will|not|never|next|later|then|instead|better|"
    r"hope|wenn|falls|sobald|bis|würde|könnte|hätte|nicht|nie|nächste\w?|später|dann|danach|statt\w*|besser)\b",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[.!?;:]")


def teaching_warnings(game: Game) -> list[Problem]:
    report = Report(game.source.name if game.source else "")
    languages = languages_of(game)
    for text in _texts(game):
        if missing := [lang for lang in languages if lang not in dict(text.versions)]:
            report.warn(text.span, "claim.untranslated", missing=missing)
    for step in game.main.walk():
        if step.ask and _has_no_wrong_answer(step):
            report.warn(step.ask.span, "claim.idle-question")
        for card in _misnamed(step):
            code = "claim.turns-up-other" if step.shows else "claim.not-turned-up"
            report.warn(step.say.span, code, card=card, move=step.move, shown=step.shows)
    return report.problems


def languages_of(game: Game) -> list[str]:
    """Every language in which the game has some text."""
    return list(dict.fromkeys(lang for text in _texts(game) for lang, _ in text.versions))


def _texts(game: Game) -> Iterator[Passage]:
    yield from filter(None, (game.title, game.summary))
    for step in game.main.walk():
        yield from filter(None, (step.section, step.ask, step.say))


def _has_no_wrong_answer(step: Step) -> bool:
    table = step.before
    answers = {table.normal(move) for move in (step.move, *step.accept) if move}
    return all(table.normal(move) in answers for move in table.legal_moves())


def _misnamed(step: Step) -> Iterator[Card]:
    """The cards of which the commentary says that they turn up, or have, where they do not."""
    if not step.say or not all(card.known for card in step.shows):
        return
    seen = set(step.after.view().cards())
    # A note may look back at the last move, or ahead to the next.
    now = set(step.shows) if step.move else seen | _about_to_show(step.after)
    for _, text in step.say.versions:
        for sentence in _SENTENCE_END.split(_with_indexes(text)):
            if not _SUPPOSING.search(sentence):
                yield from (card for card in _named(_TURNS_UP, sentence) if card not in now)
                yield from (card for card in _named(_TURNED_UP, sentence) if card not in seen)


def _about_to_show(table: Table) -> set[Card]:
    return {card for move in table.legal_moves() for card in table.shown_by(move)}


def _with_indexes(text: str) -> str:
    text = " ".join(text.replace("<", " ").split())
    for start, end, card in reversed(list(cards_in_prose(text))):
        text = f"{text[:start]}<{card.index}>{text[end:]}"
    return text


def _named(pattern: re.Pattern[str], sentence: str) -> Iterator[Card]:
    return (Card(int(found[found.lastindex or 0])) for found in pattern.finditer(sentence))
