cimport cython

from tutor.search cimport bits
from tutor.search.bits cimport Word
from tutor.search.forecast cimport Forecast
from tutor.search.outlook cimport Outlook
from tutor.search.position cimport Deal, Position

cdef int _CARD, _RANK, _PAIR, _PARENTS, _TRIPLE, _INDEX, _COVER, _SUIT, _COLUMN, _SIZE, _PASS, _SPACE
cdef int _SOON, _RANK_SOON, _TURNS, _LUCK, _STUCK, _DARK


@cython.final
cdef class Features:
    cdef readonly int rows[350]
    cdef Outlook _outlook
    cdef Forecast _forecast
    cdef int _kinds[16]
    cdef int _place_kinds[8]
    cdef int _pair_kinds[26]

    cpdef void read(self, Deal deal, Position position) noexcept
    @cython.locals(
        outlook=Outlook, forecast=Forecast, card=int, where=int, fits=int, rises=int, kind=int, soon=int,
        covering=Word, turns=int, redeals=int, unseen=Word, played=int,
    )
    cdef void _read_forecast(self, Deal deal, Position position) noexcept
    @cython.locals(outlook=Outlook, card=int, where=int, lift=int, away=bint)
    cdef void _read_cards(self) noexcept
    @cython.locals(outlook=Outlook, pair=int, one=int, other=int, kind=int, place=int, parents=int)
    cdef void _read_pairs(self) noexcept
    @cython.locals(
        outlook=Outlook, needed=Word, helps=Word, cover=int, cover_ease=int, index=int, slot=int, card=int,
        ease=int, phase=int, use=int, row=int,
    )
    cdef void _read_stock(self, Position position) noexcept
    @cython.locals(place=int, lift=int)
    cdef inline int _ease(self, int card) noexcept
    cdef inline int _tie(self, int card, int cover) noexcept
    @cython.locals(
        heights=int, clubs=int, spades=int, diamonds=int, hearts=int, hidden=int, bare=int, column=int,
        depth=int, kings=int, waiting=int,
    )
    cdef void _read_table(self, Position position) noexcept
    cdef void _read_colour(self, int slot, int one, int other, int opposite) noexcept
