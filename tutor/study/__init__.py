"""The state that every view shares. Views draw it and send it commands; nothing here draws."""

from tutor.study.stops import Stop
from tutor.study.study import Study

__all__ = ["Stop", "Study"]
