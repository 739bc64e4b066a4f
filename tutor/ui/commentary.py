"""A game's words: its title, and the heading and commentary of each stop."""

from collections.abc import Callable, Iterator

from rich.text import Text

from tutor.rules import MARKS, Table
from tutor.rules.layout import DEALT_STOCK
from tutor.script import Game, Step
from tutor.study import Stop
from tutor.text import Message, Voice
from tutor.ui.render.printer import prose
from tutor.ui.render.table import draw_table, emphasis_of


def title_block(game: Game, voice: Voice) -> Text:
    author = game.author and voice.say("table.author", author=game.author.get(voice.lang))
    parts = ((game.title.get(voice.lang), "bold"), (game.summary.get(voice.lang), ""), (author, "dim"))
    return Text("\n").join(prose(str(text), voice, style) for text, style in parts if text)


def stop_blocks(stop: Stop, voice: Voice, table: Text | None = None, own: bool = False) -> Iterator[Text]:
    """The stop's heading, its table unless another is given, and all that the author says there."""
    if opening := opening_step(stop):
        yield _section(opening, voice)
    yield heading(stop, voice, own)
    yield draw_table(stop.table.view(), voice, emphasis_of(stop.played)) if table is None else table
    yield from commentary(stop, voice, _section)


def opening_step(stop: Stop) -> Step | None:
    """The step whose section, if it has one, stands above the stop's heading."""
    return stop.steps[0] if stop.steps and (stop.steps[0].move or not stop.played) else None


def commentary(stop: Stop, voice: Voice, section: Callable[[Step, Voice], Text]) -> Iterator[Text]:
    for step in stop.steps:
        if step is not opening_step(stop):
            yield section(step, voice)
        yield prose(step.say.get(voice.lang).strip(), voice)
        for move, why in step.refusals():
            yield prose(voice.say("table.refused", move=move, why=why), voice)
    if stop.table.won:
        yield prose(voice.say("table.won"), voice, "bold")


def heading(stop: Stop, voice: Voice, own: bool = False) -> Text:
    """`own` is the player's own game, which has no script to be off."""
    step = stop.played
    if step is None:
        return prose(voice.say("table.variation" if stop.previous else start_code(stop.table)), voice, "bold")
    remarks = [Message("table.shows", cards=step.shows)] if step.shows else []
    if step.mark:
        remarks.append(Message(f"table.{step.mark}"))
    if not own and (not stop.scripted or stop.replaces):
        remarks.append(Message("table.variation" if stop.scripted else "table.off-script"))
    aside = f"  ({voice.word(remarks, 'comma')})" if remarks else ""
    return prose(move_label(step, voice), voice, "bold") + prose(aside, voice, "not bold")


def start_code(table: Table) -> str:
    """What to call a game's first table: a game may begin long after its deal."""
    dealt = len(table.stock) == DEALT_STOCK and all(len(column.up) == 1 for column in table.columns)
    return "table.start" if dealt else "table.under-way"


def move_label(step: Step, voice: Voice, mark: str | None = None) -> str:
    sign = "" if voice.style == "words" else MARKS.get(mark or step.mark or "", "")
    return f"{step.number}. {voice.word(step.move)}{sign}"


def whole_line(first: Stop, voice: Voice) -> Iterator[Text]:
    """Every stop from this one on, each followed by its variations."""
    for stop in first.onwards():
        yield from stop_blocks(stop, voice)
        for variation in stop.variations:
            yield prose(voice.say("table.instead-of", n=stop.number), voice, "italic")
            yield from whole_line(variation, voice)
            yield prose(voice.say("table.back-to", n=stop.number), voice, "italic")


def _section(step: Step, voice: Voice) -> Text:
    name = step.section.get(voice.lang)
    text = voice.say("table.spoken-section", name=name) if voice.style == "words" else f"== {name} =="
    return prose(text if name else "", voice, "bold")
