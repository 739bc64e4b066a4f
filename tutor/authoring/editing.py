"""The author's activity: each move is recorded in the game's text, and each edit can be taken back."""

import gc
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from tutor.authoring.addresses import (
    add_moves,
    address_at,
    address_of,
    continuation,
    named_cards,
    stop_at,
    with_cards,
)
from tutor.play.activities.activity import Activity
from tutor.play.card_entry import name_in_deal, name_open_cards, swapping
from tutor.play.cursor import Cursor
from tutor.play.events import Events, Remark, said
from tutor.play.stops import Stop
from tutor.present.guidance import Guidance, guidance, reading_guidance
from tutor.present.move_list import Disclosure, may_show
from tutor.rules import Card, Cards, Move, WrittenMove
from tutor.script import Claim, Game, Passage, Source, Step, edits, read_game
from tutor.script.game_edit import Address
from tutor.script.saving import GameFile
from tutor.script.writing import row, step_value
from tutor.text import Message, MessageError, language_name


class Version(NamedTuple):
    source: Source  # a game takes a hundred times the room of its text
    address: Address  # of a step at the cursor; empty at the deal


class Editing(Activity):
    def __init__(self, game_file: GameFile, lang: str) -> None:
        super().__init__(Cursor(game_file.game))
        self.game_file = game_file
        self.lang = lang  # of the texts that the author writes
        self.past: list[Version] = []
        self.undone: list[Version] = []
        self.typing: Callable[[], str] | None = None  # gives the commentary that is being typed

    @property
    def game(self) -> Game:
        return self.cursor.game

    @property
    def address(self) -> Address:
        return address_at(self.game, self.here)

    @property
    def move_step(self) -> Step:
        """The step of the move that led here. Raises `MessageError` if there is none."""
        if not self.here.played:
            raise MessageError(Message("editor.needs-move"))
        return self.here.played

    @property
    def completed(self) -> bool:
        return False

    def greeting(self) -> Events:
        earlier = self.game_file.recovered()
        welcome = said("editor.welcome-back" if self.here.next else "editor.welcome", n=len(self.game.moves))
        return said("editor.found-recovery", files=earlier) + welcome if earlier else welcome

    def play(self, move: Move, written: WrittenMove) -> Events:
        """Follow the move if the file has it here. Otherwise write it, on the line or as a new variation."""
        here = self.here
        shown = Step(move, 0, here.table, here.table.play(move, written.shows)).shows
        if self.cursor.jump(continuation(here, move)):
            known = self.move_step
            keys: dict[str, Any] = {"shows": row(shown)} if shown != known.shows else {}
            keys |= {"mark": written.mark} if written.mark not in (None, known.mark) else {}
            if keys:
                self.set_keys(known, keys)
            return []
        news = {card for card in shown if card.known} - named_cards(self.game, here.path())
        step = step_value(move, shown if news or written.shows else None, mark=written.mark)
        self.change(*add_moves(self.game, here, [step]))
        events = said("editor.new-variation", move=move) if here.next else []
        return (
            events + said("editor.name-drawn", n=len(shown)) if len(shown) > 1 and self.wants_card else events
        )

    def _takes_as_names(self, cards: Cards) -> bool:
        """Whether typed cards are names. After a card has shown they always are: a slip must not move it."""
        return self.wants_card or super()._takes_as_names(cards)

    def name(self, cards: Cards) -> Events:
        if not cards:
            raise MessageError(Message("editor.shows-what"))
        if not any(card.known for card in cards):
            return said("editor.stays-unknown")
        named = replace(self.here, table=name_open_cards(self.here.table, cards))
        self.change(with_cards(self.game, name_in_deal(self.game.start, [*self.here.path()[:-1], named])))
        return []

    def fix(self, old: Card, new: Card) -> None:
        self.change(edits.rename_cards(self.game, swapping(old, new)))

    @property
    def wants_card(self) -> bool:
        here, step = self.here, self.here.played
        places = set(here.table.unnamed_places())
        if not step or not step.move or here.next:
            return False
        return bool(places - set(step.before.unnamed_places())) or not all(c.known for c in step.shows[-1:])

    def unseen_by_readers(self) -> Iterator[Message]:
        """All that the file holds at this stop and a reader would not see."""
        yield from self._originals()
        for step in self.here.steps:
            if step.ask:
                yield Message("editor.has-question", text=step.ask)
            if step.accept:
                yield Message("editor.accepted", moves=step.accept)
            if step.claims:
                yield Message("editor.has-claims", claims=list(map(self._as_written, step.claims)))

    def begin_writing(self) -> Events:
        return [
            *said("editor.writing", language=language_name(self.lang)),
            *map(Remark, self._originals(("say",))),
        ]

    def lacks_translation(self, stop: Stop) -> bool:
        return any(self.lang not in dict(text.versions) for _, text in self._texts(stop))

    def _texts(self, stop: Stop) -> Iterator[tuple[str, Passage]]:
        owners = [] if stop.previous else [(self.game, ("title", "summary"))]
        for owner, keys in [*owners, *((step, ("section", "ask", "say")) for step in stop.steps)]:
            yield from ((key, text) for key in keys if (text := getattr(owner, key)))

    def _originals(self, keys: Collection[str] | None = None) -> Iterator[Message]:
        """For a translator: each text that was first written in another language."""
        for key, text in self._texts(self.here):
            lang, original = text.versions[0]
            if lang != self.lang and (keys is None or key in keys):
                code = "editor.original" if self.lang in dict(text.versions) else "editor.untranslated"
                yield Message(code, key=key, language=language_name(lang), text=original)

    def _as_written(self, claim: Claim) -> str:
        value = " ".join(self.game_file.source.text[claim.span.start : claim.span.end].split())
        return f"{claim.key} {claim.column}: {value}" if claim.column else f"{claim.key}: {value}"

    def step_for(self, key: str) -> Step | None:
        """The step here that has the key, or else the one that is to get it: the move, or else a note."""
        steps = sorted(self.here.steps, key=lambda step: not step.move)
        return next((step for step in steps if getattr(step, key)), steps[0] if steps else None)

    def text(self, key: str) -> str:
        """What stands under `say`, `section`, `ask`, `title` or `summary` in the author's language."""
        owner = self.game if key in ("title", "summary") else self.step_for(key)
        return dict(getattr(owner, key).versions).get(self.lang, "") if owner else ""

    def change(self, game: Game, address: Address | None = None) -> None:
        """Take an edited game, with the cursor at that address or else where it is."""
        before = Version(self.game_file.source, self.address)
        self._show(game, before.address if address is None else address)
        if game.source != before.source:
            self.past.append(before)
            self.undone.clear()

    def set_keys(self, step: Step, keys: dict[str, Any]) -> None:
        self.change(edits.set_keys(self.game, {address_of(self.game, step): keys}))

    def undo(self) -> bool:
        return self._shift(self.past, self.undone)

    def redo(self) -> bool:
        return self._shift(self.undone, self.past)

    def _shift(self, origin: list[Version], target: list[Version]) -> bool:
        if not origin:
            return False
        target.append(Version(self.game_file.source, self.address))
        version = origin.pop()
        self._show(read_game(version.source), version.address)
        return True

    def _show(self, game: Game, address: Address) -> None:
        self.game_file.take(game)
        self.cursor = Cursor(game)
        self.cursor.jump(stop_at(self.cursor.main[0], game, address))
        gc.collect()  # stops refer to each other, so earlier versions of a long game would pile up


@guidance.register
def _editing_guidance(editing: Editing) -> Guidance:
    told, state = (
        reading_guidance(editing),
        "editor.unsaved" if editing.game_file.unsaved or editing.typing else "editor.editing",
    )
    return told._replace(
        status=(*told.status, Message(state)), directions=(*editing.unseen_by_readers(), *told.directions)
    )


@may_show.register
def _an_author_sees_all(editing: Editing, stop: Stop) -> Disclosure:
    return "all"
