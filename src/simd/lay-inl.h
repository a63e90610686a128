// Random layouts, one in each lane. simd/recipe.h has the method, and lay_board() its plain
// form.

using PieceTag = hn::CappedTag<Piece, kLaidBoards>;
using Pieces = hn::Vec<PieceTag>;

/// The state of each layout of a block, transposed so that a vector loads one word of each.
struct LayingState {
    HWY_ALIGN_MAX std::uint32_t random[4][kLaidBoards];
    HWY_ALIGN_MAX std::uint32_t due[kLaidBoards];  ///< How many cells are still to change.
    HWY_ALIGN_MAX Piece changed_to[kLaidBoards];   ///< All ones to add mines, and 0 to remove them.
};

/// A vector's worth of those states, in registers.
class LaneRandoms {
  public:
    HWY_INLINE LaneRandoms(const LayingState& state, std::size_t lane)
        : s0_(hn::Load(PieceTag(), state.random[0] + lane)),
          s1_(hn::Load(PieceTag(), state.random[1] + lane)),
          s2_(hn::Load(PieceTag(), state.random[2] + lane)),
          s3_(hn::Load(PieceTag(), state.random[3] + lane)) {}

    /// next_random() in each lane.
    HWY_INLINE Pieces next() {
        const Pieces result = Add(hn::RotateRight<32 - 7>(Add(s0_, s3_)), s0_);
        const Pieces shifted = ShiftLeft<9>(s1_);
        s2_ = Xor(s2_, s0_);
        s3_ = Xor(s3_, s1_);
        s1_ = Xor(s1_, s2_);
        s0_ = Xor(s0_, s3_);
        s2_ = Xor(s2_, shifted);
        s3_ = hn::RotateRight<32 - 11>(s3_);
        return result;
    }

    HWY_INLINE void save(LayingState& state, std::size_t lane) const {
        hn::Store(s0_, PieceTag(), state.random[0] + lane);
        hn::Store(s1_, PieceTag(), state.random[1] + lane);
        hn::Store(s2_, PieceTag(), state.random[2] + lane);
        hn::Store(s3_, PieceTag(), state.random[3] + lane);
    }

  private:
    Pieces s0_;
    Pieces s1_;
    Pieces s2_;
    Pieces s3_;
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
    // A round waits for the one before, so all the vectors take each round together.
    constexpr std::size_t kLanes = hn::MaxLanes(Tag<Word>());
    hn::Vec<Tag<Word> > counters[kLaidBoards / kLanes][4];
    for (auto& [c0, c1, c2, c3] : counters) {
        hn::LoadInterleaved2(d, reinterpret_cast<const Word*>(draws), c0, c2);
        c1 = ShiftRight<32>(c0);
        c3 = ShiftRight<32>(c2);
        draws += kLanes;
    }
    for (int round = 0; round < kPhiloxRounds; ++round) {
#pragma GCC unroll 8
        for (auto& [c0, c1, c2, c3] : counters) {
            const auto first =
                hn::MulEven(hn::BitCast(halves, c0), hn::Set(halves, kPhiloxFactors[0]));
            const auto second =
                hn::MulEven(hn::BitCast(halves, c2), hn::Set(halves, kPhiloxFactors[1]));
            c0 = Xor(ShiftRight<32>(second), Xor(c1, hn::Set(d, philox_key(seed, 0, round))));
            c2 = Xor(ShiftRight<32>(first), Xor(c3, hn::Set(d, philox_key(seed, 1, round))));
            c1 = second;
            c3 = first;
        }
    }
    for (std::size_t i = 0; i < kLaidBoards; i += kLanes) {
        const auto& [c0, c1, c2, c3] = counters[i / kLanes];
        hn::StoreU(hn::TruncateTo(narrow, Or(c0, hn::Set(d, 1))), narrow, state.random[0] + i);
        hn::StoreU(hn::TruncateTo(narrow, c1), narrow, state.random[1] + i);
        hn::StoreU(hn::TruncateTo(narrow, c2), narrow, state.random[2] + i);
        hn::StoreU(hn::TruncateTo(narrow, c3), narrow, state.random[3] + i);
    }
#endif
}

inline constexpr std::size_t kLanesOfPieces = hn::MaxLanes(PieceTag());
/// Each random word waits for the one before, so two vectors go together where a block has them.
inline constexpr std::size_t kMarkedTogether = HWY_MIN(2, kLaidBoards / kLanesOfPieces);

template <std::size_t... kVector>
HWY_INLINE void mark_by_chance(const Recipe& recipe, LayingState& state, std::size_t lane,
                               Piece* HWY_RESTRICT mines,
                               std::index_sequence<kVector...> /*vectors*/) {
    const PieceTag d;
    LaneRandoms random[]{{state, lane + kVector * kLanesOfPieces}...};
    const Pieces flip = hn::Set(d, recipe.marks_are_safe ? ~Piece{0} : 0);
    const std::int64_t pieces = pieces_for(recipe.cols);
    mines += lane;
    for (std::int64_t row = 0; row < recipe.rows; ++row) {
        for (std::int64_t piece = 0; piece < pieces; ++piece, mines += kLaidBoards) {
            // The lowest bit of the odds is always set.
            Pieces marks[]{(recipe.depth > 0 ? random[kVector].next() : hn::Zero(d))...};
            for (int bit = 1; bit < recipe.depth; ++bit) {
                const Pieces bits[]{random[kVector].next()...};
                const bool adds = (recipe.odds >> bit & 1) != 0;
                ((marks[kVector] = adds ? Or(marks[kVector], bits[kVector])
                                        : And(marks[kVector], bits[kVector])),
                 ...);
            }
            const Pieces free = hn::Set(d, recipe.free_cells(row, piece));
            (hn::StoreU(And(Xor(marks[kVector], flip), free), d, mines + kVector * kLanesOfPieces),
             ...);
        }
    }
    (random[kVector].save(state, lane + kVector * kLanesOfPieces), ...);
}

/// The mines of a vector of layouts, each of which is so many pieces.
HWY_INLINE Pieces count_mines(const Piece* mines, std::int64_t pieces) {
    const PieceTag d;
    Pieces total = hn::Zero(d);
#if HWY_TARGET == HWY_SCALAR
    for (std::int64_t i = 0; i < pieces; ++i)
        total = Add(total, hn::PopulationCount(hn::LoadU(d, mines + i * kLaidBoards)));
#else
    constexpr std::int64_t kPiecesInAByte = 31;
    const hn::Repartition<std::uint8_t, PieceTag> bytes;
    for (std::int64_t i = 0; i < pieces;) {
        auto counts = hn::Zero(bytes);
        for (const auto end = HWY_MIN(i + kPiecesInAByte, pieces); i < end; ++i) {
            const auto cells = hn::BitCast(bytes, hn::LoadU(d, mines + i * kLaidBoards));
            counts = Add(counts, hn::PopulationCount(cells));
        }
        total = Add(total, sum_bytes(d, hn::BitCast(d, counts)));
    }
#endif
    return total;
}

/// Compares the mines of a vector of layouts with those that they are to have.
HWY_INLINE void find_due(const Recipe& recipe, LayingState& state, std::size_t lane,
                         const Piece* mines) {
    const PieceTag d;
    const Pieces has = count_mines(mines + lane, recipe.rows * pieces_for(recipe.cols));
    const Pieces wants =
        hn::Set(d, static_cast<Piece>(recipe.marks_are_safe ? recipe.free_count - recipe.marks
                                                            : recipe.marks));
    hn::Store(hn::Sub(hn::Max(has, wants), hn::Min(has, wants)), d, state.due + lane);
    hn::Store(hn::VecFromMask(d, hn::Lt(has, wants)), d, state.changed_to + lane);
}

/// The row and column that each random word picks, and what is left of the word.
struct PickedCells {
    Pieces row;
    Pieces col;
    Pieces rest;
};

/// The products of Recipe::pick() in each lane.
HWY_INLINE PickedCells cells_picked_by(Pieces words, Pieces rows, Pieces cols) {
    const PieceTag d;
#if HWY_TARGET == HWY_SCALAR
    const Word down = Word{hn::GetLane(words)} * hn::GetLane(rows);
    const Word across = Word{static_cast<Piece>(down)} * hn::GetLane(cols);
    return {hn::Set(d, down >> 32), hn::Set(d, across >> 32), hn::Set(d, across)};
#else
    // A product takes two lanes, so the even and the odd lanes go apart and meet at the end.
    const hn::Repartition<Word, PieceTag> wide;
    const auto times = [&](Pieces a, Pieces b)
                           HWY_ATTR { return hn::BitCast(d, hn::MulEven(a, b)); };
    const auto high = [&](Pieces pairs) HWY_ATTR {
        return hn::BitCast(d, ShiftRight<32>(hn::BitCast(wide, pairs)));
    };
    const Pieces even_down = times(words, rows);
    const Pieces odd_down = times(high(words), rows);
    return {hn::OddEven(odd_down, high(even_down)),
            hn::OddEven(times(odd_down, cols), high(times(even_down, cols))),
            hn::Mul(words, hn::Mul(rows, cols))};
#endif
}

/// The next picks of every layout. A pick that is rejected has no bit.
struct Picks {
    static constexpr int kCount = 6;

    HWY_ALIGN_MAX std::int32_t place[kCount][kLaidBoards];  ///< That of the piece in the block.
    HWY_ALIGN_MAX Piece bit[kCount][kLaidBoards];
};

/// Recipe::pick() in each lane.
HWY_INLINE void draw_picks(const Recipe& recipe, LayingState& state, std::size_t lane,
                           Picks& picks) {
    const PieceTag d;
    const hn::RebindToSigned<PieceTag> places;
    const auto set = [&](std::int64_t value)
                         HWY_ATTR { return hn::Set(d, static_cast<Piece>(value)); };
    LaneRandoms random(state, lane);
    for (int i = 0; i < Picks::kCount; ++i) {
        const auto [row, col, rest] =
            cells_picked_by(random.next(), set(recipe.rows), set(recipe.cols));
        const auto is_kept = hn::Eq(hn::Max(rest, set(recipe.reject_below)), rest);
        const Pieces piece = Add(hn::Mul(row, set(pieces_for(recipe.cols))), ShiftRight<5>(col));
        hn::Store(hn::BitCast(places, Add(ShiftLeft<4>(piece), hn::Iota(d, lane))), places,
                  picks.place[i] + lane);
        hn::Store(hn::IfThenElseZero(is_kept, hn::Shl(set(1), And(col, set(kPieceBits - 1)))), d,
                  picks.bit[i] + lane);
        static_assert(kPieceBits == 1 << 5 && kLaidBoards == 1 << 4);
    }
    random.save(state, lane);
}

/// Makes one pick's change in each layout that has any due. No processor can predict whether a
/// cell changes, or when a layout is done, so nothing branches on either.
HWY_INLINE void change_picked(const std::int32_t* places, const Piece* bits, LayingState& state,
                              Piece* HWY_RESTRICT mines) {
    const PieceTag d;
    HWY_ALIGN_MAX Piece pieces[kLaidBoards];
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < kLaidBoards; lane += hn::Lanes(d)) {
        const auto at = hn::Load(hn::RebindToSigned<PieceTag>(), places + lane);
        const Pieces before = hn::GatherIndex(d, mines, at);
        const Pieces due = hn::Load(d, state.due + lane);
        const Pieces changes = hn::IfThenZeroElse(
            hn::Eq(due, hn::Zero(d)),
            And(hn::Load(d, bits + lane), Xor(before, hn::Load(d, state.changed_to + lane))));
        hn::Store(hn::Sub(due, hn::Min(changes, hn::Set(d, 1))), d, state.due + lane);
        hn::Store(Xor(before, changes), d, pieces + lane);
    }
#pragma GCC unroll 16
    for (int lane = 0; lane < kLaidBoards; ++lane) mines[places[lane]] = pieces[lane];
}

HWY_INLINE Word unfinished_lanes(const LayingState& state) {
    const PieceTag d;
    Word lanes = 0;
    for (std::size_t lane = 0; lane < kLaidBoards; lane += hn::Lanes(d))
        lanes |= mask_to_bits(d, hn::Ne(hn::Load(d, state.due + lane), hn::Zero(d))) << lane;
    return lanes;
}

/// The first of the lanes of the piece that holds a cell.
HWY_INLINE Piece* lanes_of(Piece* mines, const Recipe& recipe, Word row, Word col) {
    return mines + (row * pieces_for(recipe.cols) + col / kPieceBits) * kLaidBoards;
}

/// Makes the changes that are still due in one layout.
HWY_INLINE void finish_lane(const Recipe& recipe, const LayingState& state, int lane,
                            Piece* HWY_RESTRICT mines) {
    RandomState random;
    for (int word = 0; word < 4; ++word) random[word] = state.random[word][lane];
    for (Piece due = state.due[lane]; due != 0;) {
        const auto [row, col] = recipe.pick(random);
        Piece& piece = lanes_of(mines, recipe, row, col)[lane];
        const Piece bit = Piece{1} << (col & (kPieceBits - 1));
        const Piece changes = (piece ^ state.changed_to[lane]) & bit;
        piece ^= changes;
        due -= static_cast<Piece>(changes != 0);
    }
}

/// While mines are added, the cells that are kept clear hold some, so that no pick changes them.
/// This puts those there, or takes them away.
HWY_INLINE void flip_cells_kept_clear(const Recipe& recipe, const LayingState& state,
                                      Piece* HWY_RESTRICT mines) {
    const Block& clear = recipe.kept_clear;
    for (std::int64_t row = clear.corner.row; row < clear.corner.row + clear.rows; ++row) {
        for (std::int64_t col = clear.corner.col; col < clear.corner.col + clear.cols; ++col) {
            Piece* const lanes = lanes_of(mines, recipe, row, col);
            for (int lane = 0; lane < kLaidBoards; ++lane)
                lanes[lane] ^= state.changed_to[lane] & Piece{1} << col % kPieceBits;
        }
    }
}

inline void lay_block(const Recipe& shared, const Draw* draws, int count,
                      Piece* HWY_RESTRICT mines) {
    const Recipe recipe = shared;  // A local copy cannot alias the stores below.
    const std::size_t lanes = hn::Lanes(PieceTag());
    LayingState state;
    begin_laying(recipe.seed, draws, state);
    for (std::size_t lane = 0; std::cmp_less(lane, count); lane += kMarkedTogether * lanes)
        mark_by_chance(recipe, state, lane, mines, std::make_index_sequence<kMarkedTogether>());
    for (std::size_t lane = 0; std::cmp_less(lane, count); lane += lanes)
        find_due(recipe, state, lane, mines);
    for (int lane = count; lane < kLaidBoards; ++lane) state.due[lane] = state.changed_to[lane] = 0;

    // The last few layouts are quicker one by one than in vectors whose other lanes are idle.
    constexpr int kFewLayouts = 5;
    flip_cells_kept_clear(recipe, state, mines);
    while (bit_count(unfinished_lanes(state)) > kFewLayouts) {
        Picks picks;
        for (std::size_t lane = 0; lane < kLaidBoards; lane += lanes)
            draw_picks(recipe, state, lane, picks);
        for (int i = 0; i < Picks::kCount; ++i)
            change_picked(picks.place[i], picks.bit[i], state, mines);
    }
    for (Word left = unfinished_lanes(state); left != 0; left &= left - 1)
        finish_lane(recipe, state, __builtin_ctzll(left), mines);
    flip_cells_kept_clear(recipe, state, mines);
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
        measure_lanes<kLaidBoards>(mines + i, rows, cols, {totals + i, lone + i, doubts + i});
    }
    std::uint32_t in_doubt = 0;
    for (int i = 0; i < kLaidBoards; ++i) {
        parts[i] = {totals[i] - lone[i], lone[i]};
        in_doubt |= static_cast<std::uint32_t>(doubts[i] != 0) << i;
    }
    return in_doubt;
#endif
}
