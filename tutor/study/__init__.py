"""All that happens between a player's input and what is shown. It neither draws nor touches a disk.

A front end has `dispatch` run one of the `actions` on a `Session`. The session's activity gives it its
meaning and moves the `Cursor`, and the `presenter` then says what to show.
"""

from tutor.study.cursor import Cursor
from tutor.study.stops import Stop
