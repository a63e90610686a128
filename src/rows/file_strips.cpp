#include "rows/file_strips.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <vector>

#include "support/lists.h"
#include "support/scheduler.h"

namespace sweepkit {
namespace {

constexpr std::int64_t kReadSize = 1 << 17;
constexpr std::int64_t kBytesWorthAThread = 1 << 21;
constexpr std::int64_t kRowsWorthAThread = 16;

struct Band {
    std::int64_t top = 0;
    std::int64_t rows = 0;
    std::int64_t matched = 0;
    std::optional<Strip> strip;
    std::vector<Word> last_row;
};

/// Counts a band's rows until one does not match or `go_on(bytes read)` says no.
template <class GoOn>
void count_band(const FileRows& file, Strip strip, Band& band, GoOn go_on) {
    const std::int64_t row_bytes = file.pattern.row_bytes();
    const std::int64_t words = words_for(file.pattern.cols);
    const std::int64_t batch = std::max<std::int64_t>(kReadSize / row_bytes, 1);
    std::vector<char> text(batch * row_bytes + kByteSlack);
    std::vector<Word> mines(batch * words);

    for (bool all_matched = true;
         all_matched && band.matched < band.rows && go_on(band.matched * row_bytes);) {
        const std::int64_t wanted = std::min(batch, band.rows - band.matched);
        const auto bytes = static_cast<std::int64_t>(
            file.source.read_at(file.offset + (band.top + band.matched) * row_bytes,
                                std::span(text).first(wanted * row_bytes)));
        const std::int64_t rows =
            kernels().scan_rows(text.data(), bytes / row_bytes, file.pattern, mines.data());
        strip.add_rows(mines.data(), rows);
        if (rows > 0) {
            band.last_row.assign(mines.data() + (rows - 1) * words, mines.data() + rows * words);
        }
        band.matched += rows;
        all_matched = rows == wanted;
    }
    band.strip = std::move(strip);
}

}  // namespace

std::int64_t count_file_strips(const FileRows& file, std::int64_t most, int threads, Strip& strip,
                               Word* last_row) {
    const std::int64_t row_bytes = file.pattern.row_bytes();
    const std::int64_t rows =
        std::min(most, (file.source.size().value_or(0) - file.offset) / row_bytes);
    const int parts =
        part_count(rows, std::max(kBytesWorthAThread / row_bytes, kRowsWorthAThread), threads);
    if (parts == 1) return 0;

    // Once a band has stopped short, those below it may not even begin at a row.
    std::vector<Band> bands(parts);
    std::vector<std::atomic<bool>> of_no_use(parts);
    parallel_for(parts, [&](int part) {
        const auto stop_those_below = [&] {
            for (int below = part + 1; below < parts; ++below) of_no_use[below] = true;
        };
        Band& band = bands[part];
        band.top = part_begin(rows, part, parts);
        band.rows = part_begin(rows, part + 1, parts) - band.top;
        try {
            count_band(file, strip.lower_strip(), band, [&](std::int64_t bytes) {
                if (part == 0)
                    file.source.report(std::max(file.offset + bytes * parts, file.source.offset()));
                return !of_no_use[part];
            });
        } catch (...) {
            stop_those_below();
            throw;
        }
        if (band.matched < band.rows) stop_those_below();
    });

    std::int64_t taken = 0;
    for (Band& band : bands) {
        if (band.top != taken || !band.strip) break;
        strip.append(std::move(*band.strip));
        lists::copy(band.last_row, last_row);
        taken += band.matched;
    }
    return taken;
}

}  // namespace sweepkit
