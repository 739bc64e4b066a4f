"""`tutor practice`."""

from tutor.cli.launch import Plain, ScreenReader, ThemeName, home_menu, run_player
from tutor.cli.output import Output
from tutor.cli.puzzle_options import AnyDraw, AnyPasses, TopicName, chosen_filter


def practice_command(
    out: Output,
    topic: TopicName = None,
    draw: AnyDraw = None,
    passes: AnyPasses = None,
    plain: Plain = False,
    screen_reader: ScreenReader = False,
    theme: ThemeName = None,
) -> None:
    puzzle_filter, menu = chosen_filter(topic, draw, passes), home_menu()
    run_player(out, menu, menu.practise(puzzle_filter))
