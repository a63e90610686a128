// Names for the bit tricks that the kernels share. Like each -inl.h file, this is compiled once for
// each instruction set, inside that set's namespace in kernels.cpp.

namespace hn = hwy::HWY_NAMESPACE;

// Vectors stop at 512 bits, which the padding of rows and the 64 bits of a mask allow for.
template <class T>
using Tag = hn::CappedTag<T, 64 / sizeof(T)>;

// Highway's operations are defined on a plain word too, so that one template serves a vector of
// boards and a board.
using hn::Add;
using hn::And;
using hn::AndNot;
using hn::Or;
using hn::ShiftLeft;
using hn::ShiftRight;
using hn::Xor;
// clang-format off
HWY_INLINE Word Add(Word a, Word b) { return a + b; }
HWY_INLINE Word And(Word a, Word b) { return a & b; }
HWY_INLINE Word AndNot(Word a, Word b) { return ~a & b; }
HWY_INLINE Word Or(Word a, Word b) { return a | b; }
HWY_INLINE Word Xor(Word a, Word b) { return a ^ b; }
template <int N> HWY_INLINE Word ShiftLeft(Word a) { return a << N; }
template <int N> HWY_INLINE Word ShiftRight(Word a) { return a >> N; }
// clang-format on

// Column 0 is the lowest bit, so moving cells east is a shift to the left.
template <class V>
HWY_INLINE V east(V cells) {
    return ShiftLeft<1>(cells);
}

template <class V>
HWY_INLINE V west(V cells) {
    return ShiftRight<1>(cells);
}

/// Moves a word's cells east, taking in the last cell of the word before.
template <class V>
HWY_INLINE V east(V cells, V before) {
    return Or(east(cells), ShiftRight<kWordBits - 1>(before));
}

template <class V>
HWY_INLINE V west(V cells, V after) {
    return Or(west(cells), ShiftLeft<kWordBits - 1>(after));
}

/// The cells and their neighbours in the row.
template <class V>
HWY_INLINE V widen(V cells) {
    return Or(cells, Or(east(cells), west(cells)));
}

HWY_INLINE std::int64_t bit_count(Word cells) {
    return __builtin_popcountll(cells);
}

/// A mask's lanes as the low bits of a word.
template <class D>
HWY_INLINE Word mask_to_bits(D d, hn::Mask<D> mask) {
    Word bits = 0;
    hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

template <class D>
HWY_INLINE hn::Mask<D> bits_to_mask(D d, Word bits) {
#if HWY_TARGET == HWY_WASM
    // Highway 1.0 would shuffle the bytes one by one here.
    if constexpr (sizeof(hn::TFromD<D>) == 1 && hn::MaxLanes(D()) == 16) {
        const hn::RebindToUnsigned<D> bytes;
        const hn::Repartition<Word, D> words;
        const auto eight_times = [&](Word byte) {
            return hn::Set(words, byte * 0x0101010101010101);
        };
        const auto halves = hn::BitCast(bytes, hn::InterleaveLower(words, eight_times(bits & 255),
                                                                   eight_times(bits >> 8 & 255)));
        return hn::RebindMask(
            d, hn::TestBit(halves, hn::BitCast(bytes, hn::Set(words, Word{0x8040201008040201}))));
    }
#endif
    return hn::LoadMaskBits(d, reinterpret_cast<const std::uint8_t*>(&bits));
}

/// The cells of a row from `col` on, a multiple of the lanes, as a mask.
template <class D>
HWY_INLINE hn::Mask<D> bits_to_mask(D d, const Word* row, std::size_t col) {
    return bits_to_mask(d, row[col / kWordBits] >> (col % kWordBits));
}

/// For each cell from `col` on, how many of it and its neighbours in the row are set, negated.
template <class D>
HWY_INLINE hn::Vec<D> minus_count_in_row(D d, Word cells, int col) {
    const auto spread = [&](Word some)
                            HWY_ATTR { return hn::VecFromMask(d, bits_to_mask(d, some >> col)); };
    return Add(spread(cells), Add(spread(east(cells)), spread(west(cells))));
}

/// The set bits of each lane of words.
HWY_INLINE hn::Vec<Tag<Word>> bit_counts(hn::Vec<Tag<Word>> cells) {
#if HWY_TARGET == HWY_SCALAR
    return hn::PopulationCount(cells);
#else
    const hn::Repartition<std::uint8_t, Tag<Word>> bytes;
    return hn::SumsOf8(hn::PopulationCount(hn::BitCast(bytes, cells)));
#endif
}
