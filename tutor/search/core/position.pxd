cimport cython

from tutor.search.core cimport bits
from tutor.search.core.bits cimport Word

cdef unsigned char _NOWHERE[53]
cdef unsigned char _NO_CARDS[56]


@cython.final
cdef class Deal:
    cdef public int draw
    cdef public bint take_back, whole_runs
    cdef readonly int depths, size, stock_unknown
    cdef readonly Word stock_cards, bottom_cards
    cdef unsigned char column_of[53]
    cdef unsigned char slot_of[53]
    cdef unsigned char dealt[56]
    cdef unsigned char in_slot[56]

    @cython.locals(new=Deal)
    cpdef Deal copy(self)
    cpdef bint has_house_rule(self) noexcept
    @cython.locals(differences='unsigned char', place=int)
    cdef bint equals(self, Deal other) noexcept
    cdef void name_in_column(self, int column, int depth, int card) noexcept
    cdef void name_in_stock(self, int slot, int card) noexcept
    @cython.locals(columns=list, column=int, depth=int)
    cpdef tuple columns(self, int depths)
    @cython.locals(slot=int)
    cpdef tuple stock(self, int slots=*)


@cython.final
@cython.freelist(256)
cdef class Position:
    cdef public Word freed, crossed, home, locked, fetched, given_up
    cdef public int heights, depths, depth_code, piles, slots, size, waste, redeals, turning, card, draws, rank
    cdef public bint take_back, whole_runs, looking, to_home

    @cython.locals(new=Position)
    cpdef Position copy(self)
    @cython.locals(key=Word)
    cpdef Word cards_key(self) noexcept
    cpdef Word key(self) noexcept
    cpdef tuple identity(self)
    cpdef int depth(self, int column) noexcept
    @cython.locals(total=int, column=int)
    cpdef int hidden(self) noexcept
    @cython.locals(loose=Word)
    cpdef Word open_places(self, Word home, Word crossed) noexcept
    @cython.locals(cards=Word)
    cpdef Word fitting(self, Word home, Word places) noexcept
    @cython.locals(twins=Word, above=Word, cards=Word)
    cpdef Word safe(self, Word home) noexcept
    cdef void send_home(self, int card) noexcept
    @cython.locals(ready=Word)
    cpdef void settle(self) noexcept
    cpdef bint stock_is_open(self, Deal deal) noexcept
    @cython.locals(new=Position, due=Word)
    cdef Position with_safe_stock_home(self, Deal deal)
    @cython.locals(column=int)
    cdef void unlock(self, Deal deal, int card) noexcept
    @cython.locals(depth=int, card=int)
    cpdef void turn_up(self, Deal deal, int column) noexcept
    cdef void _lower(self, int column) noexcept
    cpdef void rewind(self, int draw) noexcept


@cython.locals(new=Position, column=int)
cpdef Position start(Deal deal, Word home, Word loose, Word crossed, int waste, int redeals)
