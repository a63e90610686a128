#include "judge/test_set.h"

#include <algorithm>
#include <array>
#include <random>

#include "sweepkit/generate/generate.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kPast16Bits = 65'600;
/// For a problem that sets no limit, this is as many as its judge is likely to have.
constexpr std::int64_t kManyBoards = 100;

/// Makes boards of the nearest size that a problem allows.
class Maker {
  public:
    /// The standard fixes the output of both the sequence and the engine.
    Maker(const Problem& problem, std::uint64_t seed, std::uint64_t stream) : problem_(problem) {
        std::seed_seq sequence{seed, seed >> 32, stream, stream >> 32};
        engine_.seed(sequence);
    }

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] std::int64_t most_side() const { return problem_.side.most; }

    std::int64_t between(std::int64_t least, std::int64_t most) {
        return least + static_cast<std::int64_t>(engine_() % (most - least + 1));
    }

    [[nodiscard]] Board empty(std::int64_t rows, std::int64_t cols) const {
        if (problem_.input.size == SizeLine::kSide) rows = cols = std::max(rows, cols);
        return {std::clamp(rows, problem_.side.least, most_side()),
                std::clamp(cols, problem_.side.least, most_side())};
    }

    /// `is_mine` takes a row, a column, and the last row.
    template <class IsMine>
    [[nodiscard]] Board square(std::int64_t side, IsMine is_mine) const {
        Board board = empty(side, side);
        for (std::int64_t row = 0; row < board.rows(); ++row) {
            for (std::int64_t col = 0; col < board.cols(); ++col)
                board.set_mine({row, col}, is_mine(row, col, board.rows() - 1));
        }
        return board;
    }

    /// Rows of `*` and `.`, with `/` between them. They go in the corner of a board that must be
    /// larger.
    [[nodiscard]] Board drawn(std::string_view rows) const {
        const auto cols = static_cast<std::int64_t>(std::min(rows.find('/'), rows.size()));
        const auto size = static_cast<std::int64_t>(rows.size());
        Board board = empty((size + 1) / (cols + 1), cols);
        for (std::int64_t at = 0; at < size; ++at) {
            if (rows[at] == '*') board.set_mine({at / (cols + 1), at % (cols + 1)}, true);
        }
        return board;
    }

    Board random(std::int64_t rows, std::int64_t cols, std::int64_t percent) {
        const Board size = empty(rows, cols);
        const std::int64_t mines = ((size.rows() * size.cols() * percent) + 50) / 100;
        return generate_board({.size = {size.rows(), size.cols(), mines}, .seed = engine_()});
    }

    /// Most are sparse, as only those have openings.
    Boards any(std::int64_t count, std::int64_t most_side) {
        Boards boards;
        for (count = std::min(count, problem_.boards.most); count > 0; --count) {
            const std::int64_t rows = between(1, most_side);
            const std::int64_t cols = between(1, most_side);
            const std::int64_t most_percent = between(0, 3) == 0 ? 95 : 25;
            boards.push_back(random(rows, cols, between(3, most_percent)));
        }
        return boards;
    }

  private:
    const Problem& problem_;
    std::mt19937_64 engine_;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the constructor seeds it.
};

bool always(const Problem& /*problem*/) {
    return true;
}
bool any_size(const Problem& problem) {
    return problem.input.size != SizeLine::kNone;
}
bool any_shape(const Problem& problem) {
    return problem.input.size == SizeLine::kRowsAndCols;
}
bool for_bbbv(const Problem& problem) {
    return !problem.wants_hints();
}
bool several_boards(const Problem& problem) {
    return problem.boards.most > 1;
}
bool allows_no_boards(const Problem& problem) {
    return problem.boards.least == 0;
}
bool numbers_any_count(const Problem& problem) {
    return problem.input.count == BoardCount::kUntilZeros;
}

/// The middle cell of the nth 3x3 block has the hint n.
bool in_every_hint(std::int64_t row, std::int64_t col, std::int64_t /*last*/) {
    const std::int64_t place = (row % 3 * 3) + (col % 3);
    return place != 4 && place - (place > 4 ? 1 : 0) < (row / 3 * 3) + (col / 3);
}

/// Walls, with a gap at alternate ends.
bool in_winding(std::int64_t row, std::int64_t col, std::int64_t last) {
    return row % 4 == 3 && (row % 8 == 3 ? last - col : col) > 2;
}

Boards after_larger_boards(Maker& make) {
    const Board twice = make.random(8, 8, 12);
    return {make.random(12, 12, 100), make.empty(5, 5),      twice,           twice,
            make.random(10, 10, 60),  make.random(4, 4, 10), make.empty(7, 7)};
}

Boards largest(Maker& make) {
    Boards boards(std::min<std::int64_t>(make.problem().boards.most, 3));
    for (Board& board : boards) board = make.random(make.most_side(), make.most_side(), 15);
    return boards;
}

struct Aim {
    std::string_view name;
    std::string_view catches;
    bool (*suits)(const Problem&);
    std::string_view drawing;
    Boards (*make)(Maker&) = nullptr;
};

// A row's place seeds its boards and numbers its files, so the table is fixed for good.
// clang-format off
constexpr Aim kAims[] = {
    {"one-cell", "loops and borders that need a second cell", any_size, "."},
    {"one-mine", "an answer that needs a safe cell", any_size, "*"},
    {"one-row", "reading above or below the only row", any_shape, "..*...**.*."},
    {"one-column", "reading left or right of the only column", any_shape, "./*/./*/*/./././*/./."},
    {"wide", "rows and columns mixed up, on a board that is not square", any_shape,
     "*....../.....*./..*...*"},
    {"tall", "the same, on a board with more rows than columns", any_shape,
     "..*/.../.../*../.../.*./..*"},
    {"no-mines", "zeros written wrongly, or an opening that needs a number", always,
     "...../...../...../...../....."},
    {"all-mines", "mines given a hint, or counted as clicks", always, "",
     [](Maker& make) { return Boards{make.random(4, 4, 100)}; }},
    {"eight", "an 8 that is lost, as in three bits or a table from 0 to 7", always, "***/*.*/***"},
    {"every-hint", "a neighbour that is left out, or a hint that is written wrongly", always, "",
     [](Maker& make) { return Boards{make.square(9, in_every_hint)}; }},
    {"corners", "bounds that are off by one", always, "",
     [](Maker& make) {
         return Boards{make.square(5, [](auto row, auto col, auto last) {
             return row % last == 0 && col % last == 0;
         })};
     }},
    {"last-edges", "wrapping from the first row or column to the last, as an index of -1 does",
     always, "",
     [](Maker& make) {
         return Boards{make.square(5, [](auto row, auto col, auto last) {
             return (row == last && col == 1) || (col == last && row == 1);
         })};
     }},
    {"first-edges", "wrapping from the last row or column to the first, as a flat array does",
     always, "...*./...../...../*..../....."},
    {"chessboard", "neighbours by side and by corner mixed up, and lone numbers left out", always,
     "",
     [](Maker& make) {
         return Boards{make.square(6, [](auto row, auto col, auto) { return (row + col) % 2 == 0; })};
     }},
    {"corner-join", "openings that are not joined where zeros touch only at a corner", for_bbbv,
     "*.../..../..../...*"},
    {"other-corner-join", "the same, along the other diagonal", for_bbbv, "...*/..../..../*..."},
    {"shared-number", "a number that two openings share: counted twice, or joining them", for_bbbv,
     "*../.../..*"},
    {"corner-rim", "a number taken for lone, though it touches an opening at a corner", for_bbbv,
     "..*/.../*.*"},
    {"u-shape", "an opening counted twice, as its arms only meet further down", for_bbbv,
     "..*../..*../...../...../....."},
    {"ring", "an opening with a hole, where a flood meets itself", for_bbbv,
     "...../...../..*../...../....."},
    {"opposite-edges", "openings joined across the edge, or through a border of zeros", for_bbbv,
     "..*../...../*.*.*/...../..*.."},
    {"previous-board", "mines, marks or counts that are left from the previous board",
     several_boards, "", after_larger_boards},
    {"no-boards", "output, or a crash, where there is no board", allows_no_boards, "",
     [](Maker&) { return Boards(); }},
    {"sparse", "whatever else goes wrong among few mines", always, "",
     [](Maker& make) { return Boards{make.random(16, 30, 10)}; }},
    {"dense", "whatever else goes wrong among many mines", always, "",
     [](Maker& make) { return Boards{make.random(30, 16, 65)}; }},
    {"most-boards", "room for too few boards, and what is printed between them", several_boards, "",
     [](Maker& make) { return make.any(kManyBoards, 12); }},
    {"longest-row", "a buffer without room for the longest row and its end", any_shape, "",
     [](Maker& make) { return Boards{make.random(1, make.most_side(), 25)}; }},
    {"longest-column", "an array with too few rows", any_shape, "",
     [](Maker& make) { return Boards{make.random(make.most_side(), 1, 25)}; }},
    {"winding", "a flood that stops after some passes, or goes only down and right", for_bbbv, "",
     [](Maker& make) { return Boards{make.square(61, in_winding)}; }},
    {"past-16-bits", "a 3BV that is kept in 16 bits", for_bbbv, "",
     [](Maker& make) {
         return Boards{make.square(300, [](auto row, auto col, auto) {
             return row % 3 == 1 && col % 3 == 1;
         })};
     }},
    {"past-16-bits", "a field's number that is kept in 16 bits", numbers_any_count, "",
     [](Maker& make) { return Boards(kPast16Bits, make.empty(1, 1)); }},
    {"deepest-flood", "recursion that overflows the stack, or a queue that is too short", for_bbbv,
     "", [](Maker& make) { return Boards{make.empty(make.most_side(), make.most_side())}; }},
    {"largest", "arrays that are too small, and a method that is too slow", any_size, "", largest},
};
// clang-format on

}  // namespace

std::vector<TestCase> test_set(const Problem& problem, std::uint64_t seed) {
    std::vector<TestCase> cases;
    std::uint64_t stream = 0;
    for (const Aim& aim : kAims) {
        Maker maker(problem, seed, stream++);
        if (!aim.suits(problem)) continue;
        cases.push_back({aim.name, aim.catches,
                         aim.make != nullptr ? aim.make(maker) : Boards{maker.drawn(aim.drawing)}});
    }
    return cases;
}

Boards random_input(const Problem& problem, std::uint64_t seed, std::int64_t index) {
    constexpr std::array kLongestSides{6, 10, 16, 30};
    Maker maker(problem, seed, std::size(kAims) + index);
    return maker.any(maker.between(1, 6), kLongestSides.at(index % kLongestSides.size()));
}

}  // namespace sweepkit
