"""Runs a session's searches in a thread and its playback on a timer, so that the screen never freezes."""

from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget
from textual.worker import get_current_worker

from tutor.play import searches
from tutor.play.events import Search
from tutor.play.session import Session
from tutor.present.display import reading_time
from tutor.text import Voice

_PATIENCE = 0.15  # seconds before a search is worth mentioning, and between reports of its progress


class Driver:
    def __init__(
        self, owner: Widget, session: Session, draw: Callable[[], None], voice: Callable[[], Voice]
    ) -> None:
        self._owner, self._session, self._draw, self._voice = owner, session, draw, voice
        self._running: Search | None = None
        self._share: float | None = None
        self._timer: Timer | None = None
        self.status = ""  # what to say of the running search

    def follow(self) -> None:
        """After a turn, start its search or its playback, and draw."""
        session, pending = self._session, self._session.pending
        if self._timer:
            self._timer.stop()
        self.status = ""
        if pending and pending is not self._running:
            self._running, self._share = pending, None
            self._owner.run_worker(lambda: self._search(pending), thread=True)
        if pending and pending.label:
            self._timer = self._owner.set_interval(_PATIENCE, self._report)
        elif session.playback:
            self._timer = self._owner.set_timer(reading_time(session, self._voice()), self._play_on)
        self._draw()

    def _search(self, pending: Search) -> None:
        worker = get_current_worker()

        def wanted(share: float | None) -> bool:
            self._share = share
            return not worker.is_cancelled and pending is self._session.pending

        searches.run_in_thread(
            pending.request, wanted, lambda result: self._owner.call_later(self._complete, pending, result)
        )

    def _complete(self, pending: Search, result: object) -> None:
        if pending is self._session.pending:
            self._session.complete(pending, result)
            self.follow()

    def _report(self) -> None:
        if (pending := self._session.pending) and pending.label:
            self.status = self._voice().say(pending.label) + (f" {self._share:.0%}" if self._share else "")
            self._draw()

    def _play_on(self) -> None:
        self._timer = None  # stopping it would cancel this very call
        self._session.play_on()
        self.follow()
