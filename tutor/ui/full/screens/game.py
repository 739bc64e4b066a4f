"""The game screen: the table, its commentary and the moves, for one session."""

from collections.abc import Callable, Iterator

from textual import events
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from tutor.rules import DRAW, Card, Move
from tutor.study import Cursor, dispatch
from tutor.study.actions import games, navigation, playing
from tutor.study.actions.table import ACTIONS, Action, find_action
from tutor.study.resuming import tell_troubles
from tutor.study.session import Session
from tutor.ui.full import picking
from tutor.ui.full.driver import Driver
from tutor.ui.full.picking import PILE_KEYS, Spot
from tutor.ui.full.scene import scene_of
from tutor.ui.full.screens.base import Page
from tutor.ui.full.screens.help import HelpRow, HelpScreen, help_rows
from tutor.ui.full.widgets.bars import Bar, Offer
from tutor.ui.full.widgets.board import Board, board_width, card_size
from tutor.ui.full.widgets.move_list import MoveList
from tutor.ui.full.widgets.panel import Panel
from tutor.ui.full.widgets.prompt import Prompt
from tutor.ui.guidance import HELP_WORDS, LANGUAGE_WORDS, QUIT_WORDS, game_title
from tutor.ui.render.printer import prose
from tutor.ui.render.table import pass_label

_PANEL_WIDTH = 35  # the least that reads well; the cards get the rest
_ROOM_FOR_MOVES = 30  # rows from which the move list is shown unasked
# Typed words that stand for one of the screen's own keys.
_WORDS = {
    **dict.fromkeys(HELP_WORDS, "question_mark"),
    **dict.fromkeys(QUIT_WORDS, "q"),
    **dict.fromkeys(LANGUAGE_WORDS, "l"),
}


class GameScreen(Page):
    """To extend it, add `BINDINGS`, which go before the keys here, and narrow `actions`.

    Every move arrives as text in `try_move`, and every typed line in `handle`. `ask` reads a line, `offers`
    fills the footer and `help_rows` the help.
    """

    actions = ACTIONS

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.picked: Spot | None = None
        self.prompt: Prompt | None = None
        self.driver = Driver(self, session, self.draw, lambda: self.voice)
        self._wants_moves: bool | None = None

    @property
    def study(self) -> Cursor:
        return self.session.study

    def body(self) -> Iterator[Widget]:
        yield Horizontal(Board(), Vertical(Panel(), MoveList(), id="side"), id="body")

    def on_mount(self) -> None:
        self.watch(self.query_one(Panel), "show_vertical_scrollbar", self._draw_footer, init=False)
        tell_troubles(self.session)
        dispatch.look_ahead(self.session)
        if self.session.work:
            self.driver.follow()

    def on_screen_suspend(self) -> None:
        self.session.playback = None

    def act(self, run: Callable[[Session, str], None], argument: str = "") -> None:
        """Run an action on the session and show what came of it."""
        self.picked = None
        dispatch.act(self.session, run, argument)
        self.driver.follow()

    def try_move(self, text: str) -> None:
        """Where the move shows a card that the deal leaves unknown, the next thing typed is its name."""
        before = self.session.here
        self.act(playing.play, text)
        here = self.session.here
        if here is not before and not here.scripted and here.table.unnamed_places():
            self.ask_card()

    def ask_card(self) -> None:
        self.ask(self.voice.say("keys.ask-name"), lambda text: self.act(navigation.name, text))

    def handle(self, line: str) -> None:
        """Do what a typed line says."""
        if line.lower() in _WORDS:
            self.press(_WORDS[line.lower()])
        elif line and (found := find_action(line, self.actions)):
            self.act(found[0].run, found[1])
        elif line:
            self.try_move(line)

    def ask(self, label: str, then: Callable[[str], None], value: str = "") -> None:
        """Read a line in the footer. Enter hands it to `then`; Escape drops it."""
        self.prompt = Prompt(label, then, value)
        self.draw()

    def say(self, code: str, /, **facts: object) -> None:
        self.act(lambda session, _: session.say(code, "plain", **facts))

    def help_rows(self) -> list[HelpRow]:
        return help_rows(self.actions, self.voice)

    def offers(self) -> list[Offer]:
        """The keys that apply now, the most useful first."""
        session = self.session
        if session.playback and session.playback.steps:
            return [Offer("escape", "keys.stop"), Offer("right", "keys.next")]
        if self.picked:
            return [Offer("1-7", "keys.put"), Offer("f", "table.foundations"), Offer("escape", "keys.cancel")]
        offers = [Offer(a.keys.split()[0], f"keys.{a.name}") for a in self.actions if a.offered(session)]
        if not (session.finish or session.here.table.won):
            moving = [Offer("1-7", "keys.pick"), Offer("space", "keys.draw")]
            offers = moving + offers if session.awaits_move else offers + moving
        if self.query_one(Panel).show_vertical_scrollbar:
            offers.insert(1, Offer("down", "keys.scroll"))
        offers.append(Offer("colon", "keys.type"))
        offers += [Offer("k", "keys.course")] if self.tutor.progress else []
        return [*offers, Offer("l", "keys.language"), Offer("t", "keys.theme")]

    def draw(self) -> None:
        session, voice, look = self.session, self.voice, self.tutor.look
        width, height = self.app.size
        board, moves = self.query_one(Board), self.query_one(MoveList)
        board.styles.width = table_width = board_width(card_size(width - _PANEL_WIDTH, height - 2))
        board.show(scene_of(session, self.picked, voice, look))
        room = height >= _ROOM_FOR_MOVES or bool(session.deal and session.here.previous and not session.notes)
        moves.display = room if self._wants_moves is None else self._wants_moves
        self.query_one(Panel).set_class(moves.display, "shared")
        if moves.display:
            moves.show(session, voice, look)
        self.query_one(Panel).show(session, voice, width - table_width, self.driver.status)
        self.show_header(prose(" ".join(game_title(session, voice).split()), voice, "bold"), self._status())
        self._draw_footer()

    def _draw_footer(self) -> None:
        if self.prompt:
            self.query_one("#footer", Bar).show(self.prompt.draw(self.size.width), prose("", self.voice))
        else:
            self.show_footer(self.offers())

    def _status(self) -> str:
        session, voice = self.session, self.voice
        parts = [pass_label(session.here.table, voice)]
        if session.quiz and (score := session.quiz.score()):
            parts.append(voice.say("player.score", found=score["found"], n=score.total()))
        if session.study.on_main_line and not session.deal:
            parts.append(f"{session.here.number}/{len(self.study.main) - 1}")
        return "   ".join(parts)

    def on_key(self, event: events.Key) -> None:
        if self.prompt and event.key not in ("ctrl+c", "ctrl+q"):
            self._type(self.prompt, event)
        elif event.key in self.active_bindings:
            return
        else:
            self.press(event.key)
        event.stop()

    def on_paste(self, event: events.Paste) -> None:
        if not self.prompt:
            self.press("colon")
        if self.prompt:
            self.prompt.insert(event.text)
            self._draw_footer()

    def _type(self, prompt: Prompt, event: events.Key) -> None:
        if event.key in ("enter", "escape"):
            self.prompt = None
            if event.key == "enter":
                prompt.then(prompt.text)
        elif event.is_printable and event.character:
            prompt.insert(event.character)
        else:
            prompt.edit(event.key)
        self._draw_footer()

    def press(self, key: str) -> None:
        panel = self.query_one(Panel)
        own: dict[str, Callable[[], object]] = {
            "down": lambda: panel.scroll_relative(y=3, animate=False),
            "up": lambda: panel.scroll_relative(y=-3, animate=False),
            "pagedown": lambda: panel.scroll_page_down(animate=False),
            "pageup": lambda: panel.scroll_page_up(animate=False),
            "escape": lambda: self.act(lambda *_: None),
            "m": self._toggle_moves,
            "k": self.tutor.open_course,
            "question_mark": lambda: self.app.push_screen(HelpScreen(self.help_rows)),
            **dict.fromkeys(
                ("colon", "slash"), lambda: self.ask(self.voice.say("keys.ask-type"), self.handle)
            ),
        }
        action = next((action for action in self.actions if key in action.keys.split()), None)
        if key in own:
            own[key]()
        elif self.session.playback and key in ("a", "space"):
            self.press("escape")
        elif key in PILE_KEYS:
            self._touch(Spot(PILE_KEYS[key]))
        elif key == "enter" and self.picked:
            self._touch(self.picked)
        elif action:
            self._start(action)
        else:
            self.tutor.press(key)

    def _start(self, action: Action) -> None:
        """Run the action, after asking for its argument where it needs one."""
        session = self.session
        if action.name in ("why", "save") or (action.name == "var" and session.variations[1:]):
            value = games.suggested_file(session) if action.name == "save" else ""
            self.ask(
                self.voice.say(f"keys.ask-{action.name}"), lambda text: self.act(action.run, text), value
            )
        else:
            self.act(action.run)

    def _toggle_moves(self) -> None:
        self._wants_moves = not self.query_one(MoveList).display
        self.draw()

    def on_move_list_chosen(self, event: MoveList.Chosen) -> None:
        self.act(lambda session, _: navigation.visit(session, event.target))

    def on_board_touched(self, event: Board.Touched) -> None:
        if not self.prompt:
            self.picked = event.source or self.picked
            self._touch(event.spot)

    def _touch(self, spot: Spot | None) -> None:
        """Pick up a card, or put the picked one here."""
        view, picked = self.session.here.table.view(), self.picked
        cards = picking.cards_at(view, spot) if spot else []
        if picked and not picking.cards_at(view, picked):
            picked = None
        if spot and spot.pile == "stock":
            self._play(view.stock_move or DRAW)
        elif spot and picked == spot:
            self._play(picking.obvious_move(view, spot))
        elif spot and picked and spot.pile not in (picked.pile, "waste"):
            self._play(picking.move_between(view, picked, spot.pile))
        elif cards and not cards[-1].known:
            self.ask_card()
        else:
            self.picked = spot if cards else None
            self.draw()

    def _play(self, move: Move | Card) -> None:
        """The move is handed on as the reader would write it, since a refusal quotes it."""
        self.picked = None
        self.try_move(self.voice.word(move))
