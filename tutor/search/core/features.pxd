cimport cython

from tutor.search.core cimport bits, constants
from tutor.search.core.bits cimport Word
from tutor.search.core.position cimport Deal, Position

cdef unsigned char _PLACE_VIA[16][8]
cdef unsigned char _LIFT_ABOVE[16][8]

cdef int _place_via(int where, int place) noexcept
cdef int _lift_above(int where, int lift) noexcept


@cython.final
cdef class Obstacles:
    cdef short where[53]
    cdef short place[53]
    cdef short lift[53]
    cdef int order[24]
    cdef int unseen_in_stock
    cdef Word stock, places, fitting

    @cython.locals(card=int, home=Word, loose=Word, locked=Word)
    cdef void read(self, Deal deal, Position position) noexcept
    @cython.locals(
        tops=Word, playable=Word, slots=Word, shifted=bint, last=int, index=int, card=int, access=int,
    )
    cdef void _read_stock(self, Deal deal, Position position) noexcept
    @cython.locals(last=bint, ahead=int, now=bint, later=bint)
    cdef inline int _access(self, Position position, int draw, int waste) noexcept
    @cython.locals(rank=int, black=int, red=int)
    cdef void _read_places(self) noexcept
    cdef inline int _offer(self, int twin, int place) noexcept
    @cython.locals(card=int)
    cdef void _read_lifts(self) noexcept


cdef int NOW, NEVER, _MOST_PASSES


@cython.final
cdef class Timetable:
    cdef short fits[53]
    cdef short rises[53]
    cdef short shows[53]
    cdef Word playable, played, _places, _fitting, _home, shown

    @cython.locals(card=int, free=bint, number=int, fitting=Word, due=Word, shown=Word, played=Word)
    cdef void read(self, Deal deal, Position position, Obstacles obstacles) noexcept
    cdef inline Word _due(self) noexcept
    cdef inline Word _opening(self) noexcept
    @cython.locals(changed=bint, index=int, bit=Word, places=Word, home=Word)
    cdef void _pass_by_ones(self, Deal deal, Position position, Obstacles obstacles, int waste) noexcept
    cdef inline void _pass_over(self, Word cards) noexcept
    @cython.locals(earlier=Word, gone=int, phase=int, index=int)
    cdef void _pass_by_threes(self, Deal deal, Position position, Obstacles obstacles, int waste) noexcept
    cdef inline void _dig(self, Deal deal, Position position, Obstacles obstacles, int top) noexcept
    @cython.locals(bit=Word, fits=Word, rises=Word)
    cdef inline bint _play(self, Deal deal, Position position, int card) noexcept
    @cython.locals(loose=Word, fetchable=Word, rising=Word, leaving=Word, opened=Word, places=Word)
    cdef void _spread(self, Deal deal, Position position) noexcept
    @cython.locals(cards=Word)
    cdef void _note(self, int when, Word fitted, Word was_due, Word was_shown) noexcept


@cython.final
cdef class RowBlock:
    cdef readonly int end
    cdef int _first
    cdef int _units[4]

    cdef inline int row(self, int a, int b, int c=*, int d=*, int e=*) noexcept


cdef RowBlock _CARD, _RANK, _PAIR, _PARENTS, _TRIPLE, _INDEX, _COVER, _SUIT, _COLUMN, _SIZE, _PASS, _SPACE
cdef RowBlock _SOON, _RANK_SOON, _TURNS, _LUCK, _STUCK, _DARK, _HOUSE
cdef int _NO_EASE, _NO_BAND
cdef unsigned char _EASE[8][8]


cdef int _ease(int place, int lift) noexcept
@cython.locals(in_columns=short, in_stock=short)
cdef short _kind(short where) noexcept
cdef short _place_kind(short place) noexcept


@cython.final
cdef class Features:
    cdef readonly unsigned short rows[16 * constants.LANES]
    cdef Py_ssize_t _slot
    cdef Obstacles _now
    cdef Timetable _later
    cdef short _kinds[52]
    cdef short _pair_kinds[26]

    cdef void read(self, Deal deal, Position position) noexcept
    cdef inline void _put(self, int row) noexcept
    @cython.locals(
        wheres='short[53]', places='short[53]', lifts='short[53]', fits='short[53]', rises='short[53]',
        shows='short[53]', card=short, where=short, lift=short, rank=short, away=short, in_stock=short, kind=short,
    )
    cdef void _read_cards(self) noexcept
    @cython.locals(
        kinds='short[26]', places='short[53]', pair=short, high=short, rank=Py_ssize_t, black=Py_ssize_t, red=Py_ssize_t,
    )
    cdef void _read_pairs(self) noexcept
    @cython.locals(
        needed=Word, helps=Word, cover=int, cover_ease=int, index=int, card=int, ease=int, known=bint,
        _=int, ahead=int, band=int, use=int, access=int, tie=int, cover_band=int,
    )
    cdef void _read_stock(self, Position position, int size) noexcept
    cdef inline Word _wanted_by(self, Word cards) noexcept
    @cython.locals(above=int, rides=int)
    cdef inline int _tie(self, int card, int cover) noexcept
    @cython.locals(clubs=int, spades=int, diamonds=int, hearts=int)
    cdef void _read_foundations(self, int heights) noexcept
    cdef void _read_colour(self, int one, int other, int opposite) noexcept
    @cython.locals(hidden=int, bare=int, column=int, depth=int, empty=int)
    cdef void _read_table(self, Position position) noexcept
    @cython.locals(playable=Word, redeals=int, covering=Word, unseen=Word, played=int)
    cdef void _read_prospects(self, Deal deal, Position position) noexcept
