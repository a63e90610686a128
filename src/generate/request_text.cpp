#include "generate/request_text.h"

#include <cmath>

#include "support/format.h"

namespace sweepkit {

std::string size_text(const BoardSize& size) {
    return str_format("{}x{}, {}", size.rows, size.cols, count_of(size.mines, "mine"));
}

std::string range_text(const Range& range) {
    if (range.least == range.most) return std::to_string(range.least);
    if (range.most == Range{}.most) return str_format("{} or more", range.least);
    return str_format("{} to {}", range.least, range.most);
}

std::string request_text(const Request& request) {
    std::string text = size_text(request.size);
    if (const auto start = start_of(request)) {
        text += str_format(", {} at {},{}",
                           start->rule == StartRule::kOpening ? "an opening" : "a safe start",
                           start->cell.row, start->cell.col);
    }
    if (request.bbbv != Range{}) text += ", 3BV " + range_text(request.bbbv);
    if (const auto [least, most] = request.efficiency; request.efficiency != Percentages{}) {
        text += str_format(", efficiency {:g}%", least);
        if (least != most) text += std::isinf(most) ? " or more" : str_format(" to {:g}%", most);
    }
    if (request.no_guess)
        text += request.method == Method::kRepair ? ", repaired to need no guess" : ", no guess";
    return text;
}

std::string boards_text(const Sample& sample) {
    return str_format("{}{} of seed {}{}", sample.partial ? "partial: stopped after " : "",
                      count_of(sample.bbbv.count(), "board"), sample.request.seed,
                      sample.first > 0 ? str_format(", from board {}", sample.first) : "");
}

}  // namespace sweepkit
