"""The learner's statistics in words and charts, and a past game as a row."""

from collections.abc import Iterator
from math import ceil

from tutor.coach.puzzle import HARDEST
from tutor.present.blocks import Block, Chart, Share, Shares, lines, paragraph, sentences
from tutor.present.guidance import in_dollars, title_of
from tutor.present.scene import house_rule_names
from tutor.record.database import day_of
from tutor.record.games import PlayedGame
from tutor.record.statistics import Statistics, Tally
from tutor.rules import Rules
from tutor.script import Passage
from tutor.text import Message, Voice, capitalised

_SCALE_STEP = 20  # points


def record_blocks(statistics: Statistics, voice: Voice) -> list[Block]:
    def headed(code: str, *messages: Message) -> Block:
        return lines(paragraph(voice.say(code), "strong"), sentences(messages, voice, "\n"))

    due = Message("record.due", n=statistics.due) if statistics.due else Message("record.none-due")
    blocks = [headed("record.today", due)]
    if so_far := list(_so_far(statistics)):
        blocks.append(headed("record.so-far", *so_far))
    blocks += [_wins(tally, voice) for tally in statistics.tallies]
    if not statistics.tallies:
        blocks.append(headed("record.games", Message("record.no-games")))
    if statistics.unfinished:
        blocks.append(paragraph(voice.say("record.unfinished", n=statistics.unfinished)))
    if given := statistics.given_away:
        blocks.append(headed("record.skill", *_skill(statistics)))
    if given[1:] and voice.style != "words":
        top = ceil(max(_points(max(given)), 1) / _SCALE_STEP) * _SCALE_STEP
        blocks.append(Chart(voice.say("record.chart"), [*given], [], top / 100, first=1, unit=""))
    return blocks


def rules_name(rules: Rules) -> Message:
    code = "record.rules-limited" if rules.passes else "record.rules"
    return Message(
        "record.listed", facts=[Message(code, draw=rules.draw, n=rules.passes), *house_rule_names(rules)]
    )


def past_game_words(game: PlayedGame, voice: Voice) -> tuple[str, str, str]:
    """A past game's title, outcome and further facts."""
    outcome = {None: "under-way", "won": "won", "put away": "put-away"}.get(game.log.outcome, "lost")
    if game.uncounted and game.log.outcome == "given up":
        outcome = "put-away"
    title = f"{day_of(game.started)}  {game_title(game, voice)}"
    return title, voice.say(f"record.{outcome}"), game_facts(game, voice)


def given_up(game: PlayedGame, voice: Voice) -> Message:
    return Message("menu.given-up", title=game_title(game, voice))


def game_title(game: PlayedGame, voice: Voice) -> str:
    title = title_of(game)
    facts = {name: f.get(*voice.reading) if isinstance(f, Passage) else f for name, f in title.facts}
    return " ".join(voice.say(title.code, **facts).split())


def game_facts(game: PlayedGame, voice: Voice) -> str:
    log, given = game.log, game.given_away
    notes = {
        "record.not-played-out": log.outcome == "given up",
        "record.with-hints": game.hinted,
        "record.with-undo": game.undone,
        "record.uncounted": game.uncounted,
        "record.unreviewed": given is None and log.outcome,
    }
    facts = [rules_name(log.start.rules), Message("cli.moves", n=len(log.moves))]
    facts += [Message(code) for code, applies in notes.items() if applies]
    if game.dollars is not None:
        facts.append(Message("player.vegas", amount=in_dollars(game.dollars)))
    if given is not None:
        facts.append(Message("record.gave", n=_points(given)))
    return voice.word(facts, "comma")


def _so_far(statistics: Statistics) -> Iterator[Message]:
    solved, tried = statistics.puzzles
    if statistics.best_streak:
        yield Message("record.streak", n=statistics.streak, best=statistics.best_streak)
    for tally in statistics.tallies:
        if tally.fewest_moves:
            yield Message("record.fewest-moves", n=tally.fewest_moves, rules=rules_name(tally.rules))
    if statistics.balance is not None:
        yield Message("record.balance", amount=in_dollars(statistics.balance))
    if tried:
        yield Message("record.puzzles", solved=solved, n=tried, level=round(statistics.level), most=HARDEST)
    if statistics.quizzes:
        yield Message("record.quizzes", n=statistics.quizzes, **statistics.questions._asdict())


def _wins(tally: Tally, voice: Voice) -> Block:
    def share(code: str, won: int, games: int) -> list[Share]:
        figure = voice.say("record.won-of", won=won, n=games)
        return [Share(voice.say(code), won / games, figure)] if games else []

    rows = share("record.unaided", tally.won_unaided, tally.unaided)
    rows += share("record.aided", tally.won - tally.won_unaided, tally.games - tally.unaided)
    if rate := tally.hints_win:
        rows.append(Share(voice.say("record.hints"), rate, voice.say("record.hints-rate", n=_points(rate))))
    title = voice.say("record.wins", rules=rules_name(tally.rules), won=tally.won, n=tally.games)
    return Shares(capitalised(title), rows)


def _skill(statistics: Statistics) -> Iterator[Message]:
    given = statistics.given_away
    yield Message("record.given-away", n=len(given), points=_points(sum(given) / len(given)))
    if habit := statistics.habit:
        topic = Message(f"topic.{habit.topic}")
        yield Message("record.habit", topic=topic, n=habit.mistakes, points=_points(habit.cost))
    if statistics.trend:
        before, after = map(_points, statistics.trend)
        way = (
            "level" if abs(after - before) <= max(2, before / 10) else "better" if after < before else "worse"
        )
        yield Message(f"record.trend-{way}", before=before, after=after, n=len(given) // 2)


def _points(chance: float) -> int:
    return round(100 * chance)
