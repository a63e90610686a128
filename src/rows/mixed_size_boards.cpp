#include "rows/mixed_size_boards.h"

#include <algorithm>

#include "support/digits.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

constexpr std::size_t kLongestHeader = 8;
constexpr int kMostRepeats = 8;
constexpr std::size_t kBoardsInABatch = 256;
// The calling thread does all the reading, and that keeps no more than so many busy.
constexpr int kMostMeasuringThreads = 4;

/// Takes a side of one or two digits. Returns 0 for anything else.
int take_side(std::string_view& text) {
    if (text.size() < 2 || text[0] == '0' || !is_digit(text[0])) return 0;
    const bool has_two = is_digit(text[1]);
    const int side = has_two ? 10 * (text[0] - '0') + text[1] - '0' : text[0] - '0';
    text.remove_prefix(has_two ? 2 : 1);
    return side;
}

/// A CR alone might be half of a CR LF, so it is left to the plain readers.
std::size_t size_of_line_end(std::string_view text) {
    if (text.starts_with('\n')) return 1;
    return text.starts_with("\r\n") ? 2 : 0;
}

}  // namespace

std::optional<MixedSizeBoardReader::Header> MixedSizeBoardReader::header_of(
    std::string_view text) const {
    std::string_view rest = text;
    Header header;
    header.rows = header.cols = take_side(rest);
    if (form_ == SizeLine::kRowsAndCols) {
        if (!rest.starts_with(' ')) return std::nullopt;
        rest.remove_prefix(1);
        header.cols = take_side(rest);
    }
    const std::size_t end = size_of_line_end(rest);
    if (end == 0 || !is_small(header.rows, header.cols)) return std::nullopt;
    header.bytes = text.size() - rest.size() + end;
    return header;
}

bool MixedSizeBoardReader::scan(SameSizeBoards& board) {
    const std::optional<Header> header = header_of(text_.peek(kLongestHeader));
    if (!header) return false;
    repeats_ = header->rows == rows_ && header->cols == pattern_.cols ? repeats_ + 1 : 0;
    rows_ = header->rows;
    pattern_.cols = header->cols;
    const std::size_t end = header->bytes + rows_ * pattern_.row_bytes();
    const std::string_view ahead = text_.peek(end + 2 + kLongestHeader);
    if (repeats_ == kMostRepeats || ahead.size() < end) return false;
    const std::size_t gap = size_of_line_end(ahead.substr(end));
    board.mines.resize(rows_);
    if (!header_of(ahead.substr(end + gap)) ||
        kernels().scan_rows(&ahead[header->bytes], rows_, pattern_, board.mines.data()) < rows_)
        return false;
    board.rows = header->rows;
    board.cols = header->cols;
    board.shape = {.cols = board.cols, .rows = rows_, .source = text_.input().name()};
    board.earlier = taken_++;
    text_.skip(static_cast<std::int64_t>(end + gap), rows_ + (gap > 0 ? 2 : 1));
    return true;
}

/// Returns whether more may follow.
bool MixedSizeBoardReader::scan(Batch& batch, std::int64_t most) {
    for (; batch.count < kBoardsInABatch; ++batch.count) {
        if (batch.count == batch.boards.size()) batch.boards.emplace_back();
        if (taken_ >= most || !scan(batch.boards[batch.count])) return false;
    }
    return true;
}

std::int64_t MixedSizeBoardReader::read(SizeLine form, const RowPattern& pattern, std::int64_t rows,
                                        std::int64_t most) {
    form_ = form;
    const std::optional<Header> next = header_of(text_.peek(kLongestHeader));
    if (!next || (next->rows == rows && next->cols == pattern.cols)) return 0;
    const std::optional<int> threads = sink_.expect_same_size_boards({});
    if (!threads) return 0;
    pattern_ = pattern;
    rows_ = rows;
    taken_ = 0;

    const auto prepare = [this](Batch& batch) {
        for (SameSizeBoards& board : std::span(batch.boards).first(batch.count))
            sink_.prepare(board);
    };
    const auto deliver = [this](const Batch& batch) {
        for (const SameSizeBoards& board : std::span(batch.boards).first(batch.count))
            sink_.add_same_size_boards(board);
    };
    Scheduler scheduler(std::min(thread_count(*threads), kMostMeasuringThreads));
    batches_.resize(scheduler.enough_jobs());
    for (std::size_t number = 0;; ++number) {
        Batch& batch = batches_[number % batches_.size()];
        batch.count = 0;
        bool has_more = false;
        std::exception_ptr fault;  // A read that fails must wait for the boards before it.
        try {
            has_more = scan(batch, most);
        } catch (const Error&) {
            fault = std::current_exception();
        }
        if (!has_more) {
            prepare(batch);
            scheduler.deliver_down_to(0);
            deliver(batch);
            if (fault) std::rethrow_exception(fault);
            return taken_;
        }
        scheduler.submit([&prepare, &batch](int /*thread*/) { prepare(batch); },
                         [&deliver, &batch] { deliver(batch); });
        scheduler.deliver_down_to(batches_.size() - 1);
    }
}

}  // namespace sweepkit
