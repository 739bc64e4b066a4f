"""Text, charts and tables as Rich text, for both terminal front ends and the commands."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from rich.text import Text

from tutor.present.blocks import Block, Chart, Role, Shares
from tutor.present.scene import Highlight, Scene, rules_label, spoken_piles
from tutor.rules import COLUMNS, UNSEEN, Card, card_of
from tutor.rules.notation import cards_in_prose
from tutor.text import Voice, printable, to_ascii
from tutor.text.cards import spell_suit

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


# Black cards take the terminal's own colour, which reads on any background.
RED_CARD, BLACK_CARD = "bold red", "bold"

_STYLES: dict[Role, str] = {
    "plain": "",
    "strong": "bold",
    "quiet": "dim",
    "aside": "italic",
    "good": "bold green",
    "section": "bold yellow",
}


def draw_block(block: Block, voice: Voice, width: int = 78) -> Text:
    if isinstance(block, Chart):
        return draw_chart(block, voice, width)
    if isinstance(block, Shares):
        return draw_shares(block, voice, width)
    return Text().join(prose(text, voice, _STYLES[role]) for text, role in block)


def draw_blocks(blocks: Iterable[Block], voice: Voice, width: int = 78) -> Text:
    return Text("\n\n").join(draw_block(block, voice, width) for block in blocks if block)


def prose(text: str, voice: Voice, style: str = "") -> Text:
    """Any text, with its cards coloured. Nothing in it acts as markup or as a control code."""
    text = printable(text)
    spell = to_ascii if voice.style == "ascii" else str
    result, done = Text(style=style), 0
    for start, end, card in cards_in_prose(text):
        result.append(spell(text[done:start]))
        name = voice.word(card) if voice.style in ("ascii", "words") else text[start:end]
        result.append(name, RED_CARD if card.red else BLACK_CARD)
        done = end
    return result.append(spell(text[done:]))


_CELL = 7
# To the left and right of a card, so that colour is never the only cue.
_SIGNS: dict[Highlight | None, str] = {"moved": "[]", "shown": "**", "marked": "<>"}


def draw_table(scene: Scene, voice: Voice) -> Text:
    view = scene.view
    if voice.style == "words":
        return prose("\n".join(spoken_piles(view, voice)), voice)

    def cell(card: Card) -> Text:
        return _cell(card, voice, scene.cards.get(card))

    tops = [
        cell(card_of(rank, suit)) if rank else Text(f"  {spell_suit(suit, voice.lang, voice.style)}- ", "dim")
        for suit, rank in enumerate(view.foundations)
    ]
    fan = [cell(card) for card in view.waste[-view.rules.draw :]] or [Text("  -- ", "dim")]
    piles = [[cell(card) for card in down + up] or [Text("  -- ", "dim")] for down, up in view.columns]
    labels = [voice.say(f"table.{name}") for name in ("foundations", "stock", "waste")]
    foundations, stock, waste = (label.ljust(max(map(len, labels)) + 1) for label in labels)
    lines = [
        Text.assemble(foundations, *tops),
        Text.assemble(stock, f"{len(view.stock):>4}   ", (rules_label(view, voice), "dim")),
        Text.assemble(
            waste, *fan, ("  " + voice.say("table.count", n=len(view.waste)) if view.waste else "", "dim")
        ),
        Text(),
        _row(Text(f"{number:>4}", "dim") for number in COLUMNS),
        *(_row(row) for row in zip_longest(*piles, fillvalue=Text())),
    ]
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def _cell(card: Card, voice: Voice, highlight: Highlight | None) -> Text:
    """Five characters: a sign, the card, a sign."""
    if card is UNSEEN:
        return Text(" ### " if voice.style == "ascii" else " ░░░ ", "dim")
    signs = _SIGNS.get(highlight, "  ")
    style = (RED_CARD if card.red else BLACK_CARD) + (" reverse" if highlight == "moved" else "")
    name = voice.word(card)
    return Text.assemble(" " * (3 - len(name)), signs[0], (name, style), signs[1])


def _row(cells: Iterable[Text]) -> Text:
    return Text().join(cell + " " * (_CELL - len(cell)) for cell in cells)
