// The ZiNi family on a small board. clicks/zini.cpp says what a premium is.
//
// Each player has a key for each cell: its premium, over its place in that player's order. So the
// greatest key is the move. Each move saves its premium, and the clicks are the 3BV less those
// savings. The players share the set-up and move in turn, so that none waits for its last stores.

/// What keeps the human from a covered number.
inline constexpr int kUntilOpen = 16;

/// What is still to be done in a row, with column `c` at bit `c + 1` of each half. The low half has
/// the mines without flags, the high half the covered lone numbers, and both the covered rim.
using DueRow = Word;
inline constexpr DueRow kBothHalves = Word{1} << 32 | 1;

/// What flagging or opening three cells of a line adds to the keys from one cell before them.
struct LineChange {
    alignas(16) Key round[8];  ///< In that line and the two beside it.
    Key opened[8];             ///< In that line alone.
};

/// By the three cells' bits of the low half, and over them those of the high half.
inline constexpr auto kLineChanges = [] {
    std::array<LineChange, 64> changes{};
    for (int due = 0; due < 64; ++due) {
        for (int cell = 0; cell < 3; ++cell) {
            const int is_covered_number = due >> (3 + cell) & 1;
            for (int near = cell; near < cell + 3; ++near)
                changes[due].round[near] += ((due >> cell & 1) - is_covered_number) * kOnePremium;
            changes[due].opened[cell + 1] = is_covered_number * kOnePremium;
        }
    }
    return changes;
}();

class ZiniPlayer {
  public:
    HWY_INLINE void begin(const ZiniBoard& board, int number) {
        const KeyTag d;
        const bool by_rows = (number & 1) != 0;
        const int row_shift = by_rows ? 5 : 0;
        const int col_shift = 5 - row_shift;
        is_human_ = number == kHumanPlayer;
        turn_ = col_shift;
        flip_ =
            ((number & 2) != 0 ? 0 : 31 << row_shift) | ((number & 4) != 0 ? 0 : 31 << col_shift);
        covered_openings_ = is_human_ ? 0 : ~Word{1};
        savings_ = 0;
        // Moves change the keys of the frame, which nothing reads.
        std::memset(keys_, 0, sizeof(Key) * kFrame);
        std::memset(keys(board.rows), 0, sizeof(Key) * kFrame);
        due_[0] = due_[board.rows + 1] = 0;
        for (int row = 0; row < board.rows; ++row) {
            const Word rim = is_human_ ? 0 : board.rim[row];
            due_[row + 1] = (board.mines[row] | rim) << 1 | (board.lone[row] | rim) << 33;
            for (int col = 0; col < kZiniSide; col += kKeyLanes) {
                const auto place = Xor(hn::ShiftLeftSame(hn::Iota(d, col), col_shift),
                                       hn::Set(d, static_cast<Key>(row << row_shift ^ flip_)));
                hn::Store(Add(first_premiums(board, row, col), place), d, keys(row) + col);
            }
        }
    }

    [[nodiscard]] HWY_INLINE Key best_key(int rows) {
        const KeyTag d;
        auto even = hn::Zero(d);
        auto odd = hn::Zero(d);
        const Key* const end = keys(rows);
        for (const Key* at = keys(0); at + kKeyLanes < end; at += 2 * kKeyLanes) {
            even = hn::Max(even, hn::Load(d, at));
            odd = hn::Max(odd, hn::Load(d, at + kKeyLanes));
        }
        return hn::GetLane(
            hn::MaxOfLanes(d, hn::Max(hn::Max(even, odd), hn::Load(d, end - kKeyLanes))));
    }

    /// Returns the set of the openings that the chord reaches, which are still to be opened.
    HWY_INLINE Word chord(const ZiniBoard& board, Key key) {
        savings_ += (key - kEvenKey) >> kPlaceBits;
        const unsigned place = (key ^ flip_) % kOnePremium;
        const unsigned cell = ((place << kPlaceBits | place) >> turn_) % kOnePremium;
        clear_block(cell / kZiniSide, cell % kZiniSide, 7 * kBothHalves, 7 * kBothHalves);
        const Key near = board.openings_at[cell];
        const Word reached =
            covered_openings_ & (Word{1} << (near & 0xFF) | Word{1} << (near >> 8));
        covered_openings_ ^= reached;
        return reached;
    }

    /// A covered cell of the rim loses the opening, but no longer costs a click.
    HWY_INLINE void open(const ZiniBoard::Opening& opening) {
        const KeyTag d;
        for (int row = opening.top; row < opening.end; ++row) {
            const Word was_open = opening.rim[row] & ~(due_[row + 1] >> 1);
            due_[row + 1] &= ~(opening.rim[row] * (kBothHalves << 1));
            for (int col = 0; col < kZiniSide; col += kKeyLanes) {
                const auto loss =
                    hn::IfThenElseZero(bits_to_mask(d, was_open >> col), hn::Set(d, kOnePremium));
                hn::Store(hn::Sub(hn::Load(d, keys(row) + col), loss), d, keys(row) + col);
            }
        }
    }

    /// With no chord worth making, only the human goes on, as a left click raises no other's
    /// premium. Returns whether it did.
    HWY_INLINE bool click_lone_number(int rows) {
        if (!is_human_) return false;
        Word cols = 0;
        for (int row = 1; row <= rows; ++row) cols |= due_[row];
        if (cols >> 33 == 0) return false;
        const int col = __builtin_ctzll(cols >> 33);
        int row = 0;
        while ((due_[row + 1] >> 33 >> col & 1) == 0) ++row;
        clear_block(row, col, 0, 2 * kBothHalves);
        return true;
    }

    [[nodiscard]] std::int64_t savings() const { return savings_; }

  private:
    static constexpr int kFrame = 3 * kZiniSide;

    HWY_INLINE Key* keys(int row) { return keys_ + kFrame + row * kZiniSide; }

    [[nodiscard]] HWY_INLINE hn::Vec<KeyTag> first_premiums(const ZiniBoard& board, int row,
                                                            int col) const {
        const KeyTag d;
        const auto premiums = hn::Load(d, board.premiums + row * kZiniSide + col);
        const auto near = hn::Load(d, board.openings_at + row * kZiniSide + col);
        const auto one_if_any = [&](auto some) HWY_ATTR {
            return ShiftLeft<kPlaceBits>(hn::Min(some, hn::Set(d, 1)));
        };
        const auto change =
            is_human_ ? hn::IfThenElseZero(bits_to_mask(d, board.lone[row] >> col),
                                           hn::Set(d, static_cast<Key>(-kUntilOpen * kOnePremium)))
                      : one_if_any(ShiftRight<8>(near));
        return Add(Add(premiums, one_if_any(near)), change);
    }

    /// Flags or opens those cells of a 3x3 block that the masks have, for its outer lines and for
    /// its middle one.
    HWY_INLINE void clear_block(int row, int col, DueRow outer, DueRow inner) {
        const auto take = [&](int line, DueRow mask) HWY_ATTR -> const LineChange& {
            const DueRow cells = due_[row + line] >> col & mask;
            due_[row + line] ^= cells << col;
            return kLineChanges[(cells | cells >> 29) & 63];
        };
        const LineChange& above = take(0, outer);
        const LineChange& middle = take(1, inner);
        const LineChange& below = take(2, outer);

        const hn::CappedTag<Key, 8> d;
        const auto gain = hn::Set(d, is_human_ ? 1 + kUntilOpen : 1);
        Key* const corner = keys(row - 2) + col - 2;
        for (std::size_t i = 0; i < 5; i += hn::Lanes(d)) {
            const auto round = [&](const LineChange& line)
                                   HWY_ATTR { return hn::Load(d, line.round + i); };
            const auto opened = [&](const LineChange& line) HWY_ATTR {
                return hn::Mul(hn::Load(d, line.opened + i), gain);
            };
            const auto add = [&](std::size_t line, auto change) HWY_ATTR {
                Key* const at = corner + line * kZiniSide + i;
                hn::StoreU(Add(hn::LoadU(d, at), change), d, at);
            };
            const auto upper = Add(round(above), round(middle));
            add(0, round(above));
            add(1, Add(upper, opened(above)));
            add(2, Add(Add(upper, round(below)), opened(middle)));
            add(3, Add(Add(round(middle), round(below)), opened(below)));
            add(4, round(below));
        }
    }

    HWY_ALIGN_MAX Key keys_[kZiniSide * kZiniSide + 2 * kFrame];
    DueRow due_[kZiniSide + 2];  // With an empty row above and below.
    Word covered_openings_;
    std::int64_t savings_;
    unsigned flip_;  // The bits of a place that count against the player's order.
    int turn_;       // How far a place is rotated from its cell's number.
    bool is_human_;
};

inline bool play_zinis(const Word* mines, int rows, int cols, unsigned wanted,
                       std::int64_t* clicks) {
    ZiniBoard board;
    if (!board.set_up(mines, rows, cols)) return false;
    ZiniPlayer players[kZiniPlayers];
    ZiniPlayer* playing[kZiniPlayers];
    int count = 0;
    for (int number = 0; number < kZiniPlayers; ++number) {
        if ((wanted >> number & 1) != 0)
            (playing[count++] = &players[number])->begin(board, number);
    }
    while (count > 0) {
        Key best[kZiniPlayers];
        for (int i = 0; i < count; ++i) best[i] = playing[i]->best_key(rows);
        // Openings wait for the end of the round, as no processor predicts which moves reach one.
        std::pair<ZiniPlayer*, Word> reached[kZiniPlayers];
        int waiting = 0;
        for (int i = count - 1; i >= 0; --i) {
            ZiniPlayer* const player = playing[i];
            if (best[i] >= kEvenKey) {
                const Word openings = player->chord(board, best[i]);
                reached[waiting] = {player, openings};
                waiting += static_cast<int>(openings != 0);
            } else if (!player->click_lone_number(rows)) {
                clicks[player - players] = board.bbbv - player->savings();
                playing[i] = playing[--count];
            }
        }
        for (int i = 0; i < waiting; ++i) {
            for (Word rest = reached[i].second; rest != 0; rest &= rest - 1)
                reached[i].first->open(board.openings[__builtin_ctzll(rest)]);
        }
    }
    return true;
}
