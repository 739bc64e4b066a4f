cimport cython

from tutor.search.core cimport bits
from tutor.search.core.position cimport Position
from tutor.search.solver.depth_first cimport Solver


@cython.final
cdef class Trail:
    cdef readonly Position position
    cdef readonly Trail before
    cdef readonly int cost


@cython.locals(per_stock_card=int, trail=Trail, ahead=int, ranked=list, kept=list)
cdef list _best_won(Solver solver, dict trails, int width)
@cython.locals(advance=Position, longer=Trail, rival=Trail, rivals=dict)
cdef _extend(Solver solver, Trail trail, int freed, list by_freed)
