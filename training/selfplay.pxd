cimport cython

from tutor.search.core cimport bits
from tutor.search.core.planner cimport PlanNode, Planner
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.worlds cimport showing, shown


@cython.final
cdef class SelfPlay:
    cdef readonly list examples
    cdef Planner _planner
    cdef object _draw, _rng

    @cython.locals(ends=list, best=PlanNode, aside=PlanNode, expected=double, end=PlanNode, each=Position)
    cdef double _play_on(self, Deal deal, Position position, Deal world)
    @cython.locals(seen=Deal, chance=double)
    cdef double _follow(self, Deal deal, Position end, Deal world)
    @cython.locals(seen=Deal, position=Position, best=PlanNode)
    cdef void _try(self, Deal deal, Position end, Deal world)
    cdef void _learn(self, Deal deal, Position position, double chance)
    @cython.locals(node=PlanNode, child=PlanNode)
    cdef PlanNode _searched_node(self, PlanNode end)


@cython.locals(best=PlanNode, end=PlanNode)
cdef PlanNode _best(list ends)
@cython.locals(child=PlanNode)
cdef double _backed_up(PlanNode node, dict known)
