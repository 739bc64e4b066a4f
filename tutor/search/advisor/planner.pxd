cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.network.inference cimport Network
from tutor.search.core.position cimport Deal, Position
from tutor.search.core.advances cimport Stepper


@cython.final
cdef class Node:
    cdef readonly Position position
    cdef readonly Node parent
    cdef readonly int value, length
    cdef readonly bint shows
    cdef readonly list children
    cdef Word turns_down, turns_up


@cython.final
cdef class Planner:
    cdef readonly Network network
    cdef readonly long long work
    cdef Stepper _stepper
    cdef dict _nodes

    @cython.locals(root=Node, queue=list, ends=list, started='long long', best=int, node=Node, child=Node)
    cpdef list plans(self, Deal deal, Position position, int work, int most, int margin)
    @cython.locals(best=Node, end=Node)
    cpdef Node best(self, Deal deal, Position position, int work, int most, int margin)
    cpdef int value(self, Deal deal, Position position)
    @cython.locals(after=Position)
    cdef int _value_after_look(self, Deal deal, Position position)
    @cython.locals(position=Position, steps=list, new=list, step=Position, key=object, child=Node)
    cdef list _expand(self, Deal deal, Node node)
    @cython.locals(bit=Word)
    cdef bint _could_come_first(self, Node node, Position step) noexcept
    @cython.locals(step=Position)
    cdef list _before_look(self, Deal deal, Position position, list steps)


@cython.locals(end=Node, other=Node, same_step=bint)
cdef list _without_spare_steps(list ends)
