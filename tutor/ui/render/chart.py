"""The chance of winning as rows of bars."""

from collections.abc import Iterator

from rich.text import Text

from tutor.study.presenter.blocks import Chart
from tutor.text import Voice

_ROWS = 5
_BARS = " ▁▂▃▄▅▆▇█"
_PLAIN_BARS = " ...::::#"
_AXIS = 6  # the width of "100% |"
_MAX_BARS = 60


def draw_chart(chart: Chart, voice: Voice, width: int) -> Text:
    rows = _plot(chart, voice, max(10, min(width - _AXIS - 2, _MAX_BARS)))
    return Text.assemble((chart.title, "bold"), "\n", "\n".join(row.rstrip() for row in rows))


def _plot(chart: Chart, voice: Voice, most: int) -> Iterator[str]:
    """A bar stands for one table or, in a long game, for the last of a few. Marks stand under their bars."""
    chances = chart.chances
    count = min(most, len(chances) * max(1, min(3, most // len(chances))))
    shown = [chances[((bar + 1) * len(chances) - 1) // count] for bar in range(count)]
    bars, upright, corner, rule = (_PLAIN_BARS, *"|+-") if voice.style == "ascii" else (_BARS, *"│└─")
    steps = len(bars) - 1
    heights = [0 if chance is None else round(chance * _ROWS * steps) for chance in shown]
    for row in reversed(range(_ROWS)):
        label = {_ROWS - 1: "100%", _ROWS // 2: "50%", 0: "0%"}.get(row, "")
        yield f"{label:>4} {upright}" + "".join(bars[max(0, min(steps, h - row * steps))] for h in heights)
    axis = [rule] * count
    for number in chart.marked:
        axis[number * count // len(chances)] = "?"
    yield " " * (_AXIS - 1) + corner + "".join(axis)
    yield " " * _AXIS + _ticks(len(chances) - 1, count)


def _ticks(moves: int, count: int) -> str:
    """Move numbers, each starting under its bar."""
    step = next(n * 10**power for power in range(9) for n in (1, 2, 5) if n * 10**power * count >= 6 * moves)
    line = ""
    for number in range(0, moves + 1, step):
        longer = line.ljust(number * count // (moves + 1)) + str(number)
        line = longer if len(longer) <= count + 2 else line
    return line
