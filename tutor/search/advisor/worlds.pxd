cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position


@cython.locals(known=Word, card=int)
cpdef list worlds(Deal deal, Position position, int seed)
@cython.locals(card=int)
cdef list _filled(object pile, object supply)
@cython.locals(column=int, depth=int, columns=list, stock=list, slots=Word, index=int)
cpdef Deal showing(Deal deal, Position position, Deal world)
@cython.locals(new=Position)
cpdef Position shown(Deal deal, Position position)
