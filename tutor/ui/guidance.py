"""What both players say besides the commentary: the last action's notes, and what can be done here."""

from collections.abc import Callable, Iterable, Iterator

from rich.text import Text

from tutor.script import bundled_course
from tutor.study.actions.games import blurb
from tutor.study.actions.table import Action
from tutor.study.notes import Advice, Note, Remark, Weighed
from tutor.study.session import Session
from tutor.text import Message, Voice
from tutor.text.catalogue import catalogue
from tutor.ui.commentary import move_label
from tutor.ui.render.printer import prose

# How to call for the action of this name with this argument: by pressing a key, or by typing a word.
How = Callable[[str, str], Message]

# The words, in both languages, for what each view does in its own way.
HELP_WORDS = ("help", "?", "hilfe")
QUIT_WORDS = ("quit", "q", "exit", "beenden")
LANGUAGE_WORDS = ("language", "lang", "sprache")

_TONES = {"plain": "", "good": "bold green", "bad": ""}
_FINISH_PACE, _GLANCE, _LETTERS_A_SECOND = 0.07, 0.9, 22


def game_title(session: Session, voice: Voice) -> str:
    if session.deal:
        return voice.say("player.deal", deal=session.deal)
    game = session.study.game
    return game.title.get(voice.lang) or (game.source.name if game.source else "")


def reading_time(session: Session, voice: Voice) -> float:
    """Seconds for which a playback stays on this table."""
    if session.playback and session.playback.kind == "finish":
        return _FINISH_PACE
    return _GLANCE + sum(len(step.say.get(voice.lang)) for step in session.here.steps) / _LETTERS_A_SECOND


def typed_form(action: Action, voice: Voice) -> str:
    """The action's word in the reader's language."""
    return voice.word(Message("cards.as-is", fact=action.spellings[voice.lang == "de"]))


def in_help_order(actions: Iterable[Action]) -> list[Action]:
    """The catalogue lists them by kind, which is how a reader looks for one."""
    codes = list(catalogue("en")["keys"])
    return sorted(actions, key=lambda action: codes.index(action.help_code.removeprefix("keys.")))


def usage(action: Action, voice: Voice) -> str:
    argument = action.argument
    if argument in ("move", "file", "card"):
        argument = voice.say(f"keys.argument-{argument}")
    return f"{typed_form(action, voice)} {argument}".strip()


def draw_note(note: Note, voice: Voice, how: How, width: int = 78) -> Text:
    if isinstance(note, Remark):
        return prose(voice.word(note.message), voice, _TONES[note.tone])
    # The coach's views are imported late, so that the first screen comes quickly.
    if isinstance(note, Advice):
        from tutor.ui.advice import draw_hint

        text = draw_hint(note.hint, voice, note.level, note.scripted)
        if note.level < 3:
            text += prose("\n" + voice.say("player.more-hint", how=how("hint", "")), voice, "dim")
        return text
    if isinstance(note, Weighed):
        from tutor.ui.advice import draw_why

        return draw_why(note.comparison, voice, note.secret)
    from tutor.ui.review import draw_review

    return draw_review(note.review, voice, width)


def draw_task(session: Session, voice: Voice) -> Text:
    """What the reader is asked to do here, if anything."""
    if question := session.question:
        text = question.step.ask.get(voice.lang).strip() or voice.say("player.what-now")
    elif session.debrief and session.retrying:
        step = session.debrief.stops[session.debrief.retrying].played
        text = voice.say("player.retry", move=step and step.move)
    elif places := _unnamed(session):
        text = voice.say("player.name-column" if places[0] else "player.name-waste", column=places[0])
    else:
        return Text()
    return prose(text, voice, "bold")


def _unnamed(session: Session) -> list[int]:
    """Only someone who plays on needs the card: a script that goes on does not, nor does a variation."""
    here = session.here
    return [] if here.next or (here.scripted and here.replaces) else here.table.unnamed_places()


def ways_on(session: Session, voice: Voice, how: How) -> Iterator[Text]:
    """The variations here, and how to get back from where the reader is."""
    for number, variation in enumerate(session.variations and session.here.variations, 1):
        label = move_label(variation.played, voice) if variation.played else "..."
        yield prose(voice.say("player.variation", move=label, how=how("var", str(number))), voice)
    for message in _place(session, how):
        yield prose(voice.word(message), voice)


def draw_ending(session: Session, voice: Voice, how: How) -> Text:
    """Where the game is over or nearly so: how it went, and what can follow."""
    return prose("\n".join(map(voice.word, _ending(session, voice, how))), voice)


def _place(session: Session, how: How) -> list[Message]:
    here, debrief = session.here, session.debrief
    if session.quiz and session.quiz.refuting:
        more = session.playback and session.playback.steps
        return [] if more else [Message("player.refutation-ends", how=how("return", ""))]
    if debrief and debrief.retrying:
        return [Message("player.retrying", how=how("return", ""))]
    if session.deal:
        return [] if here.previous else [Message("player.own-start")]
    if not here.scripted:
        return [Message("player.off-script", how=how("return", ""))]
    if here.next or (here.table.won and not here.replaces) or not here.previous:
        return []
    if here.replaces:
        return [Message("player.variation-ends", how=how("return", ""))]
    return [Message("player.game-ends")] if session.completed else []


def _ending(session: Session, voice: Voice, how: How) -> list[Message]:
    if session.finish:
        return [Message("player.can-finish", n=len(session.finish), how=how("finish", ""))]
    said = [Message("player.stuck")] if session.over and not session.completed else []
    debrief = session.debrief
    if debrief and debrief.mistakes and debrief.stops[-1] is session.here:
        said.append(Message("player.can-retry", n=debrief.mistakes, how=how("retry", "")))
    if session.deal:
        return [*said, Message("player.new-deal", how=how("onward", ""))] if session.over else said
    if not session.completed:
        return said
    if session.quiz and (score := session.quiz.score()):
        counts = {result: score[result] for result in ("found", "helped", "shown")}
        said.append(Message("player.summary", n=score.total(), **counts))
    if name := session.following:
        title = blurb(name)[0].get(voice.lang)
        said.append(Message("player.next-game", title=title, how=how("onward", "")))
    elif session.name in bundled_course().lessons:
        said.append(Message("player.course-ends"))
    return said
