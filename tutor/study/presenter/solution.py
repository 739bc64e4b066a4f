"""What the solver found, in words."""

from collections.abc import Iterator

from tutor.coach.advice import Reasons
from tutor.rules import Move
from tutor.rules.shorthand import with_draws_grouped
from tutor.search import MEMORY, Sample, Solution
from tutor.study.presenter.blocks import Paragraph, lines, paragraph
from tutor.text import Voice


def solution_blocks(solution: Solution, voice: Voice, obstacles: Reasons = ()) -> list[Paragraph]:
    notes = [voice.word(reason.message) for reason in obstacles]
    if solution.sample and not obstacles:
        notes += _sample_words(solution.sample, voice)
    if solution.stopped:
        notes.append(voice.say(f"solve.out-of-{solution.stopped}", megabytes=MEMORY >> 20))
    notes.append(voice.say("solve.peeks"))
    head = paragraph(voice.say(_headline(solution), n=len(solution.moves)), "strong")
    return [lines(head, paragraph(" ".join(notes))), _winning_line(solution.moves, voice)]


def _headline(solution: Solution) -> str:
    if solution.verdict != "winnable":
        return f"solve.{solution.verdict}"
    return "solve.winnable" if solution.moves else "solve.always" if solution.sample else "solve.won"


def _sample_words(sample: Sample, voice: Voice) -> Iterator[str]:
    code = "solve.every-arrangement" if sample.complete else "solve.sample"
    yield voice.say(
        code, n=sample.unknown_cards, size=sample.size, won=sample.won, share=round(100 * sample.share)
    )
    if undecided := sample.size - sample.won - sample.lost:
        yield voice.say("solve.undecided", n=undecided)


def _winning_line(moves: tuple[Move, ...], voice: Voice) -> Paragraph:
    """Six entries a row, after the number of the row's first move. A run of draws is one entry."""
    entries, number = [], 1
    for entry, n in with_draws_grouped(moves):
        entries.append((number, voice.word(entry)))
        number += n
    rows = [entries[start : start + 6] for start in range(0, len(entries), 6)]
    return paragraph("\n".join(f"{row[0][0]:3}. " + ", ".join(words for _, words in row) for row in rows))
