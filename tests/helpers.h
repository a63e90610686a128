// Boards, texts and files for tests. None of these goes through the library's readers or writers.
#pragma once

#include <filesystem>
#include <functional>
#include <ostream>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sweepkit/report/json.h"
#include "sweepkit/sweepkit.h"

namespace sweepkit {

void PrintTo(const Board& board, std::ostream* out);
void PrintTo(const BbbvParts& parts, std::ostream* out);

namespace test {

using testing::HasSubstr;
using testing::StartsWith;
using Boards = std::vector<Board>;

/// For tests whose result must not depend on the speed of the machine.
inline const Limits kPatient{.time_limit = 1e6};

/// The same numbers on every platform, which std's distributions do not give.
class Random {
  public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From `least` to `most`.
    int between(int least, int most) {
        return least + static_cast<int>(engine_() % (most - least + 1));
    }
    template <class List>
    auto pick(const List& list) {
        return list[between(0, static_cast<int>(list.size()) - 1)];
    }

    Board board(int rows, int cols, int per_mille);
    /// At one of the densities at which boards differ in kind.
    Board board(int rows, int cols);

  private:
    std::mt19937_64 engine_;
};

/// Rows of `*` and `.`, with `/` between them.
Board board_of(std::string_view picture);
Board board_where(std::int64_t rows, std::int64_t cols, const std::function<bool(Cell)>& is_mine);

/// Rows of a position's grid, with `/` between them.
Position position_of(const std::string& rows, std::int64_t mines);
/// Each safe cell is open with this chance.
Position partly_open(const Board& board, int percent, Random& random);

/// Its eight rotations and reflections.
Boards symmetries(const Board& board);

struct Style {
    std::string safe = "0";
    std::string mine = "1";
    std::string separator = " ";
    std::string line_end = "\n";
    std::string indent{};
    bool hints = false;
};

std::string rows_text(const Board& board, const Style& style = {});
std::string size_line(const Board& board);
std::string matrix_text(const Board& board);
std::string grid_text(const Board& board);

std::string replaced(std::string text, std::string_view from, std::string_view to);

Input input_of(std::string content, std::string_view format = {});
/// Arrives in pieces of up to `most` bytes, and cannot be read out of order.
Input trickle(std::string content, int most, std::uint64_t seed);

Boards boards_in(std::string content, std::string_view format = {});
std::string format_of(std::string content);
std::vector<std::int64_t> bbbvs_in(const Input& input, int threads = 0);
std::string rewritten(const Input& input, std::string_view format, Content content);
std::string hints_text(std::string content, std::string_view format = {});

/// What the work throws, or "no error".
std::string error_of(const std::function<void()>& work);
std::string reading_error(std::string content, std::string_view format = {});

/// The first `size` bytes of a replay must be an error at a byte, or be marked as incomplete. Or
/// they lack only what is opaque, and have all the `figures`.
void expect_cut_shows(const std::string& file, std::size_t size, std::string_view format,
                      const std::optional<Figures>& figures);

/// Played through the engine, every click counts and the last one wins.
void expect_clears(const Plan& plan);

std::string read_file(const std::filesystem::path& path);

/// A folder that is removed with all that is in it.
class TempFolder {
  public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] std::string path(const std::string& name = {}) const;
    // NOLINTNEXTLINE(modernize-use-nodiscard): the path is not always needed.
    std::string add(const std::string& name, std::string_view content) const;

  private:
    std::filesystem::path path_;
};

/// All the records of some inputs.
inline Data::List records_of(std::span<const Input> inputs, const StatsOptions& options) {
    Data::List records;
    for_each_record(inputs, options, [&](Data record) { records.push_back(std::move(record)); });
    return records;
}

/// The remarks of an analysis, in words.
inline std::vector<std::string> notes_of(const Analysis& analysis) {
    std::vector<std::string> notes;
    notes.reserve(analysis.messages.size());
    for (const Message& note : analysis.messages) notes.push_back(text_of(note));
    return notes;
}

}  // namespace test
}  // namespace sweepkit
