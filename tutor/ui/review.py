"""A review in words, with the chance of winning as a small chart."""

from collections.abc import Iterator

from rich.text import Text

from tutor.coach import Judged, Review
from tutor.rules import MARKS
from tutor.text import Message, Voice
from tutor.ui.advice import rounded
from tutor.ui.render.printer import prose

_ROWS = 5
_BARS = " ▁▂▃▄▅▆▇█"
_PLAIN_BARS = " ...::::#"
_AXIS = 6  # the width of "100% |"
_MAX_BARS = 60


def draw_review(review: Review, voice: Voice, width: int = 80) -> Text:
    blocks = [*_chart(review, voice, width), *_marks(review, voice)] if review.moves else []
    if not blocks:
        blocks.append(prose(voice.say("review.no-moves"), voice))
    verdict = " ".join(map(voice.word, review.conclusion()))
    blocks.append(_headed("review.hindsight", prose(verdict, voice), voice))
    return Text("\n\n").join(blocks)


def _marks(review: Review, voice: Voice) -> Iterator[Text]:
    marked = review.marked
    summary = [Message("review.marked", n=len(marked)) if marked else Message("review.clean")]
    if unjudged := review.chances[:-1].count(None):
        summary.append(Message("review.unjudged", n=unjudged))
    yield _headed("review.fair", prose(" ".join(map(voice.word, summary)), voice), voice)
    for judged in marked:
        yield _marked_move(judged, voice)


def _marked_move(judged: Judged, voice: Voice) -> Text:
    assert judged.mark is not None
    assert judged.comparison is not None
    before, after = rounded(judged.comparison.best.chance or 0), rounded(judged.comparison.chance or 0)
    label = prose(f"{judged.n}. {voice.word(judged.move)}{MARKS[judged.mark]}", voice, "bold")
    code = "review.drop-small" if before == after else "review.drop"
    drop = voice.say(code, mark=Message(f"review.{judged.mark}"), before=before, after=after)
    return Text.assemble(label, "  ", prose(drop, voice), "\n", prose(voice.word(judged.comment), voice))


def _chart(review: Review, voice: Voice, width: int) -> Iterator[Text]:
    known = [chance for chance in review.chances if chance is not None]
    if not known:
        return
    if voice.style == "words":
        body = voice.say("review.chart-spoken", first=rounded(known[0]), last=rounded(known[-1]))
    else:
        body = "\n".join(
            line.rstrip() for line in _plot(review, voice, max(10, min(width - _AXIS - 2, _MAX_BARS)))
        )
    yield _headed("review.chart", Text(body), voice)


def _plot(review: Review, voice: Voice, most: int) -> Iterator[str]:
    """A bar stands for one table or, in a long game, for the last of a few. Marks stand under their bars."""
    chances = review.chances
    count = min(most, len(chances) * max(1, min(3, most // len(chances))))
    shown = [chances[((bar + 1) * len(chances) - 1) // count] for bar in range(count)]
    bars, upright, corner, rule = (_PLAIN_BARS, *"|+-") if voice.style == "ascii" else (_BARS, *"│└─")
    steps = len(bars) - 1
    heights = [0 if chance is None else round(chance * _ROWS * steps) for chance in shown]
    for row in reversed(range(_ROWS)):
        label = {_ROWS - 1: "100%", _ROWS // 2: "50%", 0: "0%"}.get(row, "")
        yield f"{label:>4} {upright}" + "".join(bars[max(0, min(steps, h - row * steps))] for h in heights)
    axis = [rule] * count
    for judged in review.marked:
        axis[judged.n * count // len(chances)] = "?"
    yield " " * (_AXIS - 1) + corner + "".join(axis)
    yield " " * _AXIS + _ticks(len(review.moves), count)


def _ticks(moves: int, count: int) -> str:
    """Move numbers, each starting under its bar."""
    step = next(n * 10**power for power in range(9) for n in (1, 2, 5) if n * 10**power * count >= 6 * moves)
    line = ""
    for number in range(0, moves + 1, step):
        longer = line.ljust(number * count // (moves + 1)) + str(number)
        line = longer if len(longer) <= count + 2 else line
    return line


def _headed(code: str, body: Text, voice: Voice) -> Text:
    return Text.assemble(prose(voice.say(code), voice, "bold"), "\n", body)
