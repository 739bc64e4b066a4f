"""All that the page knows of a game: its stops, each with its table, its words and its question's answers."""

from collections.abc import Iterator
from itertools import count

from tutor.rules import COLUMNS, MARKS, Move, Table, WrittenMove, to_column
from tutor.script import Game, Step, languages_of
from tutor.study.activities.questions import Question, question_at
from tutor.study.presenter.scene import pointers_in_words, scene_at
from tutor.study.stops import Stop, main_stops
from tutor.text import LANGUAGES, Message, Voice, language_name
from tutor.ui.as_json import Json
from tutor.ui.book import Written, diagram_steps, needs_last_diagram, printed_questions, title_of, untold
from tutor.ui.export.answers import judge_all
from tutor.ui.export.encoding import Texts, move_code
from tutor.ui.export.puzzles import is_puzzle
from tutor.ui.export.replies import Replies
from tutor.ui.web.encoding import card_code, marks_json, table_code, words_json

# Besides its own topic, the page words these as the other views do.
_SHARED_WORDS = (
    "table.author",
    "table.shows",
    "table.instead-of",
    "table.won",
    *(f"table.{mark}" for mark in MARKS),
    "player.harmless",
    "player.not-it",
    "player.solved",
    "player.not-solved",
    "export.question",
    "export.start",
    "export.after",
    "export.legend",
    "export.game-ends",
)


def page_data(game: Game, lang: str, written: Written = untold, follows_browser: bool = True) -> Json:
    encoder = _Encoder(game, written)
    add, languages = encoder.texts.add, list(dict.fromkeys((*LANGUAGES, *languages_of(game))))
    return {
        "lang": lang,
        "words": {
            each: words_json(Voice.of([each]).lang, "webpage", _SHARED_WORDS)
            | {"own-name": language_name(each)}
            for each in languages
        },
        "opensIn": (languages_of(game) or languages) if follows_browser else [lang],
        "puzzle": is_puzzle(game),
        "known": "".join(sorted(set(map(card_code, game.start.view().cards())))),
        "signs": MARKS,
        "rules": game.start.rules._asdict(),
        "title": {each: title_of(game, Voice.of([each])) for each in languages},
        "summary": add(game.summary),
        "author": {each: game.author.get(each) for each in languages},
        "lastDiagram": needs_last_diagram(game),
        "stops": encoder.stops(),
        "reasons": encoder.replies.json(),
        "texts": encoder.texts.json(),
    }


def _linked_stops(first: Stop) -> dict[Stop, str]:
    """Each stop's link: `12` on the main line, and `v3-12` in the file's third variation."""
    links, serial = {}, count(1)

    def visit(start: Stop, prefix: str) -> None:
        for stop in start.onwards():
            links[stop] = f"{prefix}{stop.number}"
            for variation in stop.variations:
                visit(variation, f"v{next(serial)}-")

    visit(first, "")
    return links


class _Encoder:
    """Stops refer to each other by their place in one flat list, so a long game nests no deeper."""

    def __init__(self, game: Game, written: Written) -> None:
        self._written = written
        self.texts = Texts()
        self.replies = Replies()
        self._drawn = diagram_steps(game)
        self._asked = printed_questions(game)
        self._links = _linked_stops(main_stops(game)[0])
        self._places: dict[Stop | None, int] = {stop: place for place, stop in enumerate(self._links)}
        self._detours: list[Json] = []

    def stops(self) -> list[Json]:
        scripted = []
        for stop in self._links:
            scripted.append(self._stop(stop))
            self._written(len(stop.steps))
        return scripted + self._detours

    def _stop(self, stop: Stop) -> Json:
        step, question = stop.played, question_at(stop)
        pointed = pointers_in_words(stop.steps, stop.table)
        return _given(
            link=self._links[stop],
            n=stop.number,
            previous=self._places.get(stop.previous),
            next=self._places.get(stop.next),
            replaces=self._places.get(stop.replaces),
            variations=[self._places[variation] for variation in stop.variations],
            notes=[self._note(each, stop.table) for each in stop.steps],
            marks=marks_json(scene_at(stop)),
            pointed=pointed and self.texts.word(pointed),
            question=question and self._question(question),
            **self._table(stop.table),
            **(self._move(step) if step else {}),
        )

    def _table(self, table: Table) -> Json:
        covered = self.replies.for_covered(table)
        return {"table": table_code(table.view()), "won": table.won or None, "covered": covered}

    def _move(self, step: Step) -> Json:
        return {
            "move": self.texts.word(step.move),
            "code": step.move and move_code(step.move),
            "shows": "".join(map(card_code, step.shows)) or None,
            "mark": step.mark,
        }

    def _note(self, step: Step, shown: Table) -> Json:
        return _given(
            played=bool(step.move) or None,
            section=self.texts.add(step.section),
            diagram=step in self._drawn or None,
            ask=self.texts.add(self._asked[step]) if step in self._asked else None,
            say=self.texts.add(step.say),
            accepted=self.texts.word(Message("export.accepted", moves=step.accept)) if step.accept else None,
            refused=[self._refusal(step.after, move, why, shown) for move, why in step.refusals()],
        )

    def _refusal(self, table: Table, written: WrittenMove, why: Message, shown: Table) -> Json:
        """The move can be tried only if it is about the table that the page shows with it."""
        move = written.move
        if not move and written.onto and (column := table.column_of(written.onto)):
            move = to_column(written.card, column)
        text = self.texts.word(Message("table.refused", move=written, why=why))
        if not move or table is not shown or (move.kind == "column" and move.column not in COLUMNS):
            return {"text": text}
        return {"text": text, "move": move_code(move)}

    def _question(self, question: Question) -> Json:
        return {
            "ask": self.texts.add(question.step.ask),
            "answer": self._places[question.answer],
            "answers": dict(self._answers(question)),
            "replies": self.replies.at(question.stop.table),
        }

    def _answers(self, question: Question) -> Iterator[tuple[str, Json]]:
        """Each legal move with its verdict, and the stop that it leads to if the author foresaw it."""
        for move, verdict, why in judge_all(question, lambda: self._written(0)):
            if verdict in ("right", "right-column"):
                answer = _given(verdict="right", stop=self._places[question.answer])
            elif line := question.line_for(move):
                answer = _given(verdict=verdict, stop=self._places[line])
            elif verdict == "accepted":
                answer = _given(verdict=verdict, stop=self._detour(question, move))
            elif verdict == "harmless":
                answer = _given(verdict=verdict, move=self.texts.word(move))
            else:
                answer = _given(verdict=verdict, why=why and self.texts.add(why))
            yield move_code(move), answer

    def _detour(self, question: Question, move: Move) -> int:
        """A stop for an accepted move that has no variation. It has no link, and leads on to the answer."""
        table = question.stop.table
        step = Step(move, question.step.number, table, table.after(move))
        self._detours.append(
            _given(
                n=step.number,
                marks=marks_json(scene_at(Stop(step.after, step.number, [step]))),
                previous=self._places[question.stop],
                next=self._places[question.answer],
                replaces=self._places[question.answer],
                **self._table(step.after),
                **self._move(step),
            )
        )
        return len(self._links) + len(self._detours) - 1


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None and value != []}
