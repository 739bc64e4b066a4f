"""A session as JSON, for `assets/game.js`."""

from typing import NamedTuple

from tutor.rules import line_of
from tutor.study.actions.action import Action, applying
from tutor.study.actions.table import PLAYER_ACTIONS
from tutor.study.notes import Cue
from tutor.study.presenter.controls import button_label, key_name
from tutor.study.presenter.display import offers, present, reading_time
from tutor.study.presenter.move_list import listing, move_row
from tutor.study.presenter.picking import Spot, destination
from tutor.study.presenter.scene import Arrow, Scene, pile_of
from tutor.study.real_table.keypad import Keypad, Sketch, keypad
from tutor.study.session import Session
from tutor.text import Voice, capitalised
from tutor.ui.as_json import Json
from tutor.ui.web.encoding import PILES, blocks_json, card_code, marks_json, prose_json, table_code

_ONLY_IN_A_TERMINAL = ("table", "scroll", "quit")
ACTIONS = tuple(action for action in PLAYER_ACTIONS if action.name not in _ONLY_IN_A_TERMINAL)

_MOVES_AROUND = 150  # rows of the move list on each side of the present one


class Unfinished(NamedTuple):
    """What the player has begun and the session knows nothing of yet."""

    picked: Spot | None = None
    sketch: Sketch | None = None


def game_screen(session: Session, voice: Voice, begun: Unfinished) -> Json:
    display, actions = present(session, voice, "buttons", begun.picked), applying(ACTIONS, session)
    pad, scene, pending = keypad(session.activity, begun.sketch), display.story.scene, session.pending
    if pad and pad.table:
        scene = scene._replace(view=pad.table.view())
    offered = [
        Cue(action.name) for action in offers(session, actions) if action.name not in ("answer", "var")
    ]
    if session.here.played and not session.here.scripted and not session.activity.asking:
        offered.insert(0, Cue("why"))
    return {
        "kind": "game",
        "title": display.title,
        "status": display.status[1:],  # the board shows the pass
        "table": table_code(scene.view),
        "rules": scene.view.rules._asdict(),
        "marks": marks_json(scene if begun.picked else _with_hint_arrow(scene, session)),
        "picked": begun.picked and PILES.index(begun.picked.pile),
        "parts": {name: blocks_json(blocks) for name, blocks in display.parts(voice).items()},
        "tones": display.tones,
        "pointed": blocks_json([display.story.pointed]),
        "actions": [action.name for action in actions],
        "offers": [
            {"action": cue.action, "argument": cue.argument, "label": button_label(cue, voice)}
            | {"urged": cue in display.cues and cue.action != "var"}
            for cue in dict.fromkeys([*display.cues, *offered])
        ],
        "switched": {"seen": session.stock_in_sight, "warn": session.wants_warnings},
        "keypad": pad and _keypad(pad, voice),
        "line": line_of(session.here.table) if session.activity.in_play else "",
        "searching": pending and (voice.say(pending.label) if pending.label else ""),
        "pause": session.playback and reading_time(session, voice),
    }


def moves_json(session: Session, voice: Voice) -> list[Json]:
    rows, current = listing(session, voice.reading)
    near = range(max(0, current - _MOVES_AROUND), min(len(rows), current + _MOVES_AROUND))
    worded = ((index, move_row(rows[index], session, voice)) for index in near)
    return [row._asdict() | {"text": prose_json(row.text.strip()), "row": index} for index, row in worded]


def action_json(action: Action, voice: Voice) -> Json:
    """What never changes, and so comes with the page."""
    argument = action.text("argument", voice)
    return {
        "label": button_label(Cue(action.name), voice),
        "help": action.text("help", voice),
        "keys": action.keys.replace("|", "").split(),
        "shownKeys": [key_name(key, voice) for key in action.listed_keys],
        "typed": f"{action.word(voice)} " if argument and not argument.startswith("[") else "",
    }


def _with_hint_arrow(scene: Scene, session: Session) -> Scene:
    moves = [move for move in session.plan[:1] if not move.turns_stock]
    arrows = tuple(Arrow(move.card, pile_of(scene.view, move.card), destination(move)) for move in moves)
    return scene._replace(arrows=arrows or scene.arrows)


def _keypad(pad: Keypad, voice: Voice) -> Json:
    return {
        "answers": [[capitalised(voice.word(label)), text] for label, text in pad.answers.items()],
        "cards": "".join(map(card_code, pad.cards)),
        "chosen": "".join(map(card_code, pad.sketch.cards)),
        "counts": list(pad.face_down),
        "count": pad.sketch.face_down,
    }
