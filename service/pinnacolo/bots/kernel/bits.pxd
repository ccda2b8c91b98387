# What bits.py says, in a form that the C compiler can inline.
ctypedef long long Int

cdef extern from *:
    int __builtin_ctzll(unsigned long long) noexcept nogil

cdef enum:
    FACES = 24
    NONE = -1
    RUN = 0
    DIS = 10
    SHAPES = 11
    EXCHANGE = 11
    PASS = 12
    PLAY = 13
    ONE = 256
    SURE = 65536
    MOST_MOVES = 256
    WIDTH = 32

cdef inline Int bit(Int card) noexcept nogil:
    return 1LL << card

cdef inline Int lowest(Int cards) noexcept nogil:
    return __builtin_ctzll(cards)

# Not every x86-64 has an instruction for this, and the builtin would call a library instead.
cdef inline Int count(Int cards) noexcept nogil:
    cards -= cards >> 1 & 0x555555555555LL
    cards = (cards & 0x333333333333LL) + (cards >> 2 & 0x333333333333LL)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F0F0FLL) * 0x0101010101010101ULL >> 56

cdef inline Int face_of(Int card) noexcept nogil:
    return card - FACES if card >= FACES else card

cdef inline Int faces(Int cards) noexcept nogil:
    return (cards | cards >> FACES) & 0xFFFFFF

cdef inline Int pairs(Int cards) noexcept nogil:
    return cards & cards >> FACES

cdef inline Int both(Int some_faces) noexcept nogil:
    return some_faces | some_faces << FACES

cdef inline Int move(Int tag, Int cards) noexcept nogil:
    return tag << 48 | cards

cdef inline Int tag_of(Int a_move) noexcept nogil:
    return a_move >> 48

cdef inline Int cards_of(Int a_move) noexcept nogil:
    return a_move & 0xFFFFFFFFFFFFLL

cdef inline unsigned long long scrambled(unsigned long long number) noexcept nogil:
    return number * 6364136223846793005ULL + 1442695040888963407ULL

# These are in C for the sake of `restrict`, without which they would not be vectorised.
cdef extern from *:
    """
    static inline void add_row(short *restrict sums, const short *restrict row) {
        _Pragma("GCC unroll 4")
        for (int at = 0; at < 32; at++) sums[at] += row[at];
    }
    static inline int fire(
        short *restrict own, const short *restrict suit, const short *restrict whole,
        const short *restrict weights
    ) {
        int total = 0;
        _Pragma("GCC unroll 4")
        for (int at = 0; at < 32; at++) {
            short unit = own[at] + suit[at] + whole[at];
            own[at] = unit = unit > 0 ? unit : 0;
            total += unit * weights[at];
        }
        return total;
    }
    """
    void add_row(short *sums, short *row) noexcept nogil
    int fire(short *own, short *suit, short *whole, short *weights) noexcept nogil
