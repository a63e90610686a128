// What each format implements to be written.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/output.h"
#include "measure/hint_rows.h"
#include "rows/board_sink.h"
#include "support/message.h"
#include "sweepkit/formats/boards.h"

namespace sweepkit {

/// What a format's writer knows of the output that it adds to.
struct WriteContext {
    Output& out;
    Content content;
    std::string_view format{};
    std::string_view source{};  ///< The source of the board at hand.
    std::int64_t boards = 0;    ///< Written so far.
    std::int64_t lost = 0;      ///< The boards that failed so far, which keep their numbers.
    HearLostFacts hear_lost{};

    /// Throws the reason why the format cannot hold the board at hand.
    [[noreturn]] void refuse(const Message& reason) const;

    /// Refuses a second board or game, for formats that hold one.
    void allow_one(Code reason = Code::kSecondBoard) const;
    /// Refuses a board without cells, or with a side above `most`.
    void allow_sides(std::int64_t rows, std::int64_t cols, std::int64_t most) const;
};

class FormatWriter {
  public:
    explicit FormatWriter(const WriteContext& context) : context_(context) {}
    FormatWriter(const FormatWriter&) = delete;
    FormatWriter& operator=(const FormatWriter&) = delete;
    virtual ~FormatWriter() = default;

    virtual void write(const Board& board) = 0;
    /// Where to send the rows of a board that can be written as it arrives, or else null.
    virtual BoardSink* stream(const Shape& /*shape*/) { return nullptr; }
    /// Whether it has spell_batch() for boards of this shape.
    virtual bool spells_batches(const Shape& /*shape*/) { return false; }
    /// Sets the `text` of boards that follow `earlier` ones, the last of which had their shape.
    /// Threads call it side by side.
    virtual void spell_batch(SameSizeBoards& /*boards*/, std::int64_t /*earlier*/) const {}
    virtual void finish() {}

  protected:
    [[nodiscard]] const WriteContext& context() const { return context_; }
    [[nodiscard]] bool writes_hints() const { return context_.content == Content::kHints; }
    void put(std::string_view text) const { context_.out.append(text); }

  private:
    const WriteContext& context_;
};

inline constexpr HintStyle kGridMines{'.', '*', 0};
inline constexpr HintStyle kGridHints{'0', '*', 0};

/// A format that is written a row at a time. As it is, it writes a line a row with an empty line
/// between boards.
class RowWriter : public FormatWriter, protected BoardSink {
  public:
    /// Spells the layout as `mines` says, with its `zero` for each safe cell, or the hints as
    /// `hints` says.
    RowWriter(const WriteContext& context, HintStyle mines, HintStyle hints)
        : FormatWriter(context), style_(writes_hints() ? hints : mines), hints_(writes_hints()) {}
    /// For formats that have their hints in them whatever is asked for.
    RowWriter(const WriteContext& context, HintStyle hints)
        : FormatWriter(context), style_(hints), hints_(true) {}

    void write(const Board& board) override;
    BoardSink* stream(const Shape& shape) override;
    bool spells_batches(const Shape& shape) override { return stream(shape) != nullptr; }
    void spell_batch(SameSizeBoards& boards, std::int64_t earlier) const override;

  protected:
    /// Whether heading() needs to know the rows.
    [[nodiscard]] virtual bool needs_rows() const { return false; }
    /// What comes before the rows of a board that follows `earlier` ones. It may refuse the board.
    [[nodiscard]] virtual std::string heading(const Shape& shape, std::int64_t earlier) const;
    /// A writer that has its own must not offer spell_batch().
    virtual void line(std::span<const std::int8_t> cells, std::int64_t row);
    [[nodiscard]] virtual std::string_view footer() const { return {}; }
    [[nodiscard]] virtual bool holds_empty_boards() const { return false; }

    /// The cells in the format's spelling. Lasts until the next call.
    std::string_view spell(std::span<const std::int8_t> cells);

  private:
    void begin(const Shape& shape) override;
    void add_rows(const Word* mines, std::int64_t rows) override;
    void end() override;
    void write_hints(const Word* below);

    HintStyle style_;
    bool hints_;
    HintRows cells_;
    std::int64_t rows_ = 0;
    std::vector<Word> above_;
    std::vector<Word> last_;  // The last row's hints wait for the row below.
    std::string text_;
};

/// A format whose layouts have a `rows cols` line each. Its hints come without it.
class SizedWriter final : public RowWriter {
  public:
    using RowWriter::RowWriter;

  private:
    [[nodiscard]] bool needs_rows() const override { return !writes_hints(); }
    [[nodiscard]] std::string heading(const Shape& shape, std::int64_t earlier) const override;
};

/// A format whose layouts begin with their count. Its hints come without it.
class CountedWriter : public RowWriter {
  public:
    CountedWriter(const WriteContext& context, HintStyle mines, HintStyle hints);

    void finish() override;
};

}  // namespace sweepkit
