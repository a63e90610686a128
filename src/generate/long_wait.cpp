#include "generate/long_wait.h"

#include <array>
#include <cmath>
#include <utility>

#include "generate/filter.h"
#include "generate/percentile.h"
#include "support/format.h"
#include "support/message.h"

namespace sweepkit {
namespace {

constexpr double kSecondsToLearnTheRate = 0.25;
constexpr double kSecondsOfALongWait = 3;

/// Words a time in the largest unit of which it has two, such as "3.5 hours".
Message duration_of(double seconds) {
    constexpr std::array<std::pair<double, Code>, 4> kUnits{{{31'557'600, Code::kYears},
                                                             {86'400, Code::kDays},
                                                             {3600, Code::kHours},
                                                             {60, Code::kMinutes}}};
    for (const auto& [unit, code] : kUnits) {
        if (seconds >= 2 * unit) return message(code, rough_text(seconds / unit));
    }
    return message(Code::kSeconds, rough_text(seconds));
}

}  // namespace

std::optional<Message> WaitEstimate::note_for(const Progress& so_far, double time_limit) {
    const std::optional<Method> quicker = quicker_method(request_);
    if (has_told_ || !quicker || so_far.seconds < kSecondsToLearnTheRate) return std::nullopt;
    if (so_far.found == 0 && request_.bbbv != Range{} && !std::exchange(has_estimated_, true)) {
        // Another size takes seconds to sample, which a short run does not have.
        const OtherSizes others =
            time_limit > 2 * kSecondsOfALongWait ? OtherSizes::kSample : OtherSizes::kUndefined;
        const std::optional share = Percentiles(others, 0).share(request_.size, request_.bbbv);
        const double layouts = 1 / share.value_or(1);
        const double wait = layouts * so_far.seconds / static_cast<double>(so_far.tried + 1);
        has_told_ = wait > kSecondsOfALongWait;
        if (has_told_) return message(Code::kRareBbbv, rough_text(layouts), duration_of(wait));
    }
    const double wait = so_far.seconds / static_cast<double>(so_far.found + 1);
    has_told_ = wait > kSecondsOfALongWait;
    if (!has_told_) return std::nullopt;
    if (quicker == Method::kRepair)
        return message(Code::kRareNoGuess, so_far.found, so_far.tried, duration_of(wait));
    return message(Code::kRareRequest, so_far.found, so_far.tried, duration_of(wait));
}

}  // namespace sweepkit
