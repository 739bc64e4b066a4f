"""The game screen: the table, its commentary and the moves, for one session."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from rich.text import Text
from textual import events
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from tutor.play import handlers
from tutor.play.actions import ACTIONS, PLAYER_ACTIONS, Action, applying, by_key, by_line, by_name, in_play
from tutor.play.activities.real_game import RealGame
from tutor.play.events import Events, said
from tutor.play.session import Session
from tutor.present.controls import help_rows
from tutor.present.display import offers, present
from tutor.present.move_list import visit_row
from tutor.present.picking import PILE_KEYS, Spot, cards_at, touch
from tutor.rules import WrittenMove, line_of
from tutor.script import languages_of
from tutor.text import Voice
from tutor.ui.full.bars import Offer, Prompt
from tutor.ui.full.board import Board, board_width, card_size
from tutor.ui.full.driver import Driver
from tutor.ui.full.help_screen import HelpScreen
from tutor.ui.full.panels import MoveList, Panel
from tutor.ui.full.screen import BaseScreen
from tutor.ui.rich_text import prose

T = TypeVar("T")

_PANEL_WIDTH = 35  # the least that reads well; the cards get the rest
_ROOM_FOR_MOVES = 30  # rows from which the move list is shown unasked


class GameScreen(BaseScreen):
    def __init__(self, session: Session, actions: tuple[Action, ...] = PLAYER_ACTIONS) -> None:
        super().__init__()
        self.session = session
        self.board, self.panel, self.moves = Board(), Panel(), MoveList(session)
        self.picked: Spot | None = None
        self.prompt: Prompt | None = None
        self.driver = Driver(self, session, self.draw, lambda: self.voice)
        self._wants_moves: bool | None = None
        self.own |= {
            "pick": self._pick,
            "draw": lambda _: self._touch(Spot("stock")),
            "type": lambda _: self.ask(by_name(ACTIONS, "type"), self._take_line),
            "scroll": self.panel.scroll_by,
            "line": self._copy_line,
            "moves": self._toggle_moves,
            "course": lambda _: self.tutor.go_home(),
            "help": self._help,
        }
        self._actions = tuple(action for action in actions if action.run or action.name in self.own)

    @property
    def voice(self) -> Voice:
        return replace(self.tutor.voice, offered=languages_of(self.session.cursor.game))

    @property
    def actions(self) -> tuple[Action, ...]:
        return applying(self._actions, self.session)

    def body(self) -> Iterator[Widget]:
        yield Horizontal(self.board, Vertical(*self.side(), id="side"), id="body")

    def side(self) -> list[Widget]:
        return [self.panel, self.moves]

    def on_mount(self) -> None:
        self.watch(self.panel, "show_vertical_scrollbar", self._draw_footer, init=False)
        self.session.start()
        if self.session.pending:
            self.driver.follow()
        self._prompt_for_answer()

    def on_screen_suspend(self) -> None:
        if self.session.playback:
            self.session.interrupt()

    def come_back(self) -> None:
        self.session.refresh()
        self.driver.follow()

    # Input

    async def take_key(self, event: events.Key) -> None:
        if not (prompt := self.prompt):
            self.press(event.key)
            return
        if event.key in ("enter", "escape"):
            self.prompt = None
            if event.key == "enter":
                prompt.then(prompt.text)
        elif (
            event.key == "up" and (back := by_key(self.actions, "left")) and self.session.activity.needs_input
        ):
            self.perform(back, "")
        elif event.is_printable and event.character:
            prompt.insert(event.character)
        else:
            prompt.edit(event.key)
        self._draw_footer()

    async def paste(self, text: str) -> None:
        if not self.prompt:
            self.press("colon")
        if self.prompt:
            self.prompt.insert(text)
            self._draw_footer()

    def press(self, key: str) -> None:
        if key == "escape" or (self.session.playback and key in ("a", "space")):
            self.act(lambda *_: [], "")
        elif key == "enter" and self.session.activity.needs_input:
            self._prompt_for_answer()
            self._draw_footer()
        elif key == "enter" and self.picked:
            self._touch(self.picked)
        elif action := by_key(self.actions, key):
            playback = self.session.playback
            if action.name == "next" and playback and playback.kind == "routine":
                self.session.play_on()
                self.driver.follow()
            elif action.name == "next" and self.panel.has_unread and not playback:
                self.panel.scroll_by("pagedown")
            else:
                self.begin(action, key)

    def begin(self, action: Action, key: str = "") -> None:
        """Perform the action, after asking for its argument where it needs one."""
        if (text := action.prompted(self.session)) is None:
            self.perform(action, "" if action.run else key)
        else:
            self.ask(action, lambda argument: self.perform(action, argument), text)

    def perform(self, action: Action, argument: str) -> None:
        if action.run:
            self.act(action.run, argument)
        else:
            self.own[action.name](argument)

    def perform_typed(self, action: Action, argument: str) -> None:
        self.perform(action, argument)

    def act(self, run: Callable[[Session, T], Events], argument: T) -> None:
        """Run something on the session and show what came of it. A card that a move shows may need a name."""
        before, self.picked, self.prompt = self.session.here, None, None
        self.session.act(run, argument)
        self._prompt_for_answer()
        self.driver.follow()
        moved = run in (Session.play, handlers.type_in) and self.session.here is not before
        if moved and self.session.activity.wants_card and not self.prompt:
            self.ask_card()

    def _prompt_for_answer(self) -> None:
        if self.session.activity.needs_input:
            self.prompt = Prompt(present(self.session, self.voice, "keys").prompt, self._take_answer)

    def _take_answer(self, line: str) -> None:
        self.perform_typed(*by_line(self.actions, line))
        self._prompt_for_answer()

    def ask(self, action: Action, then: Callable[[str], None], text: str = "") -> None:
        """Read a line in the footer. Enter hands it to `then`; Escape drops it."""
        self.prompt = Prompt(action.text("prompt", self.voice), then, text)
        self.draw()

    def ask_card(self) -> None:
        self.ask(by_name(ACTIONS, "name"), self.take_card)

    def take_card(self, text: str) -> None:
        action, argument = by_line(self.actions, text)
        self.perform(*((action, argument) if action.name == "fix" else (by_name(ACTIONS, "name"), text)))

    def on_move_list_chosen(self, event: MoveList.Chosen) -> None:
        self.act(visit_row, (event.row, self.voice.reading))

    def on_board_touched(self, event: Board.Touched) -> None:
        if not self.prompt and in_play(self.session):
            self.picked = event.source or self.picked
            self._touch(event.spot)

    def _take_line(self, line: str) -> None:
        if line:
            self.perform_typed(*by_line(self.actions, line))

    def _pick(self, key: str) -> None:
        if key in PILE_KEYS:
            self._touch(Spot(PILE_KEYS[key]))

    def _touch(self, spot: Spot | None) -> None:
        view = self.session.here.table.view()
        outcome = touch(view, self.picked, spot)
        if isinstance(outcome, WrittenMove):
            self.act(Session.play, outcome)
        elif outcome and not cards_at(view, outcome)[-1].known:
            self.ask_card()
        else:
            self.picked = outcome
            self.draw()

    def _copy_line(self, _: str) -> None:
        line = line_of(self.session.here.table)
        self.app.copy_to_clipboard(line)
        self.act(lambda session, _: said("player.line-copied", line=line), "")

    def _toggle_moves(self, _: str) -> None:
        self._wants_moves = not self.moves.display
        self.draw()

    def _help(self, _: str) -> None:
        listed = tuple(a for a in self.actions if a.name not in ("move", "help"))
        rows = zip(listed, help_rows(listed, self.voice), strict=True)
        self.tutor.lay_over(HelpScreen([row if a.run else row._replace(typed="") for a, row in rows], self))

    # Output

    def draw(self) -> None:
        voice, look, (width, height) = self.voice, self.tutor.look, self.app.size
        display = present(self.session, voice, "keys", self.picked)
        self.board.styles.width = table_width = board_width(card_size(width - _PANEL_WIDTH, height - 2))
        self.board.show(display.story.scene, voice, look)
        room = height >= _ROOM_FOR_MOVES or bool(
            display.own_game and self.session.here.previous and not display.notes
        )
        self.moves.display = room if self._wants_moves is None else self._wants_moves
        self.panel.set_class(self.moves.display, "shared")
        if self.moves.display:
            self.moves.show(voice, look)
        self.panel.show(display, voice, width - table_width, self.driver.status)
        self.show_header(prose(display.title, voice, "bold"), "   ".join(display.status))
        self._draw_footer()

    def offers(self) -> list[Offer]:
        """The keys that apply now, the most useful first."""
        session = self.session
        if session.playback:
            return [self.key("escape", "keys.stop"), self.offer("next")]
        if self.picked:
            return [
                self.key("1-7", "keys.put"),
                self.key("f", "table.foundations"),
                self.key("escape", "keys.cancel"),
            ]
        moving = in_play(session) and not (session.coaching.can_finish or session.here.table.won)
        found = self.ranked([action for action in offers(session, self.actions) if action.keys], moving)
        return [
            *found,
            *(self.offer(a) for a in self.actions if a.name in ("type", "course")),
            self.offer("language"),
            self.offer("theme"),
        ]

    def ranked(self, offered: list[Action], moving: bool) -> list[Offer]:
        found = list(map(self.offer, offered))
        moves = [self.offer("pick"), self.offer("draw")] if moving else []
        found = (
            moves + found
            if self.session.awaits_move and not isinstance(self.session.activity, RealGame)
            else found + moves
        )
        if self.panel.show_vertical_scrollbar:
            found.insert(1, self.offer("scroll", "down"))
        return found

    def always_offered(self) -> list[Offer]:
        return [self.offer("help"), self.offer("quit")]

    def _draw_footer(self) -> None:
        if self.prompt:
            self.footer.show(self.prompt.draw(self.size.width), Text())
        else:
            self.footer.offer(self.offers(), self.always_offered(), self.voice)
