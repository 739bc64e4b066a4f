# What bits.py says, as inline C: a call from one compiled module to another cannot be inlined.
from libc.stdint cimport uint64_t

ctypedef uint64_t Word

cdef extern from *:
    """
    #define TUTOR_DECK 0xFFFFFFFFFFFFFull
    #define TUTOR_KINGS 0xF000000000000ull
    #define TUTOR_FIRST_TWINS 0x5555555555555ull
    #define TUTOR_BLACK 0x3333333333333ull
    #define TUTOR_GOLDEN 0x9E3779B97F4A7C15ull
    static const int tutor_suit_units[] = {1, 14, 196, 2744};
    static const int tutor_column_units[] = {1, 2, 6, 24, 120, 720, 5040};
    #ifdef _MSC_VER
    #include <intrin.h>
    /* By halves, since 32-bit Windows has no _BitScanForward64. */
    static inline int tutor_lowest(unsigned long long cards) {
        unsigned long index;
        if (_BitScanForward(&index, (unsigned int)cards)) return index;
        _BitScanForward(&index, (unsigned int)(cards >> 32));
        return index + 32;
    }
    #else
    #define tutor_lowest __builtin_ctzll
    #endif
    """
    const Word DECK "TUTOR_DECK"
    const Word KINGS "TUTOR_KINGS"
    const Word _FIRST_TWINS "TUTOR_FIRST_TWINS"
    const Word _BLACK "TUTOR_BLACK"
    const Word _GOLDEN "TUTOR_GOLDEN"
    const int _SUIT_UNITS "tutor_suit_units"[4]
    const int _COLUMN_UNITS "tutor_column_units"[7]
    int lowest "tutor_lowest"(Word cards) noexcept

cdef enum:
    UNKNOWN = 52
    UNLIMITED = 24
    HEIGHTS = 14 * 14 * 14 * 14
    WASTES = 25
    TIMINGS = (UNLIMITED + 1) * WASTES
    LOST = 0
    WON = 1
    OPEN = 2

cdef inline Word only(int card) noexcept:
    return <Word>1 << card

cdef inline int count(Word cards) noexcept:
    # By fields of 2, 4 and 8 bits, since not every x86-64 has an instruction for it.
    cards -= cards >> 1 & 0x5555555555555555ULL
    cards = (cards & 0x3333333333333333ULL) + (cards >> 2 & 0x3333333333333333ULL)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56

cdef inline Word twins(Word cards) noexcept:
    return (cards & _FIRST_TWINS) << 1 | (cards >> 1) & _FIRST_TWINS

cdef inline Word pairs(Word cards) noexcept:
    return cards | twins(cards)

cdef inline Word pair_counts(Word cards) noexcept:
    return (cards & _FIRST_TWINS) + ((cards >> 1) & _FIRST_TWINS)

cdef inline Word other_colour(Word cards) noexcept:
    return (cards & _BLACK) << 2 | (cards >> 2) & _BLACK

cdef inline Word carriers(Word cards, Word crossed) noexcept:
    return other_colour(cards & ~crossed | twins(cards & crossed)) << 4 & DECK

cdef inline Word riders(Word cards) noexcept:
    return other_colour(pairs(cards)) >> 4

cdef inline Word ties(Word crossed) noexcept:
    return pairs(crossed) ^ _FIRST_TWINS

cdef inline Word with_next(Word home) noexcept:
    return home << 4 | 0xF

cdef inline Word tops(Word home) noexcept:
    return home & ~(home >> 4)

cdef inline int suit_unit(int card) noexcept:
    return _SUIT_UNITS[card & 3]

cdef inline int column_unit(int column) noexcept:
    return _COLUMN_UNITS[column]

cdef inline Word stir(Word word) noexcept:
    return (word ^ word >> 29) * _GOLDEN

cdef inline Word scramble(Word word) noexcept:
    return stir(word) >> 32
