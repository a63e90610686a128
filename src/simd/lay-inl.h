// Random layouts, one in each lane. simd/recipe.h has the method, and lay_board() its plain
// form.

using PieceTag = hn::CappedTag<Piece, kLaidBoards>;
using Pieces = hn::Vec<PieceTag>;

/// next_random() in each lane.
HWY_INLINE Pieces next_randoms(Pieces& s0, Pieces& s1, Pieces& s2, Pieces& s3) {
    const Pieces result = Add(hn::RotateRight<32 - 7>(Add(s0, s3)), s0);
    const Pieces shifted = ShiftLeft<9>(s1);
    s2 = Xor(s2, s0);
    s3 = Xor(s3, s1);
    s1 = Xor(s1, s2);
    s0 = Xor(s0, s3);
    s2 = Xor(s2, shifted);
    s3 = hn::RotateRight<32 - 11>(s3);
    return result;
}

/// The state of each layout of a block, transposed so that a vector loads one word of each.
struct LayingState {
    HWY_ALIGN_MAX std::uint32_t random[4][kLaidBoards];
    HWY_ALIGN_MAX std::uint32_t marked[kLaidBoards];
};

/// first_state() of each draw.
HWY_INLINE void begin_laying(std::uint64_t seed, const Draw* draws, LayingState& state) {
#if HWY_TARGET == HWY_SCALAR
    for (int i = 0; i < kLaidBoards; ++i) {
        const RandomState first = first_state(seed, draws[i]);
        for (int word = 0; word < 4; ++word) state.random[word][i] = first[word];
    }
#else
    // Each word of the counter is the low half of a wide lane, where products have room.
    const Tag<Word> d;
    const hn::Repartition<std::uint32_t, Tag<Word> > halves;
    const hn::Rebind<std::uint32_t, Tag<Word> > narrow;
    static_assert(sizeof(Draw) == 2 * sizeof(Word));
    for (std::size_t i = 0; i < kLaidBoards; i += hn::Lanes(d)) {
        auto c0 = hn::Zero(d);
        auto c2 = hn::Zero(d);
        hn::LoadInterleaved2(d, reinterpret_cast<const Word*>(draws + i), c0, c2);
        auto c1 = ShiftRight<32>(c0);
        auto c3 = ShiftRight<32>(c2);
#pragma GCC unroll 10
        for (int round = 0; round < kPhiloxRounds; ++round) {
            const auto first =
                hn::MulEven(hn::BitCast(halves, c0), hn::Set(halves, kPhiloxFactors[0]));
            const auto second =
                hn::MulEven(hn::BitCast(halves, c2), hn::Set(halves, kPhiloxFactors[1]));
            c0 = Xor(ShiftRight<32>(second), Xor(c1, hn::Set(d, philox_key(seed, 0, round))));
            c2 = Xor(ShiftRight<32>(first), Xor(c3, hn::Set(d, philox_key(seed, 1, round))));
            c1 = second;
            c3 = first;
        }
        hn::StoreU(hn::TruncateTo(narrow, Or(c0, hn::Set(d, 1))), narrow, state.random[0] + i);
        hn::StoreU(hn::TruncateTo(narrow, c1), narrow, state.random[1] + i);
        hn::StoreU(hn::TruncateTo(narrow, c2), narrow, state.random[2] + i);
        hn::StoreU(hn::TruncateTo(narrow, c3), narrow, state.random[3] + i);
    }
#endif
}

HWY_INLINE void mark_by_chance(const Recipe& recipe, LayingState& state, std::size_t lane,
                               Piece* HWY_RESTRICT mines) {
    const PieceTag d;
    Pieces s0 = hn::Load(d, state.random[0] + lane);
    Pieces s1 = hn::Load(d, state.random[1] + lane);
    Pieces s2 = hn::Load(d, state.random[2] + lane);
    Pieces s3 = hn::Load(d, state.random[3] + lane);
    Pieces marked = hn::Zero(d);
    const Pieces flip = hn::Set(d, recipe.marks_are_safe ? ~Piece{0} : 0);
    const std::int64_t pieces = pieces_for(recipe.cols);
    mines += lane;
    for (std::int64_t row = 0; row < recipe.rows; ++row) {
        for (std::int64_t piece = 0; piece < pieces; ++piece, mines += kLaidBoards) {
            // The lowest bit of the odds is always set.
            Pieces marks = recipe.depth > 0 ? next_randoms(s0, s1, s2, s3) : hn::Zero(d);
            for (int bit = 1; bit < recipe.depth; ++bit) {
                const Pieces random = next_randoms(s0, s1, s2, s3);
                marks = (recipe.odds >> bit & 1) != 0 ? Or(marks, random) : And(marks, random);
            }
            const Pieces free = hn::Set(d, recipe.free_cells(row, piece));
            marked = Add(marked, hn::PopulationCount(And(marks, free)));
            hn::StoreU(And(Xor(marks, flip), free), d, mines);
        }
    }
    hn::Store(s0, d, state.random[0] + lane);
    hn::Store(s1, d, state.random[1] + lane);
    hn::Store(s2, d, state.random[2] + lane);
    hn::Store(s3, d, state.random[3] + lane);
    hn::Store(marked, d, state.marked + lane);
}

HWY_INLINE Piece& piece_at(Piece* mines, std::uint64_t pieces, Cell cell) {
    return mines[(cell.row * pieces + static_cast<std::uint64_t>(cell.col) / kPieceBits) *
                 kLaidBoards];
}

/// Half the time of an expert board goes here, so it has all the registers and no needless test.
template <bool kAddingMines, bool kOnePiece>
HWY_NOINLINE void change_picked(const Recipe& shared, const LayingState& state, int lane,
                                std::int64_t left, Piece* HWY_RESTRICT mines) {
    const Recipe recipe = shared;
    RandomState random{state.random[0][lane], state.random[1][lane], state.random[2][lane],
                       state.random[3][lane]};
    const std::uint64_t pieces = pieces_for(recipe.cols);
    do {
        const Cell cell = recipe.pick(random);
        Piece& piece = kOnePiece ? mines[cell.row * kLaidBoards] : piece_at(mines, pieces, cell);
        const Piece bit = Piece{1} << (cell.col & (kPieceBits - 1));
        left -= static_cast<int>(((piece & bit) == 0) == kAddingMines);
        piece = kAddingMines ? piece | bit : piece & ~bit;
    } while (left > 0);
}

HWY_INLINE void mark_by_picks(const Recipe& recipe, const LayingState& state, int lane,
                              Piece* mines) {
    const std::int64_t missing = recipe.marks - state.marked[lane];
    if (missing == 0) return;
    const std::int64_t pieces = pieces_for(recipe.cols);
    if ((missing > 0) == recipe.marks_are_safe) {
        (pieces == 1 ? change_picked<false, true>
                     : change_picked<false, false>)(recipe, state, lane, std::abs(missing), mines);
        return;
    }
    // The cells that are kept clear hold mines meanwhile, so that picks pass over them.
    const Block& clear = recipe.kept_clear;
    const auto flip_clear_cells = [&]() HWY_ATTR {
        for (std::int64_t row = clear.corner.row; row < clear.corner.row + clear.rows; ++row) {
            for (std::int64_t col = clear.corner.col; col < clear.corner.col + clear.cols; ++col) {
                piece_at(mines, pieces, {row, col}) ^= Piece{1} << (col % kPieceBits);
            }
        }
    };
    flip_clear_cells();
    (pieces == 1 ? change_picked<true, true>
                 : change_picked<true, false>)(recipe, state, lane, std::abs(missing), mines);
    flip_clear_cells();
}

inline void lay_block(const Recipe& shared, const Draw* draws, int count,
                      Piece* HWY_RESTRICT mines) {
    const Recipe recipe = shared;  // A local copy cannot alias the stores below.
    LayingState state;
    begin_laying(recipe.seed, draws, state);
    for (std::size_t lane = 0; std::cmp_less(lane, count); lane += hn::Lanes(PieceTag())) {
        mark_by_chance(recipe, state, lane, mines);
    }
    for (int lane = 0; lane < count; ++lane) mark_by_picks(shared, state, lane, mines + lane);
}

inline std::uint32_t measure_block([[maybe_unused]] const Piece* mines, [[maybe_unused]] int rows,
                                   [[maybe_unused]] int cols, [[maybe_unused]] BbbvParts* parts) {
#if HWY_TARGET == HWY_SCALAR
    return ~std::uint32_t{0};
#else
    HWY_ALIGN_MAX Piece totals[kLaidBoards];
    HWY_ALIGN_MAX Piece lone[kLaidBoards];
    HWY_ALIGN_MAX Piece doubts[kLaidBoards];
    for (std::size_t i = 0; i < kLaidBoards; i += hn::Lanes(PieceTag())) {
        measure_lanes<kLaidBoards, true>(mines + i, rows, cols, {totals + i, lone + i, doubts + i});
    }
    std::uint32_t in_doubt = 0;
    for (int i = 0; i < kLaidBoards; ++i) {
        parts[i] = {totals[i] - lone[i], lone[i]};
        in_doubt |= static_cast<std::uint32_t>(doubts[i] != 0) << i;
    }
    return in_doubt;
#endif
}
