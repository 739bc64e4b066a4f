"""Everything that a reader can do, in either player: its words, its keys, and when it applies."""

from collections.abc import Callable
from typing import NamedTuple

from tutor.study.actions import coaching, games, navigation, playing, reviewing
from tutor.study.session import Session


class Action(NamedTuple):
    name: str  # its label is `keys.NAME` in the catalogues, and its line in the help `keys.help-NAME`
    words: str  # typed: the English word, the German word, then other spellings; parted by commas
    keys: str  # pressed in the full screen, by Textual's names; parted by spaces
    run: Callable[[Session, str], None]  # gets the rest of the line
    offered: Callable[[Session], object] = lambda _: False  # whether it is worth showing now
    argument: str = ""  # if it takes one: "move", "file", "card", or how the help writes it
    help_key: str = ""  # in place of NAME, where the line in the help differs

    @property
    def help_code(self) -> str:
        return f"keys.help-{self.help_key or self.name}"

    @property
    def spellings(self) -> list[str]:
        return self.words.split(",")


def _can_go_on(session: Session) -> bool:
    here, quiz = session.here, session.quiz
    leads_back = quiz and (quiz.refuting or (here.scripted and here.replaces))
    return bool(session.ahead() or (leads_back and not session.question))


def _asked(session: Session) -> object:
    return session.quiz and (session.question or session.quiz.refuting)


def _lesson(session: Session) -> bool:
    return not session.deal and session.study.on_main_line and not session.over


def _playing(session: Session) -> bool:
    return not session.here.table.won


def _has_moved(session: Session) -> bool:
    return session.here.previous is not None


def _can_follow(session: Session) -> bool:
    return session.over and bool(session.deal or session.following)


def _draws_follow(session: Session) -> bool:
    return len(navigation.plain_draws(session)) > 1


def _section_follows(session: Session) -> bool:
    return any(stop.opens_section for stop in session.ahead())


def _own(session: Session) -> bool:
    return bool(session.deal and session.here.previous)


# In the order in which they are offered, where there is no room for all.
ACTIONS: tuple[Action, ...] = (
    Action("next", "next,weiter,n,", "right enter", navigation.forward, _can_go_on),
    Action("finish", "finish,abräumen,abraeumen", "x", coaching.finish, lambda s: s.finish),
    Action("retry", "retry,nochmal", "b", reviewing.retry, lambda s: s.debrief and s.debrief.mistakes, "[N]"),
    Action("onward", "onward,nächstes,naechstes,next game,new", "o", games.onward, _can_follow),
    Action("return", "return,partie,r,leave,script", "r", navigation.leave, navigation.can_leave),
    Action("reveal", "show me,lösung,loesung,answer,zeig", "g", playing.reveal, _asked),
    Action("back", "back,zurück,b,undo,u,zurueck", "left u backspace", navigation.back, _has_moved),
    Action("var", "var,variante,v,variation", "v", navigation.enter, lambda s: s.variations, "[N]"),
    Action("hint", "hint,tipp,h", "h", coaching.hint, _playing, "[1-3]"),
    Action("skip", "skip,überspringen,s,ueberspringen", "s", navigation.skip_draws, _draws_follow),
    Action("quiz", "quiz,quiz", "z", playing.toggle_quiz, lambda s: _lesson(s) and not s.quiz, "[all]"),
    Action("section", "section,abschnitt", "n", navigation.next_section, _section_follows),
    Action("auto", "auto,auto,a,autoplay", "a", navigation.autoplay, lambda s: _lesson(s) and s.ahead()),
    Action("winnable", "winnable,gewinnbar,solve", "c", coaching.winnable, lambda s: s.deal and _playing(s)),
    Action("review", "review,rückblick,rueckblick", "e", reviewing.review, _own),
    Action("save", "save,speichern", "ctrl+s", games.save, _own, "file"),
    Action("why", "why,warum", "y", coaching.why, argument="move"),
    Action("redo", "redo,wieder", "U ctrl+y", navigation.redo),
    Action("start", "start,anfang", "home", navigation.start),
    Action("end", "end,ende", "end", navigation.end),
    Action("previous", "previous,voriger,p", "p", navigation.previous_section),
    Action("go", "go,gehe,g", "", navigation.go, argument="N"),
    Action("name", "name,nenne,shows,zeigt", "", navigation.name, argument="card"),
)


def find_action(line: str, actions: tuple[Action, ...] = ACTIONS) -> tuple[Action, str] | None:
    """The action that a typed line names, with its argument."""
    line = line.replace("\ufeff", "").strip()
    word, _, argument = line.partition(" ")
    for action in actions:
        if " ".join(line.lower().split()) in action.spellings:
            return action, ""
        if action.argument and word.lower() in action.spellings:
            return action, argument.strip()
    return None
