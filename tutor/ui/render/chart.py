"""Charts as rows of bars."""

from collections.abc import Iterator

from rich.text import Text

from tutor.study.presenter.blocks import Chart, Shares
from tutor.text import Voice

_ROWS = 5
_BARS = " ▁▂▃▄▅▆▇█"
_PLAIN_BARS = " ...::::#"
_AXIS = 6  # the width of "100% |"
_MAX_BARS = 60
_LONGEST_SHARE = 20


def draw_chart(chart: Chart, voice: Voice, width: int) -> Text:
    rows = _plot(chart, voice, max(10, min(width - _AXIS - 2, _MAX_BARS)))
    return Text.assemble((chart.title, "bold"), "\n", "\n".join(row.rstrip() for row in rows))


def draw_shares(shares: Shares, voice: Voice, width: int) -> Text:
    drawn = Text(shares.title, "bold")
    labels, figures = (
        max(len(text) for text in texts)
        for texts in zip(*((r.label, r.figure) for r in shares.rows), strict=True)
    )
    length = max(5, min(width - labels - figures - 4, _LONGEST_SHARE))
    full, empty = "#." if voice.style == "ascii" else "█░"
    rows = []
    for label, share, figure in shares.rows:
        n = round(share * length)
        bar = Text.assemble(
            f"{label:{labels}}  ", (full * n, "green"), (empty * (length - n), "dim"), f"  {figure}"
        )
        rows.append(Text(f"{label}: {figure}.") if voice.style == "words" else bar)
    return Text("\n").join([drawn, *rows])


def _plot(chart: Chart, voice: Voice, most: int) -> Iterator[str]:
    """The chart's rows. A bar stands for one table or, in a long game, for the last of a few."""
    chances = chart.chances
    count = min(most, len(chances) * max(1, min(3, most // len(chances))))
    shown = [chances[((bar + 1) * len(chances) - 1) // count] for bar in range(count)]
    bars, upright, corner, rule = (_PLAIN_BARS, *"|+-") if voice.style == "ascii" else (_BARS, *"│└─")
    steps = len(bars) - 1
    heights = [0 if chance is None else round(chance / chart.top * _ROWS * steps) for chance in shown]
    for row in reversed(range(_ROWS)):
        label = f"{100 * chart.top * row / (_ROWS - 1):.0f}{chart.unit}" if row % 2 == 0 else ""
        yield f"{label:>4} {upright}" + "".join(bars[max(0, min(steps, h - row * steps))] for h in heights)
    axis = [rule] * count
    for number in chart.marked:
        axis[number * count // len(chances)] = "?"
    yield " " * (_AXIS - 1) + corner + "".join(axis)
    yield " " * _AXIS + _ticks(len(chances) - 1, count, chart.first)


def _ticks(moves: int, count: int, first: int) -> str:
    """Numbers, each starting under its bar."""
    step = next(n * 10**power for power in range(9) for n in (1, 2, 5) if n * 10**power * count >= 6 * moves)
    line = ""
    for number in range(0, moves + 1, step):
        longer = line.ljust(number * count // (moves + 1)) + str(number + first)
        line = longer if len(longer) <= count + 2 else line
    return line
