"""A review in words, with the chance of winning as a chart."""

from tutor.coach.briefing import chance_in_words
from tutor.coach.marks import Judged
from tutor.coach.reviews import Review
from tutor.rules import MARKS
from tutor.study.presenter.blocks import Block, Chart, Paragraph, lines, paragraph, sentences
from tutor.text import Message, Voice


def review_blocks(review: Review, voice: Voice) -> list[Block]:
    def headed(code: str, *messages: Message) -> Paragraph:
        return lines(paragraph(voice.say(code), "strong"), sentences(messages, voice))

    hindsight = headed("review.hindsight", *review.conclusion())
    if not review.moves:
        return [paragraph(voice.say("review.no-moves")), hindsight]
    marked, known = review.marked, [chance for chance in review.chances if chance is not None]
    chart: Block = (
        Chart(voice.say("review.chart"), review.chances, [move.n for move in marked]) if known else []
    )
    if known and voice.style == "words":
        ends = Message(
            "review.chart-spoken", first=chance_in_words(known[0]), last=chance_in_words(known[-1])
        )
        chart = headed("review.chart", ends)
    summary = [Message("review.marked", n=len(marked)) if marked else Message("review.clean")]
    if review.credited:
        summary.append(Message("review.credited", n=len(review.credited)))
    if review.misjudged:
        summary.append(Message("review.misjudged", moves=[move.n for move in review.misjudged]))
    if unjudged := review.chances[:-1].count(None):
        summary.append(Message("review.unjudged", n=unjudged))
    return [
        chart,
        headed("review.fair", *summary),
        *(_marked(move, voice) for move in review.moves if move.shown_mark),
        hindsight,
    ]


def _marked(judged: Judged, voice: Voice) -> Paragraph:
    assert judged.shown_mark is not None
    label = paragraph(f"{judged.n}. {voice.word(judged.move)}{MARKS[judged.shown_mark]}", "strong")
    if judged.praise:
        return label + paragraph(f"  {voice.word(judged.praise)}")
    assert judged.comparison is not None
    before, after = (
        chance_in_words(judged.comparison.best.chance or 0),
        chance_in_words(judged.comparison.chance or 0),
    )
    code = "review.drop-small" if before == after else "review.drop"
    drop = voice.say(code, mark=Message(f"review.{judged.mark}"), before=before, after=after)
    return label + paragraph(f"  {drop}\n{voice.word(judged.comment)}")
