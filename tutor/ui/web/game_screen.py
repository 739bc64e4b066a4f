"""A session as JSON, for `assets/game.js`."""

from collections.abc import Iterator

from tutor.play.actions import PLAYER_ACTIONS, Action, applying, in_play
from tutor.play.events import Cue
from tutor.play.session import Session
from tutor.play.stops import Stop
from tutor.present.commentary import move_label
from tutor.present.controls import button_label, key_name
from tutor.present.display import offers, present, reading_time
from tutor.present.keypad import Keypad, Tapped, keypad
from tutor.present.move_list import MoveRow, listing, move_row
from tutor.present.picking import destination
from tutor.present.scene import Arrow, Scene, pile_of
from tutor.present.stock import taking_blocks
from tutor.rules import COLUMNS, line_of, to_column
from tutor.rules.layout import HOUSE_RULES
from tutor.text import Voice, capitalised, language_name
from tutor.ui.as_json import Json
from tutor.ui.web.encoding import blocks_json, card_code, marks_json, move_code, prose_json, table_code

_ONLY_IN_A_TERMINAL = ("table", "scroll", "quit")
ACTIONS = tuple(action for action in PLAYER_ACTIONS if action.name not in _ONLY_IN_A_TERMINAL)

_MOVES_AROUND = 150  # rows of the move list on each side of the present one


def game_screen(
    session: Session, voice: Voice, tapped: Tapped | None = None, actions: tuple[Action, ...] = ACTIONS
) -> Json:
    """A session as a screen. `tapped` is what has been tapped on the keypad so far."""
    display, actions = present(session, voice, "buttons"), applying(actions, session)
    pad, scene, pending = keypad(session.activity, tapped), display.story.scene, session.pending
    view = pad.table.view() if pad and pad.table else scene.view
    taking = view.waste[-1:] if session.stock_in_sight and in_play(session) else ()
    return {
        "kind": "game",
        "title": display.title,
        "status": display.status[1:],  # the board shows the pass
        "table": table_code(view),
        "rules": view.rules._asdict(),
        "marks": marks_json(_with_hint_arrow(scene, session)),
        "legal": [] if pad else [move_code(move) for move in view.legal_moves() if not move.turns_stock],
        "barred": list(map(move_code, view.barred_moves())),
        "parts": {name: blocks_json(blocks) for name, blocks in display.parts(voice).items()},
        "asked": display.asked,
        "tones": display.tones,
        "pointed": blocks_json([display.story.pointed]),
        "taking": blocks_json(block for card in taking for block in taking_blocks(view, card, voice)),
        "actions": [action.name for action in actions],
        "offers": [*_offers(session, actions, display.cues, voice), *_refused_moves(session.here, voice)],
        "switched": {"seen": session.stock_in_sight, "warn": session.switches.warnings}
        | {rule: rule in view.rules.house for rule in HOUSE_RULES},
        "keypad": pad and _keypad(pad, voice),
        "line": line_of(session.here.table) if in_play(session) else "",
        "searching": pending and (voice.say(pending.label) if pending.label else ""),
        "pause": session.playback and reading_time(session, voice),
    } | languages_json(voice)


def languages_json(voice: Voice) -> Json:
    following = voice.switched().reading[0]
    return {"lang": voice.lang, "nextLanguage": {"code": following, "name": language_name(following)}}


def offer_json(cue: Cue, voice: Voice, label: str = "", urged: bool = False) -> Json:
    return {
        "action": cue.action,
        "argument": cue.argument,
        "label": label or button_label(cue, voice),
        "urged": urged,
    }


def _offers(session: Session, actions: tuple[Action, ...], urged: list[Cue], voice: Voice) -> Iterator[Json]:
    """The buttons to offer, first those that the text calls for. A variation is offered by its move."""
    here = session.here
    cues = [Cue(action.name) for action in offers(session, actions) if action.name not in ("answer", "var")]
    if here.played and not here.scripted and not session.activity.needs_input:
        cues.insert(0, Cue("why"))
    for cue in dict.fromkeys([*urged, *cues]):
        if cue.action != "var":
            yield offer_json(cue, voice, urged=cue in urged)
        elif played := here.variations[int(cue.argument) - 1].played:
            yield offer_json(cue, voice, voice.say("page.instead", move=move_label(played, voice)))


def _refused_moves(stop: Stop, voice: Voice) -> Iterator[Json]:
    """An offer to try each move that the author calls illegal at this table. The page acts it out."""
    table = stop.table
    for written, _ in (refused for step in stop.steps if step.after is table for refused in step.refusals()):
        column = table.column_of(written.onto) if written.onto else None
        move = written.move or (to_column(written.card, column) if column else None)
        if move and (move.kind != "column" or move.column in COLUMNS):
            yield offer_json(Cue("try", move_code(move)), voice, voice.say("page.try-it", move=written))


def moves_json(session: Session, voice: Voice) -> list[Json]:
    rows, current = listing(session, voice.reading)
    near = range(max(0, current - _MOVES_AROUND), min(len(rows), current + _MOVES_AROUND))
    return [row_json(move_row(rows[index], session, voice), index) for index in near]


def row_json(row: MoveRow, index: int) -> Json:
    return row._asdict() | {"text": prose_json(row.text.strip()), "row": index}


def action_json(action: Action, voice: Voice) -> Json:
    """An action's label, help and keys. They never change, and so come with the page."""
    argument = action.text("argument", voice)
    return {
        "label": button_label(Cue(action.name), voice),
        "help": action.text("help", voice),
        "keys": action.keys.replace("|", "").split(),
        "shownKeys": {key: key_name(key, voice) for key in action.listed_keys},
        "typed": f"{action.word(voice)} " if argument and not argument.startswith("[") else "",
    }


def _with_hint_arrow(scene: Scene, session: Session) -> Scene:
    moves = [move for move in session.coaching.plan[:1] if not move.turns_stock]
    arrows = tuple(Arrow(move.card, pile_of(scene.view, move.card), destination(move)) for move in moves)
    return scene._replace(arrows=arrows or scene.arrows)


def _keypad(pad: Keypad, voice: Voice) -> Json:
    return {
        "answers": [[capitalised(voice.word(label)), text] for label, text in pad.answers.items()],
        "cards": "".join(map(card_code, pad.cards)),
        "chosen": "".join(map(card_code, pad.tapped.cards)),
        "counts": list(pad.face_down),
        "count": pad.tapped.face_down,
    }
