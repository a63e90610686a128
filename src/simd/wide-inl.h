// A row of a few words with the operations of one, so that the small-board pass takes larger
// boards.

template <int N>
struct Wide {
    Word words[N];
};

template <int N, class Operation>
HWY_INLINE Wide<N> word_by_word(Operation operation) {
    Wide<N> result;
#pragma GCC unroll 4
    for (int i = 0; i < N; ++i) result.words[i] = operation(i);
    return result;
}

template <int N>
HWY_INLINE Wide<N> And(Wide<N> a, Wide<N> b) {
    return word_by_word<N>([&](int i) HWY_ATTR { return a.words[i] & b.words[i]; });
}

template <int N>
HWY_INLINE Wide<N> AndNot(Wide<N> a, Wide<N> b) {
    return word_by_word<N>([&](int i) HWY_ATTR { return ~a.words[i] & b.words[i]; });
}

template <int N>
HWY_INLINE Wide<N> Or(Wide<N> a, Wide<N> b) {
    return word_by_word<N>([&](int i) HWY_ATTR { return a.words[i] | b.words[i]; });
}

template <int N>
HWY_INLINE Wide<N> Xor(Wide<N> a, Wide<N> b) {
    return word_by_word<N>([&](int i) HWY_ATTR { return a.words[i] ^ b.words[i]; });
}

template <int N>
HWY_INLINE Wide<N> Add(Wide<N> a, Wide<N> b) {
    Word carry = 0;
    return word_by_word<N>([&](int i) HWY_ATTR {
        const Word partial = a.words[i] + b.words[i];
        const Word sum = partial + carry;
        carry = static_cast<Word>(partial < a.words[i]) | static_cast<Word>(sum < partial);
        return sum;
    });
}

template <int N>
HWY_INLINE Wide<N> east(Wide<N> cells) {
    return word_by_word<N>(
        [&](int i) HWY_ATTR { return east(cells.words[i], i > 0 ? cells.words[i - 1] : 0); });
}

template <int N>
HWY_INLINE Wide<N> west(Wide<N> cells) {
    return word_by_word<N>(
        [&](int i) HWY_ATTR { return west(cells.words[i], i + 1 < N ? cells.words[i + 1] : 0); });
}

template <int N>
HWY_INLINE std::int64_t bit_count(Wide<N> cells) {
    std::int64_t count = 0;
    for (const Word word : cells.words) count += bit_count(word);
    return count;
}

template <int N>
HWY_INLINE bool any(Wide<N> cells) {
    Word found = 0;
    for (const Word word : cells.words) found |= word;
    return found != 0;
}

/// Clears the lowest bit, which must be there, and returns which it was.
template <int N>
HWY_INLINE int take_first(Wide<N>& cells) {
    int i = 0;
    while (i + 1 < N && cells.words[i] == 0) ++i;
    const int bit = __builtin_ctzll(cells.words[i]);
    cells.words[i] &= cells.words[i] - 1;
    return i * kWordBits + bit;
}

template <int N>
HWY_INLINE void insert(Wide<N>& cells, unsigned bit, bool wanted = true) {
    cells.words[N > 1 ? bit / kWordBits : 0] |= static_cast<Word>(wanted) << (bit % kWordBits);
}
