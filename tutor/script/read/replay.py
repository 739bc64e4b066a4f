"""From what was written to what is checked: playing a draft's moves by the rules."""

from tutor.rules import Card, IllegalMove, Move, Table, WrittenMove
from tutor.rules.referee import resolve
from tutor.script.draft import ParsedLine, ParsedStep
from tutor.script.game import Line, Step
from tutor.script.problems import Report, Span
from tutor.script.read.naming import fill_deal
from tutor.text import Message


def replay(deal: Table, main: ParsedLine, report: Report) -> tuple[Table, Line]:
    """Check the moves by playing them. Gives the filled-in deal and the main line.

    Each line ends before its first move that cannot be played.
    """
    start, named_at = fill_deal(deal, main)
    known = [card for card in start.cards() if card.known]
    return start, _Replay(report, named_at, len(set(known)) == len(known)).line(main, start, 0)


class _Replay:
    def __init__(self, report: Report, named_at: dict[Card, Span], true_deck: bool) -> None:
        self.report = report
        self.named_at = named_at
        self.true_deck = true_deck  # with a card twice, moves can be checked, but nothing can be solved

    def line(self, parsed: ParsedLine, table: Table, number: int) -> Line:
        steps = []
        for written in parsed.steps:
            variations = tuple(self.line(line, table, number) for line in written.variations)
            move = self._legal(table, written.move, written.move_span)
            if written.move_span and not move:
                # The step stays as a bare note, so that the claims in its variations are still weighed.
                steps.append(Step(None, number, table, table, variations=variations, draft=written))
                break
            after = table.after(move) if move else table
            if move:
                number += 1
                self._check_shows(table, move, written)
            accept = tuple(filter(None, (self._legal(table, *answer) for answer in written.accept)))
            claims = tuple(claim for claim in written.claims if self.true_deck or claim.key != "winnable")
            texts = written.section, written.say, written.ask
            steps.append(
                Step(move, number, table, after, written.mark, *texts, accept, claims, variations, written)
            )
            table = after
        return Line(tuple(steps))

    def _legal(self, table: Table, written: WrittenMove | None, span: Span | None) -> Move | None:
        if written is None or span is None:
            return None
        try:
            move = resolve(table, written)
            table.play(move)
        except IllegalMove as error:
            # The remedy for the prompt would not help in a file.
            why = error.message
            if why.code == "rules.name-first":
                self.report.error(span, "file.illegal-unnamed", move=written, why=why["why"])
            elif why.code == "rules.onto-unknown":
                self.report.error(span, "file.illegal-unnamed", move=written, why=why)
            else:
                self.report.error(span, "file.illegal", move=written, why=why)
            return None
        return move

    def _check_shows(self, table: Table, move: Move, written: ParsedStep) -> None:
        shown = table.shown_by(move)
        try:
            table.play(move, written.shows)
        except IllegalMove as error:
            self.report.add(written.shows_span, self._for_author(error.message, table, move, written))
            return
        if not all(card.known for card in shown):
            code = "file.covered-unknown" if shown[-1].known else "file.stays-unknown"
            self.report.warn(written.move_span or written.node.span, code, move=move)

    def _for_author(self, refusal: Message, table: Table, move: Move, written: ParsedStep) -> Message:
        """Reword the refusal of a wrong `shows` to name the true card, which is no secret from the author."""
        if refusal.code != "rules.shows-other":
            return refusal
        shown = table.shown_by(move)
        facts = {"move": move, "actual": shown, "stated": written.shows}
        for card in shown:
            if card in self.named_at and self.named_at[card] != written.shows_span:
                return Message("file.shows-disagree", line=self.named_at[card].line, **facts)
        return Message("file.shows-wrong", **facts)
