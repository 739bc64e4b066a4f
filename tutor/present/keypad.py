"""Answering by taps what a game elsewhere asks for. An answer becomes the text that one could type."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.play.activities.activity import Activity
from tutor.play.activities.game_setup import GameSetup
from tutor.play.activities.real_game import RealGame
from tutor.play.activities.table_entry import TableEntry
from tutor.play.card_entry import left_over
from tutor.rules import DECK, Card, Cards, Table
from tutor.rules.deals import DIFFICULTIES
from tutor.rules.layout import Pile
from tutor.rules.scores import SCORINGS
from tutor.text import PLAIN, Message, MessageError

_NOTHING = "-"
_USUAL_PASSES = (1, 2, 3)


class Tapped(NamedTuple):
    """What has been tapped so far."""

    cards: Cards = ()
    face_down: int = 0

    @property
    def text(self) -> str:
        count = f"{self.face_down}/" if self.face_down else ""
        return count + PLAIN.word(self.cards) if self.cards else _NOTHING


class Keypad(NamedTuple):
    """The keys that are on offer. Each leads to a new `Tapped`, or to the text of a whole answer."""

    answers: dict[Message | int, str]
    cards: dict[Card, Tapped | str]
    face_down: dict[int, Tapped]
    tapped: Tapped = Tapped()
    table: Table | None = None  # with the tapped cards in its place


def keypad(activity: Activity, tapped: Tapped | None) -> Keypad | None:
    if isinstance(activity, GameSetup):
        return Keypad(_setup_answers(str(activity.topic)), {}, {})
    if not isinstance(activity, TableEntry):
        return _for_names(activity, tapped or Tapped()) if activity.wants_card else None
    if (pile := activity.pile) and pile != "stock":
        return _for_pile(activity, pile, tapped or _standing(activity.here.table, pile))
    table = activity.here.table
    answers = {
        "pass": _numbers(range(1, min(table.rules.passes or 1, len(DECK)) + 1)),
        "stock": _numbers(range(left_over(table) + 1)) | {Message("entry.not-known"): ""},
    }
    return Keypad(answers.get(str(activity.topic)) or _setup_answers(str(activity.topic)), {}, {})


def _setup_answers(topic: str) -> dict[Message | int, str]:
    match topic:
        case "draw":
            return _numbers((1, 3))
        case "passes":
            return _numbers(_USUAL_PASSES) | {Message("entry.unlimited"): _NOTHING}
        case "score":
            return _words("scoring", SCORINGS) | {Message("scoring.open"): _NOTHING}
        case "difficulty":
            return _words("grade", DIFFICULTIES) | {Message("grade.open"): _NOTHING}
    return _words("setup", ("yes", "no"))


def _words(topic: str, words: Iterable[str]) -> dict[Message | int, str]:
    return {Message(f"{topic}.{word}"): word for word in words}


def _numbers(numbers: Iterable[int]) -> dict[Message | int, str]:
    return {number: str(number) for number in numbers}


def _standing(table: Table, pile: Pile) -> Tapped:
    """What counts as tapped at first. An empty column gets the face-down cards of the deal."""
    if isinstance(pile, int):
        column = table.column(pile)
        return Tapped(column.up, column.hidden if column.up else pile - 1)
    return Tapped(table.waste if pile == "waste" else table.foundation_tops)


def _for_pile(entry: TableEntry, pile: Pile, tapped: Tapped) -> Keypad:
    def table_with(tried: Tapped) -> Table | None:
        try:
            return entry.with_answer(tried.text)
        except MessageError:
            return None

    toggled = {card: tapped._replace(cards=_toggled(tapped.cards, card, pile)) for card in DECK}
    counts = {
        n: tapped._replace(face_down=n) for n in range(pile if isinstance(pile, int) and pile > 1 else 0)
    }
    return Keypad(
        {Message("keys.confirm" if tapped.cards else "entry.empty"): tapped.text},
        {card: tried for card, tried in toggled.items() if table_with(tried)},
        {n: tried for n, tried in counts.items() if table_with(tried)},
        tapped,
        table_with(tapped),
    )


def _toggled(cards: Cards, card: Card, pile: Pile) -> Cards:
    """The cards with one added or taken away. A run is kept in order, and a foundation has one top card."""
    if card in cards:
        return tuple(other for other in cards if other != card)
    if isinstance(pile, int):
        return tuple(sorted((*cards, card), key=lambda each: -each.rank))
    return (*(other for other in cards if pile == "waste" or other.suit != card.suit), card)


def _for_names(activity: Activity, tapped: Tapped) -> Keypad:
    """The keypad for naming the cards that have just shown. Tapping the last of them sends the answer."""
    table, named = activity.here.table, tapped.cards
    real = activity if isinstance(activity, RealGame) and not any(table.unnamed_places()) else None
    wanted = len(real.drawn) if real else 1
    cards: dict[Card, Tapped | str] = {}
    for card in table.view().missing():
        tried = Tapped(_toggled(named, card, "waste"))
        cards[card] = tried if len(tried.cards) < wanted else tried.text
    answers: dict[Message | int, str] = {}
    if len(named) == 1:
        answers[Message("real.only-playable")] = tapped.text
    if real and real.may_be_short:
        answers[Message("real.no-more")] = f"{PLAIN.word(named)} {_NOTHING}"
    return Keypad(answers, cards, {}, tapped)
