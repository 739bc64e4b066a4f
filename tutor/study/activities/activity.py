"""An activity is a way to play: what a move means in it, what may follow, and when it is over."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Literal, Protocol, TypeVar

from tutor.rules import Card, Cards, Move, UnreadableMove, WrittenMove
from tutor.rules.layout import Pile
from tutor.rules.shorthand import parse_touching
from tutor.script import Passage
from tutor.study.activities.questions import Question, question_at
from tutor.study.cursor import Cursor
from tutor.study.notes import Cue, Note, Tone
from tutor.study.own_line import OwnLine
from tutor.study.requests import Request
from tutor.study.stops import Stop
from tutor.study.unknown_cards import swapping
from tutor.text import Message, MessageError

T = TypeVar("T")
Disclosure = Literal["all", "outline", "nothing"]  # an outline is a heading that names no card
PlaybackKind = Literal["autoplay", "refutation", "routine", "finish"]


class Host(Protocol):
    """What an activity may ask of the session in which it runs."""

    activity: "Activity"

    def begin(self, activity: "Activity") -> None: ...
    def tell(self, note: Note) -> None: ...
    def say(self, code: str, tone: Tone = "plain", /, **facts: object) -> None: ...
    def ask(self, request: Request[T], then: Callable[[T], None], label: str | None = ...) -> None: ...
    def play_back(self, kind: PlaybackKind, steps: int) -> None: ...


class Activity:
    """By itself, it reads a game and tries moves in it, without end. Each kind overrides what differs."""

    own_line: OwnLine | None = None  # the player's own moves, if they go into the record
    title: Message | None = None  # in place of the game's own
    has_script = True  # whether an author's line leads the way, or the game is the player's own
    in_play = True  # whether there is a game yet
    is_puzzle = False  # whether only solving it counts, and the moves between its questions play themselves
    follows = False  # whether the game is played elsewhere, so that each table gets its hint unasked
    deal = ""  # the number that stands for the cards in a saved game

    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor

    @property
    def here(self) -> Stop:
        return self.cursor.here

    @property
    def base(self) -> "Activity":
        """The activity under all overlays."""
        return self

    @property
    def lasting(self) -> "Activity":
        """The activity to which `return` leads in the end."""
        return self

    # What a move means

    def play(self, move: Move, written: WrittenMove, host: Host) -> None:
        """`move` is legal, and is what `written` means."""
        self.cursor.play(written, bare=True)

    @property
    def asking(self) -> Message | None:
        """In a word, what must be typed before the game can go on."""
        return None

    def answer(self, text: str, host: Host) -> bool:
        """Take a typed line as what was asked for. Gives False to leave it a move."""
        cards: Cards = ()
        with suppress(UnreadableMove):
            cards = parse_touching(text)
        if taken := bool(cards) and self.takes_as_names(cards):
            self.name(cards, host)
        return taken

    def takes_as_names(self, cards: Cards) -> bool:
        """Where an open card is unknown, a typed card that is nowhere to be seen names it."""
        return bool(self.here.table.unnamed_places()) and cards[-1] in self.here.table.view().missing()

    def name(self, cards: Cards, host: Host) -> None:
        self.cursor.name(cards)

    def fix(self, old: Card, new: Card) -> None:
        """Exchange two names wherever the player gave them."""
        start = self.cursor.game.start
        for card in {old, new}.intersection(start.cards()):
            raise MessageError(Message("naming.in-file", card=card))
        self.cursor.replay(start, swapping(old, new))

    @property
    def wants_card(self) -> bool:
        """Whether the move that led here calls for the name of a card."""
        return not self.here.scripted and bool(self.here.table.unnamed_places())

    def asks_at(self, stop: Stop) -> Question | None:
        """The question that waits for an answer at a stop."""
        return None

    def awaits_answer(self, stop: Stop) -> bool:
        """Whether the player is to find the move at a stop, in whatever way that is asked."""
        return bool(self.asks_at(stop))

    @property
    def question(self) -> Question | None:
        return self.asks_at(self.here)

    def note_help(self) -> None:
        """The player has asked the coach about the table."""
        if self.own_line:
            self.own_line.helped = True

    def reveal(self, host: Host) -> None:
        host.say("player.no-question")

    # What may follow

    @property
    def place(self) -> Stop:
        """How far the player has got. What lies between there and the cursor is only on show."""
        return self.here

    def ahead(self) -> Iterator[Stop]:
        """The stops to which the player may go on: as far as the next open question."""
        return takewhile(
            lambda stop: not (stop.previous and self.asks_at(stop.previous)), self.cursor.ahead()
        )

    @property
    def variations(self) -> tuple[Stop, ...]:
        """Those of the next move would give its question away."""
        return self.here.variations if self.awaits_answer(self.here) else self.cursor.variations

    @property
    def leads_back(self) -> bool:
        """Whether a step past the end of this line leaves it."""
        return False

    @property
    def can_leave(self) -> bool:
        return self.has_script and not self.cursor.on_main_line

    def leave(self, host: Host) -> None:
        if not (self.has_script and self.cursor.leave()):
            host.say("player.on-main-line")

    def settled(self) -> "Activity":
        """The activity that applies where the cursor is now."""
        return self

    # When it is over

    @property
    def completed(self) -> bool:
        return False

    @property
    def mastered(self) -> bool:
        """Whether it earns its tick in the course."""
        return self.completed and self.has_script and not self.is_puzzle

    @property
    def has_sequel(self) -> bool:
        return False

    def onward(self, host: Host) -> None:
        host.say("player.no-next-game")

    # What the player is told

    def may_show(self, stop: Stop) -> Disclosure:
        """The rule for a stop other than the cursor's: it gives away no answer and no hidden card."""
        at, aside = self.cursor.fork(self.here)
        known = set(self.here.table.view().cards())
        shown: Disclosure = "all"
        while stop.previous and stop not in aside and not (stop.number <= at and self.cursor.on_main(stop)):
            stop = stop.previous
            passed = stop.number < self.place.number and (stop in aside or self.cursor.on_main(stop))
            if not passed and self.awaits_answer(stop):
                return "nothing"
            if (not passed and question_at(stop)) or (stop.played and not known >= set(stop.played.shows)):
                shown = "outline"
        return shown

    @property
    def first_move(self) -> bool:
        """Whether the player may not know yet how to make a move."""
        return False

    @property
    def needs_stock(self) -> bool:
        """Whether the task rests on stock cards that the player has had no chance to see."""
        return False

    @property
    def pointed(self) -> Pile | None:
        """The pile that the task is about."""
        return None

    def task(self) -> Message | Passage | None:
        if question := self.question:
            return question.step.ask or Message("player.what-now")
        here = self.here
        # Only someone who plays on needs the card: a script that goes on does not, nor does a variation.
        places = [] if here.next or here.in_variation else here.table.unnamed_places()
        if places:
            return Message("player.name-column" if places[0] else "player.name-waste", column=places[0])
        return None

    def directions(self) -> list[Message]:
        """Where the player is, if that is not plain, and how to get back."""
        here = self.here
        if not here.scripted:
            return [Message("player.off-script", how=Cue("return"))]
        if here.next or not here.previous:
            return []
        if here.replaces:
            return [Message("player.variation-ends", how=Cue("return"))]
        return [Message("player.game-ends")] * (self.completed and not here.table.won)

    def standing(self) -> list[Message]:
        """Short figures for a status line."""
        if not (self.has_script and self.cursor.on_main_line):
            return []
        return [Message("player.move-of", n=self.here.number, moves=len(self.cursor.main) - 1)]

    @property
    def points(self) -> Message | None:
        """The score, as other programs keep it."""
        return None

    def farewell(self) -> list[Message]:
        """Once the game is completed or stuck: how it went, and what can follow."""
        return []
