// Random layouts, one in each lane. simd/recipe.h has the method, and lay_board() its plain
// form.

using PieceTag = hn::CappedTag<Piece, kLaidBoards>;
using Pieces = hn::Vec<PieceTag>;

/// The state of each layout of a block, transposed so that a vector loads one word of each.
struct LayingState {
    HWY_ALIGN_MAX std::uint32_t random[4][kLaidBoards];
    HWY_ALIGN_MAX std::uint32_t marked[kLaidBoards];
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
    LaneRandoms random(state, lane);
    Pieces marked = hn::Zero(d);
    const Pieces flip = hn::Set(d, recipe.marks_are_safe ? ~Piece{0} : 0);
    const std::int64_t pieces = pieces_for(recipe.cols);
    mines += lane;
    for (std::int64_t row = 0; row < recipe.rows; ++row) {
        for (std::int64_t piece = 0; piece < pieces; ++piece, mines += kLaidBoards) {
            // The lowest bit of the odds is always set.
            Pieces marks = recipe.depth > 0 ? random.next() : hn::Zero(d);
            for (int bit = 1; bit < recipe.depth; ++bit) {
                const Pieces bits = random.next();
                marks = (recipe.odds >> bit & 1) != 0 ? Or(marks, bits) : And(marks, bits);
            }
            const Pieces free = hn::Set(d, recipe.free_cells(row, piece));
            marked = Add(marked, hn::PopulationCount(And(marks, free)));
            hn::StoreU(And(Xor(marks, flip), free), d, mines);
        }
    }
    random.save(state, lane);
    hn::Store(marked, d, state.marked + lane);
}

/// The next picks of every layout. A pick that is rejected, or kept clear, has no bit.
struct Picks {
    static constexpr int kCount = 24;

    HWY_ALIGN_MAX std::uint32_t piece[kCount][kLaidBoards];
    HWY_ALIGN_MAX Piece bit[kCount][kLaidBoards];
};

/// The high halves of `factors` times a number, whose low halves take their place.
HWY_INLINE Pieces multiply_wide(Pieces& factors, std::int64_t by) {
    const PieceTag d;
    const Pieces number = hn::Set(d, static_cast<Piece>(by));
#if HWY_TARGET == HWY_SCALAR
    const Pieces high =
        hn::Set(d, static_cast<Piece>(hn::GetLane(factors) * static_cast<Word>(by) >> 32));
#else
    const hn::Repartition<Word, PieceTag> wide;
    const Pieces odd = hn::BitCast(d, ShiftRight<32>(hn::BitCast(wide, factors)));
    const Pieces high = hn::OddEven(hn::BitCast(d, hn::MulEven(odd, number)),
                                    hn::BitCast(d, ShiftRight<32>(hn::MulEven(factors, number))));
#endif
    factors = hn::Mul(factors, number);
    return high;
}

/// Recipe::pick() in each lane.
HWY_INLINE void draw_picks(const Recipe& recipe, LayingState& state, std::size_t lane,
                           Picks& picks) {
    const PieceTag d;
    const auto set = [&](std::int64_t value)
                         HWY_ATTR { return hn::Set(d, static_cast<Piece>(value)); };
    const Block& clear = recipe.kept_clear;
    LaneRandoms random(state, lane);
    for (int i = 0; i < Picks::kCount; ++i) {
        Pieces rest = random.next();
        const Pieces row = multiply_wide(rest, recipe.rows);
        const Pieces col = multiply_wide(rest, recipe.cols);
        const auto is_clear = hn::And(hn::Lt(hn::Sub(row, set(clear.corner.row)), set(clear.rows)),
                                      hn::Lt(hn::Sub(col, set(clear.corner.col)), set(clear.cols)));
        const auto is_void = hn::Or(is_clear, hn::Lt(rest, set(recipe.reject_below)));
        const Pieces piece = Add(hn::Mul(row, set(pieces_for(recipe.cols))), ShiftRight<5>(col));
        hn::Store(ShiftLeft<4>(piece), d, picks.piece[i] + lane);
        hn::Store(hn::IfThenZeroElse(is_void, hn::Shl(set(1), And(col, set(kPieceBits - 1)))), d,
                  picks.bit[i] + lane);
        static_assert(kPieceBits == 1 << 5 && kLaidBoards == 1 << 4);
    }
    random.save(state, lane);
}

/// Changes the picked cells of one layout until none is `left` to change, and returns how many are.
template <bool kAddingMines>
HWY_INLINE std::int64_t change_picked(const Picks& picks, int lane, std::int64_t left,
                                      Piece* HWY_RESTRICT mines) {
#pragma GCC unroll 24
    for (int i = 0; i < Picks::kCount; ++i) {
        Piece& piece = mines[picks.piece[i][lane]];
        const Piece changed =
            kAddingMines ? piece | picks.bit[i][lane] : piece & ~picks.bit[i][lane];
        left -= static_cast<int>(changed != std::exchange(piece, changed));
        if (left == 0) break;
    }
    return left;
}

inline void lay_block(const Recipe& shared, const Draw* draws, int count,
                      Piece* HWY_RESTRICT mines) {
    const Recipe recipe = shared;  // A local copy cannot alias the stores below.
    LayingState state;
    begin_laying(recipe.seed, draws, state);
    for (std::size_t lane = 0; std::cmp_less(lane, count); lane += hn::Lanes(PieceTag())) {
        mark_by_chance(recipe, state, lane, mines);
    }

    std::int64_t left[kLaidBoards];
    unsigned adding = 0;
    unsigned unfinished = 0;
    for (int lane = 0; lane < count; ++lane) {
        const std::int64_t missing = recipe.marks - state.marked[lane];
        left[lane] = std::abs(missing);
        adding |= static_cast<unsigned>((missing > 0) != recipe.marks_are_safe) << lane;
        unfinished |= static_cast<unsigned>(missing != 0) << lane;
    }
    Picks picks;
    const auto change = [&](unsigned lanes, auto adds) HWY_ATTR {
        for (; lanes != 0; lanes &= lanes - 1) {
            const int lane = __builtin_ctz(lanes);
            left[lane] =
                change_picked<decltype(adds)::value>(picks, lane, left[lane], mines + lane);
            unfinished ^= static_cast<unsigned>(left[lane] == 0) << lane;
        }
    };
    while (unfinished != 0) {
        const std::size_t lanes = hn::Lanes(PieceTag());
        for (std::size_t lane = 0; lane < kLaidBoards; lane += lanes) {
            if ((unfinished >> lane & ((1U << lanes) - 1)) != 0)
                draw_picks(recipe, state, lane, picks);
        }
        change(unfinished & adding, std::true_type());
        change(unfinished & ~adding, std::false_type());
    }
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
