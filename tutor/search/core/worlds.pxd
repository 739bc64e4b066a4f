cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position


@cython.locals(known=Word, card=int, unknown=list, cards=list, place=int, turn=int)
cpdef list worlds(Deal deal, Position position, int seed)
@cython.locals(world=Deal, at=int, column=int, depth=int, slot=int)
cpdef Deal filled(Deal deal, list cards, int first)
@cython.locals(unknown=Word, column=int, deals=list, seen=Deal)
cpdef list turnings(Deal deal, Position position)
@cython.locals(seen=Deal, slot=int)
cpdef Deal with_stock_of(Deal deal, Deal world)
@cython.locals(seen=Deal, column=int, depth=int, slots=Word, index=int)
cpdef Deal showing(Deal deal, Position position, Deal world)
@cython.locals(new=Position)
cpdef Position shown(Deal deal, Position position)
