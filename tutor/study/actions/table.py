"""Everything that a player can do, in any front end: one row each, in the order of the help."""

from functools import partial
from itertools import islice

from tutor.study.actions import coaching, navigation, playing, real_table, reviewing, warning
from tutor.study.actions.action import Action
from tutor.study.activities.own_game import OwnGame, UnscriptedGame
from tutor.study.activities.quiz import Quiz
from tutor.study.session import Session

_NEAR = 200  # moves within which a section is worth offering


def _can_go_on(session: Session) -> bool:
    activity = session.activity
    return any(activity.ahead()) or (activity.leads_back and not activity.question)


def _has_moved(session: Session) -> bool:
    return session.here.previous is not None


def _section_follows(session: Session) -> bool:
    return any(stop.opens_section for stop in islice(session.activity.ahead(), _NEAR))


def _draws_follow(session: Session) -> bool:
    return any(islice(navigation.plain_draws(session), 1, None))


def _which_variation(session: Session) -> str | None:
    return "" if session.activity.variations[1:] else None


def _reading(session: Session) -> bool:
    return session.activity.has_script and session.cursor.on_main_line and not session.over


def _can_quiz(session: Session) -> bool:
    return _reading(session) and not isinstance(session.activity.lasting, Quiz)


def _asked(session: Session) -> object:
    return session.activity.asks_at(session.activity.place)


def _hint_helps(session: Session) -> bool:
    return session.lost or not (session.here.table.won or session.activity.follows)


def _draws_planned(session: Session) -> bool:
    plan = session.plan
    return len(plan) > 2 and plan[0].turns_stock and plan[1].turns_stock and not _asked(session)


def _stock_matters(session: Session) -> bool:
    table = session.here.table
    return session.stock_in_sight or (table.rules.draw > 1 and bool(table.waste or table.stock_seen))


def _own_moves(session: Session) -> bool:
    return not (session.activity.has_script or session.activity.asking) and _has_moved(session)


def _always(_: Session) -> bool:
    return True


def _played_here(session: Session) -> bool:
    return session.activity.in_play and not session.activity.follows


ACTIONS = (
    Action("move", "", playing.type_in),
    Action("pick", "1-7 w f | 0 1 2 3 4 5 6 7"),
    Action("draw", "space d"),
    Action("type", "colon | slash"),
    Action("next", "right enter", navigation.forward, _can_go_on),
    Action("back", "left u | backspace", navigation.back, _has_moved),
    Action("redo", "U ctrl+y", navigation.redo),
    Action("start", "home", navigation.start),
    Action("end", "end", navigation.end),
    Action("go", "", navigation.go),
    Action("section", "n", navigation.next_section, _section_follows, applies=_played_here),
    Action("previous", "p", navigation.previous_section, applies=_played_here),
    Action("skip", "s", navigation.skip_draws, _draws_follow, applies=_played_here),
    Action(
        "var", "v", navigation.enter, lambda s: s.activity.variations, _which_variation, applies=_played_here
    ),
    Action("return", "r", navigation.leave, lambda s: s.activity.can_leave, applies=_played_here),
    Action(
        "auto",
        "a",
        navigation.autoplay,
        lambda s: _reading(s) and any(s.activity.ahead()),
        applies=_played_here,
    ),
    Action("hint", "h", coaching.hint, _hint_helps),
    Action("draw-on", "D", partial(coaching.play_plan, only_draws=True), _draws_planned),
    Action("plan", "G", coaching.play_plan, lambda s: _played_here(s) and s.plan[1:] and not _asked(s)),
    Action("seen", "V", coaching.show_stock, _stock_matters),
    Action("why", "y", coaching.why, prompted=lambda _: ""),
    Action(
        "warn", "W", warning.toggle, lambda s: not s.activity.has_script and not s.over, applies=_played_here
    ),
    Action("quiz", "z", playing.toggle_quiz, _can_quiz, applies=_played_here),
    Action("reveal", "g", playing.reveal, _asked, applies=_played_here),
    Action(
        "winnable",
        "c",
        coaching.winnable,
        lambda s: not (s.activity.has_script or s.here.table.won),
        applies=_played_here,
    ),
    Action("finish", "x", coaching.finish, lambda s: s.can_finish),
    Action("review", "e", reviewing.review, _own_moves),
    Action("retry", "b", reviewing.retry, lambda s: s.debrief and s.debrief.mistakes),
    Action("save", "ctrl+s", playing.save, _own_moves, playing.suggested_file),
    Action("onward", "o", playing.onward, lambda s: s.over and s.activity.has_sequel, applies=_played_here),
    Action("restart", "", playing.restart, applies=lambda s: isinstance(s.activity, OwnGame)),
    Action("give-up", "", playing.give_up, applies=lambda s: isinstance(s.activity, UnscriptedGame)),
    Action("name", "", playing.name),
    Action(
        "fix", "", playing.fix, lambda s: s.activity.asking and any(s.here.table.cards()), applies=_always
    ),
    Action("line", "L"),
    Action("table", applies=_always),
    Action("scroll", "up down | pageup pagedown", applies=_always),
    Action("moves", "m"),
    Action("language", "l", applies=_always),
    Action("theme", "t", applies=_always),
    Action("course", "k", applies=_always),
    Action("help", "question_mark", applies=_always),
    Action("quit", "q", applies=_always),
)
PLAYER_ACTIONS = (*real_table.AT_A_TABLE, *ACTIONS)

# Where there is no room for all that are offered, these come first.
MOST_USEFUL = (
    "answer",
    "did",
    "did-plan",
    "stock",
    "piles",
    "another",
    "draw-on",
    "plan",
    "next",
    "finish",
    "retry",
    "onward",
    "return",
    "reveal",
    "back",
    "var",
    "hint",
    "seen",
    "skip",
    "quiz",
    "section",
    "auto",
    "winnable",
    "review",
    "save",
    "warn",
)
