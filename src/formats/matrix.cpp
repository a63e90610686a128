// Luogu P4961 and Lanqiao 549: cells of 0 and 1, and hints with 9 for a mine.

#include "formats/format.h"
#include "rows/board_lists.h"
#include "support/format.h"

namespace sweepkit {
namespace {

class MatrixWriter final : public RowWriter {
  public:
    explicit MatrixWriter(const WriteContext& context)
        : RowWriter(context, {'0', '1', ' '}, {'0', '9', ' '}) {}

  private:
    [[nodiscard]] bool needs_rows() const override { return !writes_hints(); }

    void heading(const Shape& shape) override {
        RowWriter::heading(shape);
        if (!writes_hints()) put(str_format("{} {}\n", shape.rows.value_or(0), shape.cols));
    }
};

}  // namespace

extern constexpr Format kMatrix{
    .name = "matrix",
    .summary = "0 and 1, with or without a 'rows cols' line (Luogu P4961); hints mark a mine as 9",
    .recognises = [](Text&, std::string_view) { return true; },
    .read = [](Text& text, BoardSink& sink) { read_board_list(text, sink, Alphabet::kMatrix); },
    .make_writer = make<MatrixWriter>,
};

}  // namespace sweepkit
