cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.network.inference cimport Network
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.advances cimport AdvanceFinder

cdef long long _QUEUE_PLACES


@cython.final
@cython.no_gc
cdef class PlanNode:
    cdef readonly Position position
    cdef readonly PlanNode parent
    cdef readonly int value, length
    cdef readonly bint shows
    cdef readonly list children
    cdef readonly tuple other_parents
    cdef Word turns_down, turns_up


@cython.locals(new=PlanNode)
cdef PlanNode _node(Position position, PlanNode parent, int value)


@cython.final
cdef class Planner:
    cdef readonly Network network
    cdef readonly long long work
    cdef AdvanceFinder _finder
    cdef dict _nodes
    cdef list _stocks
    cdef tuple _stocks_for

    @cython.locals(
        root=PlanNode, queue=list, waiting=list, ends=list, started='long long', best=int, node=PlanNode,
        child=PlanNode,
    )
    cpdef list plans(self, Deal deal, Position position, int work, int most, int margin)
    @cython.locals(best=PlanNode, end=PlanNode)
    cpdef PlanNode best(self, Deal deal, Position position, int work, int most, int margin)
    cpdef int value(self, Deal deal, Position position)
    @cython.locals(after=Position)
    cdef int _value_after_look(self, Deal deal, Position position)
    @cython.locals(position=Position, advances=list, new=list, advance=Position, key=object, child=PlanNode)
    cdef list _expand(self, Deal deal, PlanNode node)
    @cython.locals(bit=Word)
    cdef bint _could_come_first(self, PlanNode node, Position advance) noexcept
    @cython.locals(advance=Position)
    cdef list _before_look(self, Deal deal, Position position, list advances)


@cython.locals(end=PlanNode, other=PlanNode, same_advance=bint)
cdef list _without_spare_advances(list ends)
