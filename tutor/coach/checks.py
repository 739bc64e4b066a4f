"""Checking a game file as `tutor check` does: false claims, missing translations and doubtful teaching."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial

from tutor.rules import Cards, IllegalMove, Move, Table
from tutor.rules.deadlock import deadlock
from tutor.rules.referee import refusal, resolve
from tutor.script import Claim, Game, Passage, Problem, Source, Step, examine
from tutor.script.checksums import drafted_keys
from tutor.script.problems import Report, has_errors, in_file_order
from tutor.text import LANGUAGES, Message

Faults = Iterator[Message]


def check(source: Source) -> tuple[Game | None, list[Problem]]:
    """Read a game and test its claims. Gives as much of it as can be played, and all of its problems."""
    game, problems = examine(source)
    report = Report(source.name)
    judges = _JUDGES | {"winnable": partial(_winnable, cache(_verdict))}
    for step in game.main.walk() if game else ():
        for pointer in step.highlight:
            if step.parsed and not pointer.in_sight(step.after):
                report.error(step.parsed.highlight_span, "claim.not-in-sight", what=str(pointer))
        for claim in step.claims:
            for fault in judges[claim.key](step.after, claim):
                report.add(claim.span, fault, "warning" if fault.code == "claim.undecided" else "error")
    return game, in_file_order(problems + report.problems)


def _verdict(table: Table) -> str:
    from tutor.search import proof

    return "lost" if deadlock(table) else proof(table).verdict


def _winnable(verdict_of: Callable[[Table], str], table: Table, claim: Claim) -> Faults:
    # The solver sees every card, and without a limit one pass is as good as another.
    verdict = verdict_of(
        replace(table, stock_seen=True, pass_number=table.pass_number if table.rules.passes else 1)
    )
    if verdict == "unknown":
        yield Message("claim.undecided")
    elif (verdict == "winnable") != claim.value:
        yield Message(f"claim.{verdict}")


def _won(table: Table, claim: Claim) -> Faults:
    if table.won != claim.value:
        yield Message("claim.won" if table.won else "claim.not-won")


def _columns(table: Table, claim: Claim) -> Faults:
    yield from _same_cards(claim, table.column(claim.column).up, claim.value)


def _foundations(table: Table, claim: Claim) -> Faults:
    yield from _same_cards(claim, table.foundation_tops, tuple(sorted(claim.value)))


def _waste(table: Table, claim: Claim) -> Faults:
    yield from _same_cards(claim, table.waste[-1:], claim.value)


def _same_cards(claim: Claim, actual: Cards, stated: Cards) -> Faults:
    if actual != stated:
        code = f"claim.{claim.key}"
        yield Message(code, column=claim.column, actual=actual or "empty", stated=stated or "empty")


def _hidden(table: Table, claim: Claim) -> Faults:
    if (hidden := table.column(claim.column).hidden) != claim.value:
        yield Message("claim.hidden", column=claim.column, n=hidden, stated=claim.value)


def _turned_up(table: Table, claim: Claim) -> Faults:
    if table.turned_up != claim.value:
        yield Message("claim.turned-up", n=table.turned_up, stated=claim.value)


def _illegal(table: Table, claim: Claim) -> Faults:
    try:
        table.play(claim.value)
    except IllegalMove:
        return
    yield Message("claim.legal", move=claim.value)


def _only_moves(table: Table, claim: Claim) -> Faults:
    listed: set[Move] = set()
    for written in claim.value:
        try:
            move = resolve(table, written)
            why = refusal(table, move)
        except IllegalMove as error:
            why = error.message
        if why:
            yield Message("claim.not-a-move", move=written, why=why)
        else:
            listed.add(table.normal(move))
    if missing := [move for move in table.choices() if move not in listed]:
        yield Message("claim.missing-moves", moves=missing)


_JUDGES: dict[str, Callable[[Table, Claim], Faults]] = {
    "columns": _columns,
    "hidden": _hidden,
    "foundations": _foundations,
    "waste": _waste,
    "turned_up": _turned_up,
    "only_moves": _only_moves,
    "illegal": _illegal,
    "won": _won,
}


def teaching_warnings(game: Game) -> list[Problem]:
    """Warn of missing translations, and of questions to which every move is a right answer."""
    report = Report(game.source.name if game.source else "")
    for text, missing in _untranslated(game):
        report.warn(text.span, "claim.untranslated", missing=missing)
    for step in game.main.walk():
        if step.ask and _has_no_wrong_answer(step):
            report.warn(step.ask.span, "claim.idle-question")
    return report.problems


def doubted_marks(game: Game) -> Iterator[Problem]:
    """A note for each of the author's marks that the engine would not give. Notes fail no check."""
    from tutor.coach.advice import is_costly, mark_for
    from tutor.coach.outlook import outlook

    for step in game.main.walk():
        if not (step.move and step.mark in ("good", "mistake", "blunder") and step.parsed and game.source):
            continue
        ahead = outlook(step.before.view())
        if ahead.chance is None or (kept := ahead.chance_by(step.move)) is None:
            continue
        if step.mark == "good":
            doubted = mark_for(ahead.chance, kept) is not None
        else:
            doubted = not is_costly(ahead.chance, kept)
        if doubted:
            mark, best, own = Message(f"table.{step.mark}"), round(100 * ahead.chance), round(100 * kept)
            doubt = Message("claim.doubted-mark", move=step.move, mark=mark, best=best, own=own)
            yield Problem(game.source.name, step.parsed.move_span or step.parsed.node.span, doubt, "note")


def _untranslated(game: Game) -> Iterator[tuple[Passage, list[str]]]:
    """Each text that lacks some of the file's languages, with those that it lacks.

    A text that the engine has drafted needs only the languages that the engine speaks.
    """
    texts = [(text, False) for text in (game.title, game.summary) if text]
    for step in game.main.walk():
        drafts = drafted_keys(step)
        texts += [(text, key in drafts) for key in ("section", "ask", "say") if (text := getattr(step, key))]
    own = {lang for text, drafted in texts if not drafted for lang, _ in text.versions}
    # Where the engine speaks none of the author's languages, the one that it falls back on is not the file's.
    telling = (dict(text.versions) for text, _ in texts if own & dict(text.versions).keys())
    languages = dict.fromkeys(lang for versions in telling for lang in versions)
    for text, drafted in texts:
        wanted = (lang for lang in languages if lang in LANGUAGES or not drafted)
        if missing := [lang for lang in wanted if lang not in dict(text.versions)]:
            yield text, missing


def _has_no_wrong_answer(step: Step) -> bool:
    table = step.before
    answers = {table.normal(move) for move in (step.move, *step.accept) if move}
    return all(table.normal(move) in answers for move in table.legal_moves())


@dataclass(frozen=True, slots=True)
class Findings:
    name: str
    problems: list[Problem]
    source: Source | None = None
    game: Game | None = None  # as much of it as can be played

    @property
    def faults(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity != "note"]

    def passes(self, strict: bool = False) -> bool:
        return not (self.faults if strict else has_errors(self.problems))


def inspect(source: Source, strict: bool = False) -> Findings:
    """Check a game file. A strict check also has the engine weigh the author's marks."""
    game, problems = check(source)
    warnings = teaching_warnings(game) if game else []
    warnings += doubted_marks(game) if game and strict and not has_errors(problems) else []
    return Findings(source.name, in_file_order(problems + warnings), source, game)
