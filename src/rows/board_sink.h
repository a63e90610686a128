// What a reader hands its boards to, a few rows at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/bits.h"
#include "measure/board_batch.h"
#include "sweepkit/board/board.h"

namespace sweepkit {

class Strip;

/// What is known of a board when its first row has arrived.
struct Shape {
    std::int64_t cols = 0;
    std::optional<std::int64_t> rows{};
    std::string_view source{};
    std::string_view dialect{};  ///< The format to answer in, if not the input's own.
    std::optional<Cell> start{};
};

/// Some of the same-size boards of an input: those that repeat the size and the spelling of the one
/// before them.
struct SameSizeBoards : BoardBatch {
    Shape shape{};
    std::int64_t earlier = 0;  ///< The same-size boards since BoardSink::expect_same_size_boards().
    // Room for what BoardSink::prepare() works out. It is used again for later boards.
    std::vector<std::int64_t> numbers{};
    std::string text{};
};

/// A board that has a fault gets no end(), and nothing follows it.
class BoardSink {
  public:
    BoardSink() = default;
    BoardSink(const BoardSink&) = delete;
    BoardSink& operator=(const BoardSink&) = delete;
    virtual ~BoardSink() = default;

    /// Hears the count of boards that an input begins with.
    virtual void expect_boards(std::int64_t /*count*/) {}
    virtual void begin(const Shape& shape) = 0;
    /// Takes rows as Board stores them.
    virtual void add_rows(const Word* mines, std::int64_t rows) = 0;
    virtual void end() = 0;

    /// Hears that same-size boards follow the one that has just ended. A shape without columns
    /// stands for boards of many sizes, each in a batch of its own. Returns how many threads may
    /// prepare them, as in measure.h, or nothing to have them read one by one.
    virtual std::optional<int> expect_same_size_boards(const Shape& /*shape*/) { return 1; }
    /// Does the work that needs no order. Threads call it side by side, and beside the next.
    virtual void prepare(SameSizeBoards& /*boards*/) const {}
    /// Takes them in their order, as if one by one.
    virtual void add_same_size_boards(const SameSizeBoards& boards);

    struct Counting {
        Strip* strip = nullptr;
        int threads = 1;
    };
    /// A sink that only counts offers its strip, and a reader may then append strips to that
    /// instead of calling add_rows().
    virtual Counting counting() { return {}; }

    void add_board(const Board& board, std::string_view source);
};

/// For a reading whose only result is whether it fails.
class NoSink final : public BoardSink {
  public:
    void begin(const Shape& /*shape*/) override {}
    void add_rows(const Word* /*mines*/, std::int64_t /*rows*/) override {}
    void end() override {}
};

using TakeBatch = std::function<void(const BoardBatch&)>;

/// Gathers each board in memory.
class BoardCollector final : public BoardSink {
  public:
    /// Same-size boards go to `take_batch` instead, if there is one and they are more than a few.
    explicit BoardCollector(std::function<void(Board)> take, TakeBatch take_batch = {})
        : take_(std::move(take)), take_batch_(std::move(take_batch)) {}

    void begin(const Shape& shape) override;
    void add_rows(const Word* mines, std::int64_t rows) override;
    void end() override;
    void add_same_size_boards(const SameSizeBoards& boards) override;

  private:
    void check_size(std::int64_t rows) const;

    std::function<void(Board)> take_;
    TakeBatch take_batch_;
    Shape shape_;
    std::int64_t rows_ = 0;
    std::vector<Word> bits_;
};

}  // namespace sweepkit
