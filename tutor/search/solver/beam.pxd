cimport cython

from tutor.search.core cimport bits
from tutor.search.core.position cimport Position
from tutor.search.solver.depth_first cimport Solver


@cython.final
cdef class Line:
    cdef readonly Position position
    cdef readonly Line before
    cdef readonly int cost


@cython.locals(per_stock_card=int, line=Line, ahead=int, ranked=list, kept=list)
cdef list _best_won(Solver solver, dict lines, int width)
@cython.locals(step=Position, longer=Line, rival=Line, rivals=dict)
cdef _extend(Solver solver, Line line, int freed, list by_freed)
