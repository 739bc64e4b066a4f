"""The state that every view shares. Views draw it and send it commands; nothing here draws.

A `Study` is a cursor on a game. The players wrap it in a `Session`, and run `actions` on that in `turns`. The
actions are in `navigation`, `answering`, `coaching`, `reviewing` and `games`; `authoring` adds the editor's.
"""

from tutor.study.stops import Stop
from tutor.study.study import Study

__all__ = ["Stop", "Study"]
