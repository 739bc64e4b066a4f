"""`tutor stats`."""

from tutor.cli.options import AsJson
from tutor.cli.output import Output
from tutor.coach.puzzles.puzzle import LESSONS
from tutor.record import games
from tutor.record.statistics import statistics_of
from tutor.record.storage import RecordFile
from tutor.study.presenter.blocks import lines, paragraph
from tutor.study.presenter.menus.record import past_game_words, record_blocks
from tutor.ui.as_json import statistics_json

_GAMES_LISTED = 10


def stats_command(out: Output, as_json: AsJson = False) -> None:
    record, voice = RecordFile(), out.voice
    statistics, latest = statistics_of(record), games.latest(record, _GAMES_LISTED)[:_GAMES_LISTED]
    for trouble in record.take_troubles():
        out.line(voice.word(trouble), error=True)
    if as_json:
        out.json(statistics_json(statistics, latest))
        return
    out.printer.show(*record_blocks(statistics, voice))
    if latest:
        rows = (
            "{}. {}: {}\n   {}".format(n, *past_game_words(game, voice)) for n, game in enumerate(latest, 1)
        )
        out.printer.show(lines(paragraph(voice.say("record.past"), "strong"), *map(paragraph, rows)))
    advice = [voice.say("record.how-past")] if latest else []
    advice.append(voice.say("record.how-practice"))
    if habit := statistics.habit:
        advice.append(voice.say("record.how-habit", lesson=LESSONS[habit.topic], topic=habit.topic))
    out.printer.show(paragraph("\n".join(advice), "quiet"))
