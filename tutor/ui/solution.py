"""What the solver found, in words."""

from collections.abc import Iterator
from itertools import groupby

from rich.text import Text

from tutor.rules import DRAW, Move
from tutor.search import MEMORY, Sample, Solution
from tutor.text import Voice
from tutor.ui.render.printer import prose


def draw_solution(solution: Solution, voice: Voice) -> list[Text]:
    notes = [*_sample_words(solution.sample, voice)] if solution.sample else []
    if solution.stopped:
        notes.append(voice.say(f"solve.out-of-{solution.stopped}", megabytes=MEMORY >> 20))
    notes.append(voice.say("solve.peeks"))
    head = prose(voice.say(_headline(solution), n=len(solution.moves)), voice, "bold")
    return [head + Text("\n") + prose(" ".join(notes), voice), _draw_line(solution.moves, voice)]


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


def _draw_line(moves: tuple[Move, ...], voice: Voice) -> Text:
    """Six entries a row, after the number of the row's first move. A run of draws is one entry."""
    entries, number = [], 1
    for move, same in groupby(moves):
        n = len(list(same))
        entries.append(
            (number, voice.say("solve.draws", n=n) if move == DRAW and n > 1 else voice.word(move))
        )
        number += n
    rows = [entries[start : start + 6] for start in range(0, len(entries), 6)]
    return prose("\n".join(f"{row[0][0]:3}. " + ", ".join(words for _, words in row) for row in rows), voice)
