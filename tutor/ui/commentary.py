"""A game's words: its title, and the heading and commentary of each stop."""

from collections.abc import Iterator

from rich.text import Text

from tutor.rules import MARKS
from tutor.script import Game, Step
from tutor.study import Stop
from tutor.text import Message, Voice
from tutor.ui.screen import prose
from tutor.ui.table import draw_table, emphasis_of


def title_block(game: Game, voice: Voice) -> Text:
    author = game.author and voice.say("table.author", author=game.author.get(voice.lang))
    parts = ((game.title.get(voice.lang), "bold"), (game.summary.get(voice.lang), ""), (author, "dim"))
    return Text("\n").join(prose(str(text), voice, style) for text, style in parts if text)


def stop_blocks(stop: Stop, voice: Voice) -> Iterator[Text]:
    """The stop's heading, its table, and all that the author says there."""
    opening = stop.steps[0] if stop.steps and (stop.steps[0].move or not stop.played) else None
    if opening:
        yield _section(opening, voice)
    yield heading(stop, voice)
    yield draw_table(stop.table.view(), voice, emphasis_of(stop.played))
    for step in stop.steps:
        if step is not opening:
            yield _section(step, voice)
        yield prose(step.say.get(voice.lang), voice)
        for move, why in step.refusals():
            yield prose(voice.say("table.refused", move=move, why=why), voice)
    if stop.table.won:
        yield prose(voice.say("table.won"), voice, "bold")


def heading(stop: Stop, voice: Voice) -> Text:
    step = stop.played
    if step is None:
        return prose(voice.say("table.start" if stop.previous is None else "table.variation"), voice, "bold")
    remarks = [Message("table.shows", cards=step.shows)] if step.shows else []
    if step.mark:
        remarks.append(Message(f"table.{step.mark}"))
    if not stop.scripted or stop.replaces:
        remarks.append(Message("table.variation" if stop.scripted else "table.off-script"))
    aside = f"  ({voice.word(remarks, 'comma')})" if remarks else ""
    return prose(move_label(step, voice), voice, "bold") + prose(aside, voice, "not bold")


def move_label(step: Step, voice: Voice) -> str:
    return f"{step.number}. {voice.word(step.move)}{MARKS.get(step.mark or '', '')}"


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
    return prose(f"== {name} ==" if name else "", voice, "bold")
