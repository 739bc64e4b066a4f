"""A puzzle, a mistake or a missed question as a small game file, in every language that we speak."""

from datetime import date
from itertools import accumulate
from typing import Any

from tutor.coach.advice import BLUNDER
from tutor.coach.consequences import consequence
from tutor.coach.outlook import up_to_new_card
from tutor.coach.puzzle import HARDEST, Decision, Puzzle, Topic
from tutor.coach.puzzle_search import topic_at_stake
from tutor.coach.reasons.explanations import explain_plan
from tutor.coach.reasons.kinds import ReasonKind, Trait
from tutor.coach.reasons.plays import Preview, preview_plan
from tutor.coach.reviews import Judged
from tutor.play.activities.quiz import Question, question_at
from tutor.play.refutations import in_all_languages, refutation
from tutor.play.stops import all_stops, main_stops
from tutor.record.schedule import Exercise, ExerciseKind
from tutor.rules import Table, line_of
from tutor.script import Game, Passage, Step, loads
from tutor.script.writing import game_text, played_value, step_value
from tutor.text import LANGUAGES, Message, as_commentary

_MOST_REASONS = 3


def from_puzzle(puzzle: Puzzle) -> Exercise:
    start, steps = puzzle.table, list(map(step_value, puzzle.line))
    tables = list(accumulate(puzzle.line, Table.after, initial=start))
    told: set[Message] = set()
    for decision in puzzle.decisions:
        view = tables[decision.at].view()
        plan = preview_plan(view, up_to_new_card(view, puzzle.line[decision.at :]))
        steps[decision.at] = _decision_step(plan, decision, told)
    topic = Message("practice.topic-was", topic=Message(f"topic.{puzzle.topic}"))
    text = game_text(
        start,
        [*steps, {"say": _said(topic, Message(f"maxim.{puzzle.topic}"))}],
        title=_said(Message("practice.puzzle")),
        summary=_said(Message("practice.difficulty", n=puzzle.difficulty, most=HARDEST)),
    )
    return _exercise(start, "puzzle", puzzle.topic, text, difficulty=puzzle.difficulty)


def from_mistake(table: Table, judged: Judged, day: date) -> Exercise:
    """An exercise for a mistake of a review. Any move that is as good as the hint solves it."""
    assert judged.comparison
    hint, against = judged.comparison.best, [reason.message for reason in judged.comparison.drawbacks]
    found, then = judged.consequence, Message("practice.played-then")
    if found:
        own = refutation(found, judged.mark)
        own[0]["say"].insert(0, then)
    else:
        own = [{"move": str(judged.move), "mark": judged.mark, "say": [then, *against]}]
    reasons = [reason.message for reason in hint.reasons if reason.kind is not ReasonKind.SURE_WIN][
        :_MOST_REASONS
    ]
    reasons.append(Message("advice.alternative", move=judged.move, why=against))
    text = game_text(
        table,
        [step_value(hint.move, say=_said(*reasons), variations=[{"moves": in_all_languages(own)}])],
        title=_said(Message("practice.own-mistake")),
        summary=_said(Message("practice.from-game", day=day.isoformat(), n=judged.n)),
    )
    topic = topic_at_stake(preview_plan(table.view(), hint.plan), judged.move, judged.comparison.drawbacks[0])
    return _exercise(table, "mistake", topic, text)


def from_question(game: Game, question: Question, lesson_key: str) -> Exercise:
    """An exercise for a lesson's question, with the commentary before it and the lines for other answers."""
    table, lead_in = question.stop.table, question.stop.steps[-1:]
    lines = [line for line in question.step.variations if line.moves]
    answer = _copied(
        question.step,
        ask=_versions(question.step.ask),
        accept=list(map(str, question.step.accept)),
        variations=[
            {"moves": [_copied(step) for step in line.steps if step.move or step.say]} for line in lines
        ],
    )
    text = game_text(
        table,
        [*({"say": _versions(step.say)} for step in lead_in if step.say), answer],
        title=_versions(game.title),
        summary=_said(Message("practice.missed-question")),
    )
    return _exercise(table, "question", None, text, lesson=lesson_key)


def asked_now(kept: Exercise, lesson: Game) -> Exercise | None:
    """The lesson's question at the same table, or else in the same words. Raises `GameError`."""
    asked = {step.ask for step in loads(kept.game).main.steps if step.ask}
    stops = list(all_stops(main_stops(lesson)[0]))
    at_the_table = (
        question_at(stop, "asked" if asked else "all") for stop in stops if line_of(stop.table) == kept.key
    )
    in_its_words = (each for each in map(question_at, stops) if each and each.step.ask in asked)
    question = next(filter(None, at_the_table), None) or next(in_its_words, None)
    return question and from_question(lesson, question, kept.lesson)


def _exercise(table: Table, kind: ExerciseKind, topic: Topic | None, text: str, **more: Any) -> Exercise:
    return Exercise(line_of(table), kind, topic, game=text, **table.rules._asdict(), **more)


def _decision_step(plan: Preview, decision: Decision, told: set[Message]) -> Any:
    """The step that asks a puzzle's decision. It leaves out reasons that have been `told` already."""
    tempting, found = decision.tempting, consequence(plan, decision.tempting, decision.cause)
    won, won_tempted = (round(100 * n / decision.shuffles) for n in (decision.won, decision.won_tempted))
    mark = "blunder" if won - won_tempted >= 100 * BLUNDER else "mistake"
    steps = refutation(found, mark, Message("practice.lost-here"))
    steps[-1]["expect"] = {"winnable": False}
    point, *more = explain_plan(plan, "")[0]
    telling = (reason for reason in more if not (reason.has(Trait.RULE) or reason.has(Trait.ROUTINE)))
    reasons = [
        *(reason.message for reason in (point, *telling)[:_MOST_REASONS]),
        Message("advice.alternative", move=tempting, why=[reason.message for reason in found.reasons]),
        Message("practice.proof", n=decision.shuffles, won=won, move=tempting, tempted=won_tempted),
    ]
    news = [reason for reason in reasons if reason not in told] or reasons[:1]
    told.update(news)
    return step_value(
        plan.first,
        mark="good",
        ask=_said(Message("practice.ask-again" if decision.at else "practice.ask")),
        accept=list(map(str, decision.also_right)),
        say=_said(*news),
        variations=[{"moves": in_all_languages(steps)}],
    )


def _copied(step: Step, **more: Any) -> Any:
    if step.move is None:
        return {"say": _versions(step.say)}
    return played_value(step, mark=step.mark, say=_versions(step.say), **more)


def _versions(passage: Passage) -> dict[str, str]:
    return dict(passage.versions)


def _said(*messages: Message) -> dict[str, str]:
    return as_commentary(messages, LANGUAGES)
