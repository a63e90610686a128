#include "rows/same_size_boards.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "support/scheduler.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kBatchBytes = 1 << 18;
constexpr std::int64_t kBatchRows = 1 << 14;

constexpr std::int64_t kBatchesWorthAThread = 4;
// Each holds some batches, and more would only wait for the one that delivers them.
constexpr int kMostReadingThreads = 8;

/// Fewer are read sooner one by one.
constexpr std::int64_t kFewestBoards = 4;

}  // namespace

/// A filter may meet a fault further on, which must wait for the boards before it.
std::string_view SameSizeBoardReader::look(std::size_t bytes) {
    return text_.peek(text_.is_filtered() ? 0 : bytes);
}

void SameSizeBoardReader::note_end(std::int64_t rows, std::int64_t cols) {
    cols_ = is_small(rows, cols) ? cols : 0;
    if (cols_ == 0) return;
    pattern_.rows = static_cast<int>(rows);
    gap_begin_ = text_.offset();
    gap_seen_ = look(pattern_.gap.size()).copy(pattern_.gap.data(), pattern_.gap.size());
}

/// Only empty lines and one line of numbers are sure to mean the same above any rows.
bool SameSizeBoardReader::learn_gap() {
    const std::int64_t size = text_.offset() - gap_begin_;
    if (std::cmp_greater(size, gap_seen_)) return false;
    pattern_.gap_size = static_cast<int>(size);
    std::string_view gap(pattern_.gap.data(), size);
    int size_lines = 0;
    for (gap_lines_ = 0; !gap.empty(); ++gap_lines_) {
        const std::size_t end = gap.find_first_not_of("0123456789 ");
        if (end == std::string_view::npos || line_end_size(gap.substr(end)) == 0) return false;
        size_lines += static_cast<int>(end > 0);
        gap.remove_prefix(end + line_end_size(gap.substr(end)));
    }
    return size_lines <= 1;
}

std::int64_t SameSizeBoardReader::batch_size() const {
    return std::min(kBatchBytes / pattern_.bytes(), kBatchRows / pattern_.rows);
}

/// Takes up to `count` boards, each of which has another after it. Returns whether it took all.
bool SameSizeBoardReader::scan(std::string_view text, std::int64_t count,
                               SameSizeBoards& boards) const {
    const std::int64_t whole = std::min(count + 1, std::ssize(text) / pattern_.bytes());
    boards.rows = pattern_.rows;
    boards.cols = static_cast<int>(cols_);
    boards.shape = shape_;
    boards.mines.resize(whole * pattern_.rows);
    const std::int64_t alike =
        kernels().scan_boards(text.data(), whole, pattern_, boards.mines.data());
    boards.mines.resize(std::max<std::int64_t>(alike - 1, 0) * pattern_.rows);
    return alike > count;
}

void SameSizeBoardReader::pass(std::int64_t boards) {
    if (boards > 0) text_.skip(boards * pattern_.bytes(), boards * (pattern_.rows + gap_lines_));
    taken_ += boards;
}

std::int64_t SameSizeBoardReader::read(const RowPattern& row, std::optional<std::int64_t> rows,
                                       std::int64_t most) {
    if (row.cols != cols_ || rows.value_or(pattern_.rows) != pattern_.rows || !learn_gap())
        return 0;
    pattern_.row = row;
    shape_ = {.cols = cols_, .rows = pattern_.rows, .source = text_.input().name()};
    taken_ = 0;
    const std::int64_t bytes = pattern_.bytes();
    const std::size_t least = (kFewestBoards + 1) * bytes;
    if (most < kFewestBoards || !scan(look(least), kFewestBoards, boards_)) return 0;

    std::optional<int> threads = sink_.expect_same_size_boards(shape_);
    if (!threads) return 0;
    for (bool more = true; more;) {
        const std::string_view ahead = look(2 * bytes);
        const std::int64_t count =
            std::min({most - taken_, batch_size(), std::ssize(ahead) / bytes - 1});
        more = scan(ahead, count, boards_);
        if (boards_.mines.empty()) break;
        boards_.earlier = taken_;
        sink_.prepare(boards_);
        sink_.add_same_size_boards(boards_);
        pass(boards_.count());
        if (more && taken_ * bytes >= bytes_before_threads_ && text_.seekable() != nullptr)
            more = !read_in_threads(std::exchange(*threads, 1), most - taken_);
    }
    return taken_;
}

/// Each board's offset is known, so each thread reads its own. Returns false, with nothing read,
/// where threads would not pay.
bool SameSizeBoardReader::read_in_threads(int threads, std::int64_t most) {
    const Source& source = *text_.seekable();
    const std::int64_t offset = text_.offset();
    const std::int64_t bytes = pattern_.bytes();
    const std::int64_t size = batch_size();
    most = std::min(most, (source.size().value_or(0) - offset) / bytes - 1);
    const std::int64_t batches = (most + size - 1) / size;
    threads = std::min(part_count(batches, kBatchesWorthAThread, threads), kMostReadingThreads);
    if (threads == 1) return false;

    std::vector<std::string> texts(threads);
    std::vector<SameSizeBoards> slots;
    const auto slot_of = [&](std::int64_t batch) -> SameSizeBoards& {
        return slots[batch % std::ssize(slots)];
    };
    const auto prepare = [&](std::int64_t batch, int thread) {
        const std::int64_t count = std::min(size, most - batch * size);
        std::string& text = texts[thread];
        text.resize((size + 1) * bytes + kByteSlack);
        const std::size_t read = source.read_at(offset + batch * size * bytes,
                                                std::span(text).first((count + 1) * bytes));
        SameSizeBoards& boards = slot_of(batch);
        scan(std::string_view(text).substr(0, read), count, boards);
        boards.earlier = taken_ + batch * size;
        if (!boards.mines.empty()) sink_.prepare(boards);
    };
    std::int64_t delivered = 0;
    bool has_ended = false;  // A batch is short where a board differs, and the later ones are void.
    const auto deliver = [&](std::int64_t batch) {
        const SameSizeBoards& boards = slot_of(batch);
        if (has_ended) return;
        if (!boards.mines.empty()) sink_.add_same_size_boards(boards);
        delivered += boards.count();
        source.report(std::max(offset + delivered * bytes, source.offset()));
        has_ended = boards.count() < size;
    };
    {
        Scheduler scheduler(threads);
        slots.resize(scheduler.enough_jobs());
        for (std::int64_t batch = 0; batch < batches && !has_ended; ++batch) {
            scheduler.submit([&prepare, batch](int thread) { prepare(batch, thread); },
                             [&deliver, batch] { deliver(batch); });
            scheduler.deliver_down_to(slots.size() - 1);
        }
        if (!has_ended) scheduler.deliver_down_to(0);
    }
    pass(delivered);
    // If the file has more, its runs may be too short to pay for threads and for reading ahead.
    bytes_before_threads_ *= 2;
    return true;
}

}  // namespace sweepkit
