#include "generate/request_text.h"

#include <cmath>

#include "support/format.h"
#include "support/message.h"

namespace sweepkit {

std::string size_text(const BoardSize& size) {
    return text_of(message(Code::kSize, size.rows, size.cols, size.mines));
}

Message start_message(const Start& start) {
    const auto [row, col] = start.cell;
    return start.rule == StartRule::kOpening ? message(Code::kOpeningAt, row, col)
                                             : message(Code::kSafeStartAt, row, col);
}

Data range_value(const Range& range) {
    if (range.least == range.most) return range.least;
    return message_value(range.most == Range{}.most
                             ? message(Code::kOrMore, range.least)
                             : message(Code::kFromTo, range.least, range.most));
}

Data request_parts(const Request& request) {
    Data::List parts;
    const auto add = [&](const Message& part) { parts.push_back(message_value(part)); };
    add(message(Code::kSize, request.size.rows, request.size.cols, request.size.mines));
    if (const auto start = start_of(request)) add(start_message(*start));
    if (request.bbbv != Range{}) add(message(Code::kOfBbbv, range_value(request.bbbv)));
    if (const auto [least, most] = request.efficiency; request.efficiency != Percentages{}) {
        Message range = message(Code::kPercent, least);
        if (least != most) {
            range = std::isinf(most) ? message(Code::kOrMore, range)
                                     : message(Code::kFromTo, range, message(Code::kPercent, most));
        }
        add(message(Code::kOfEfficiency, range));
    }
    if (request.no_guess)
        add(request.method == Method::kRepair ? message(Code::kOfRepair)
                                              : message(Code::kOfNoGuess));
    if (request.difficulty) add(message(Code::kOfDifficulty, name_of(*request.difficulty)));
    if (request.pattern) add(message(Code::kOfPattern, name_of(*request.pattern)));
    if (request.method == Method::kWalk) add(message(Code::kOfWalk));
    return parts;
}

std::string request_text(const Request& request) {
    return text_of(message(Code::kOther, request_parts(request)));
}

std::string boards_text(const Sample& sample) {
    if (sample.bbbv.is_exact()) return "all " + count_of(sample.bbbv.count(), "layout");
    return str_format("{}{} of seed {}{}", sample.partial ? "partial: stopped after " : "",
                      count_of(sample.bbbv.count(), "board"), sample.request.seed,
                      sample.first > 0 ? str_format(", from board {}", sample.first) : "");
}

std::string chains_text(const Tails& tails) {
    return str_format("{}{} of {} steps, seed {}", tails.partial ? "partial: stopped after " : "",
                      count_of(tails.chains, "chain"), tails.steps, tails.request.seed);
}

}  // namespace sweepkit
